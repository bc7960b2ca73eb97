//! Checking Discord's HTTP API while nothing else would show whether it works.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use serenity::http::Route;
use tokio::time::sleep;

use super::bot::Bot;
use super::rest::RestRequest;

const CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// With no requests an outage would go unseen, and players' clocks would run through it.
const PROBE_WHEN_QUIET_FOR: Duration = Duration::from_secs(10);

const PROBE_IN_OUTAGE_EVERY: Duration = Duration::from_secs(2);

/// Asks Discord something cheap whenever nothing else would show whether it is well.
pub async fn run(bot: Arc<Bot>) {
    loop {
        sleep(CHECK_INTERVAL).await;
        let works = bot.rest.works();
        bot.service.app.health().set_rest(works);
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
            bot.service.app.health().set_rest(bot.rest.works());
        }
    }
}
