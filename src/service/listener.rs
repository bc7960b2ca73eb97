//! Serving HTTP so that idle or slow clients cannot use up memory or open files, or keep others out.

use std::collections::VecDeque;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use socket2::SockRef;
use tokio::net::TcpListener;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::timing;

/// The most connections that one [`ConnectionLimit`] keeps open.
pub const MAX_CONNECTIONS: usize = 256;
/// A connection younger than this is not closed for another, so a burst of real requests is served
/// whole.
const MIN_AGE_TO_EVICT: Duration = Duration::from_millis(250);
const POLL_WHILE_FULL: Duration = Duration::from_millis(5);
/// The most connections that wait to be accepted. Past tokio's 128, the rest of a burst would be
/// dropped, and come again a second later.
const BACKLOG: i32 = 1024;
const MAX_REQUEST_BYTES: usize = 32 * 1024;
/// The live board's 600 pages and the three connection limits take nearly 1,400 open files. The rest
/// are for the database and Discord.
const OPEN_FILES: u64 = 4096;

/// Serves `routes` until the process ends. A connection carries one request, within a time limit,
/// unless it becomes a WebSocket.
pub fn serve(mut listener: TcpListener, routes: Router) {
    raise_open_file_limit();
    SockRef::from(&listener).listen(BACKLOG).ok();
    let routes = TowerToHyperService::new(routes);
    tokio::spawn(async move {
        let limit = ConnectionLimit::default();
        loop {
            // Unlike tokio's `accept`, axum's waits out an error and tries again.
            let (stream, _) = Listener::accept(&mut listener).await;
            let permit = limit.admit().await;
            // Without this, a screen that follows another could wait 40 ms for an acknowledgement.
            stream.set_nodelay(true).ok();
            let connection = http1::Builder::new()
                .keep_alive(false)
                .max_buf_size(MAX_REQUEST_BYTES)
                .serve_connection(TokioIo::new(stream), routes.clone())
                .with_upgrades();
            tokio::spawn(permit.run(timeout(timing::HTTP_TIMEOUT.get(), connection)));
        }
    });
}

/// Raises the soft limit, which is 1,024 on most Linux hosts and 256 on macOS.
fn raise_open_file_limit() {
    if let Ok(limit @ ..OPEN_FILES) = rlimit::increase_nofile_limit(OPEN_FILES) {
        tracing::warn!(
            "this process may open only {limit} files, and a crowd on its ports could use them up. Raise its hard limit to {OPEN_FILES}"
        );
    }
}

/// A limit on connections from clients that have not signed in.
///
/// The oldest is closed to make room for the newest. A real client is done at once, so those that
/// stay cannot keep it out.
#[derive(Default)]
pub struct ConnectionLimit {
    /// When each was admitted, oldest first, with a token that is cancelled once it ends or must.
    open: Mutex<VecDeque<(Instant, CancellationToken)>>,
}

/// One connection's place within a [`ConnectionLimit`].
pub struct ConnectionPermit(DropGuard);

impl ConnectionLimit {
    pub async fn admit(&self) -> ConnectionPermit {
        let mut open = self.open.lock().await;
        loop {
            open.retain(|(_, token)| !token.is_cancelled());
            if open.len() < MAX_CONNECTIONS {
                break;
            }
            let (admitted_at, oldest) = &open[0];
            if admitted_at.elapsed() >= MIN_AGE_TO_EVICT {
                oldest.cancel();
            } else {
                sleep(POLL_WHILE_FULL).await;
            }
        }
        let token = CancellationToken::new();
        open.push_back((Instant::now(), token.clone()));
        ConnectionPermit(token.drop_guard())
    }
}

impl ConnectionPermit {
    /// Runs a connection's work, and then gives its place up. Returns `None` if it was evicted.
    pub async fn run<T>(self, work: impl Future<Output = T>) -> Option<T> {
        self.0.token().run_until_cancelled(work).await
    }
}
