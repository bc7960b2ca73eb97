//! Stopping without losing work that is in flight.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::Service;
use crate::timing;

impl Service {
    /// Starts a task that [`Service::shut_down`] waits for.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn_on(task, &self.runtime);
    }

    /// Sleeps, and wakes early if shutdown begins. Returns false in that case.
    pub async fn sleep_unless_stopping(&self, duration: Duration) -> bool {
        self.stopping
            .run_until_cancelled(sleep(duration))
            .await
            .is_some()
    }

    /// Refuses new requests, and waits for those in flight.
    pub async fn shut_down(&self) {
        self.stopping.cancel();
        tracing::info!("stopping, once the work in flight is done");
        self.tasks.close();
        if timeout(timing::DRAIN_LIMIT.get(), self.tasks.wait())
            .await
            .is_err()
        {
            tracing::warn!("some answers were still unsent; their moves are saved");
        }
        tracing::info!("{}", self.metrics.summary());
    }
}

/// Returns a future that ends on SIGTERM, Ctrl-C or SIGHUP.
#[cfg(unix)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let hangup = (!hangup_is_ignored())
        .then(|| signal(SignalKind::hangup()))
        .transpose()?;
    let hangup = async { hangup?.recv().await };
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
            Some(()) = hangup => {}
        }
    })
}

/// Returns whether the process was started with SIGHUP ignored, as under `nohup`.
#[cfg(unix)]
#[allow(unsafe_code)]
fn hangup_is_ignored() -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

/// Returns a future that ends on Ctrl-C, or when the window is closed or Windows shuts down.
#[cfg(windows)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close, ctrl_shutdown};

    let (mut interrupt, mut close, mut shutdown) = (ctrl_c()?, ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
