//! What the bot does by the clock.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use serenity::http::Route;
use tokio::time::sleep;

use super::Bot;
use super::rest::RestRequest;
use crate::app::Outage;

const TICK: Duration = Duration::from_millis(500);
/// While the bot cannot serve, so that the clocks start again as soon as it can.
const TICK_IN_OUTAGE: Duration = Duration::from_millis(100);
/// With no requests an outage would go unseen, and players' clocks would run through it.
const PROBE_WHEN_QUIET_FOR: Duration = Duration::from_secs(10);
const PROBE_IN_OUTAGE_EVERY: Duration = Duration::from_secs(2);
const SUMMARY_EVERY: Duration = Duration::from_secs(3600);

/// Ticks the application, and logs each change in its health.
pub async fn run(bot: Arc<Bot>) {
    let mut last_outage = bot.app.health().outage();
    let mut last_failure = None;
    loop {
        // Read first, so that "ready" is said only after a tick in good health.
        let outage = bot.app.health().outage();
        tick(&bot, &mut last_failure).await;
        if outage != last_outage {
            match outage {
                None => tracing::info!("ready to play"),
                // Each shard speaks for itself.
                Some(Outage::ShardAway(_)) => {}
                Some(outage) => tracing::warn!("{outage}, so players' clocks are stopped"),
            }
            last_outage = outage;
        }
        let pause = if outage.is_some() {
            TICK_IN_OUTAGE
        } else {
            TICK
        };
        if bot
            .stopping
            .run_until_cancelled(sleep(pause))
            .await
            .is_none()
        {
            return;
        }
    }
}

/// A failure is logged only when it is new, so that a full disk does not fill the log too.
async fn tick(bot: &Bot, last_failure: &mut Option<String>) {
    let app = bot.app.clone();
    let Ok(outcome) = bot.blocking(move || app.tick()).await else {
        return;
    };
    let failure = outcome.err().map(|error| error.to_string());
    if let Some(error) = &failure
        && failure != *last_failure
    {
        bot.metrics.database_errors.inc();
        tracing::error!("the database failed: {error}");
    }
    *last_failure = failure;
}

/// Asks Discord something cheap whenever nothing else would show whether it is well.
pub async fn watch_rest(bot: Arc<Bot>) {
    loop {
        sleep(TICK).await;
        let works = bot.rest.works();
        bot.app.health().set_rest(works);
        let limit = if works {
            PROBE_WHEN_QUIET_FOR
        } else {
            PROBE_IN_OUTAGE_EVERY
        };
        if bot.rest.quiet_for() >= limit {
            bot.rest
                .send(&RestRequest::new(Method::GET, Route::UserMe))
                .await
                .ok();
            bot.app.health().set_rest(bot.rest.works());
        }
    }
}

pub async fn log_summaries(bot: Arc<Bot>) {
    loop {
        sleep(SUMMARY_EVERY).await;
        tracing::info!("{}", bot.metrics.summary());
    }
}
