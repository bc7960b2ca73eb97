//! Small requests that show whether Discord's API works, and whether the host's uplink is full.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use serenity::http::Route;
use tokio::time::sleep;

use super::bot::Bot;
use super::rest::RestRequest;
use crate::timing;

/// How many probes in a row must agree before the API counts as down, or as up again.
const PROBES_TO_CHANGE: u32 = 2;
const UPLINK_INTERVAL: Duration = Duration::from_millis(100);

/// Decides whether the API as a whole works. Only the probe decides: any other request may fail for
/// reasons of its own route or channel.
pub async fn watch_api(bot: Arc<Bot>) {
    let health = bot.service.app.health();
    let mut disagreeing = 0;
    loop {
        let is_down = !health.api_works();
        sleep(if is_down && disagreeing == 0 {
            timing::PROBE_IN_OUTAGE_EVERY.get()
        } else {
            timing::PROBE_POLL.get()
        })
        .await;
        health.set_messages(bot.failures.lock().messages_work());
        if bot.rest.is_blocked() {
            health.set_api(false);
            disagreeing = 0;
            continue;
        }
        let is_suspect = bot.failures.lock().take_suspicion();
        if !(is_down
            || is_suspect
            || disagreeing > 0
            || health.wants_probe()
            || bot.rest.quiet_for() >= timing::PROBE_WHEN_QUIET_FOR.get())
        {
            continue;
        }
        let works = bot
            .rest
            .send(&RestRequest::new(Method::GET, Route::UserMe))
            .await
            .is_ok();
        if works {
            health.record_response();
        }
        disagreeing = if works == is_down { disagreeing + 1 } else { 0 };
        if disagreeing == PROBES_TO_CHANGE {
            health.set_api(works);
            disagreeing = 0;
        }
    }
}

/// Sizes the upload window while uploads are waiting for it.
pub async fn watch_uplink(bot: Arc<Bot>) {
    let mut fastest = bot.rest.round_trip().await;
    loop {
        bot.uploads.until_full().await;
        sleep(UPLINK_INTERVAL).await;
        let in_use = bot.uploads.in_use();
        let Some(took) = bot.rest.round_trip().await else {
            sleep(timing::PROBE_IN_OUTAGE_EVERY.get()).await;
            continue;
        };
        let base = took.min(fastest.unwrap_or(took));
        fastest = Some(base);
        bot.uploads.resize(in_use, took - base);
    }
}
