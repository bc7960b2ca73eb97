//! The tasks that run on a timer.

use std::sync::Arc;

use super::Service;
use crate::app::Outage;
use crate::timing;

impl Service {
    pub fn start_timers(self: &Arc<Service>) {
        self.spawn(run_ticks(self.clone()));
        self.spawn(run_checkpoints(self.clone()));
        self.spawn(log_summaries(self.clone()));
    }
}

/// Ticks the application, and logs each change in its health.
async fn run_ticks(service: Arc<Service>) {
    // Every start begins with the shards away.
    let mut last_outage = Some(Outage::ShardAway(0));
    let mut last_failure = None;
    loop {
        // Read first, so that "ready" is said only after a tick in good health.
        let outage = service.app.health().outage();
        tick(&service, &mut last_failure).await;
        if outage != last_outage {
            match outage {
                None => tracing::info!("ready to play"),
                // Each shard logs its own connection.
                Some(Outage::ShardAway(_)) => {}
                Some(Outage::Messages) => tracing::warn!(
                    "{}, so a clock waits until its move is shown",
                    Outage::Messages
                ),
                Some(Outage::CorruptDatabase) => tracing::error!(
                    "{}, so players' clocks are stopped. Stop the bot, and use mancala restore",
                    Outage::CorruptDatabase
                ),
                Some(outage) => tracing::warn!("{outage}, so players' clocks are stopped"),
            }
            last_outage = outage;
        }
        let pause = if outage.is_some() {
            timing::TICK_IN_OUTAGE.get()
        } else {
            timing::TICK.get()
        };
        if !service.sleep_unless_stopping(pause).await {
            return;
        }
    }
}

/// Ticks once. A failure is logged only when it is new, so that a full disk does not fill the log
/// too.
async fn tick(service: &Service, last_failure: &mut Option<String>) {
    let app = service.app.clone();
    let Ok(outcome) = service.blocking(move || app.tick()).await else {
        return;
    };
    tracing::trace!("the timers have ticked");
    let failure = outcome.err().map(|error| error.to_string());
    if let Some(error) = &failure
        && failure != *last_failure
    {
        service.metrics.database_errors.inc();
        tracing::error!("the database failed: {error}");
    }
    *last_failure = failure;
}

/// Keeps the main file nearly up to date, in case a host loses the write-ahead log.
async fn run_checkpoints(service: Arc<Service>) {
    while service
        .sleep_unless_stopping(timing::CHECKPOINT_EVERY.get())
        .await
    {
        let app = service.app.clone();
        if app.health().outage() != Some(Outage::Database) {
            service.blocking(move || app.checkpoint()).await.ok();
        }
    }
}

async fn log_summaries(service: Arc<Service>) {
    while service
        .sleep_unless_stopping(timing::SUMMARY_EVERY.get())
        .await
    {
        tracing::info!("{}", service.metrics.summary());
    }
}
