//! Discord's limits, and the margins that the bot keeps from them.

use std::time::Duration;

use crate::service::rate_limiter::Rate;

// Lengths. Discord does not say how it counts characters, so they are counted the larger way, in
// UTF-16.
pub const CONTENT_LIMIT: usize = 2000;
pub const ALT_TEXT_LIMIT: usize = 1024;
pub const LABEL_LIMIT: usize = 80;

pub const FIRST_ANSWER_LIMIT: Duration = Duration::from_secs(3);
/// The timeout of a first answer. Discord has dropped the interaction by then.
pub const FIRST_ANSWER_TIMEOUT: Duration = Duration::from_secs(4);
/// When to defer a slow answer: half of the three seconds, which leaves half for the round trip.
pub const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// When to defer an answer that waits for the upload window. It is soon, because queued uploads
/// slow the deferral too.
pub const DEFER_BEHIND_UPLOADS_AFTER: Duration = Duration::from_millis(200);
/// How long a refusal waits for the member's chosen language, before it uses their client's.
pub const LANGUAGE_TIMEOUT: Duration = Duration::from_millis(100);
/// A minute short of the time for which Discord honours an interaction's token.
pub const TOKEN_LIFETIME: Duration = Duration::from_secs(14 * 60);

/// Discord allows a bot 50 requests a second, besides its answers to interactions.
pub const GLOBAL_RATE: Rate = Rate {
    every: Duration::from_millis(25),
    burst: 8,
};
/// Discord bans a host for 10,000 refused requests in ten minutes. This allows 7,000.
pub const INVALID_RATE: Rate = Rate {
    every: Duration::from_millis(120),
    burst: 2000,
};
/// A global rate limit up to this long is waited out. A longer one is an outage.
pub const MAX_GLOBAL_WAIT: Duration = Duration::from_secs(5);
/// The longest pause that a response can ask for.
pub const MAX_PAUSE: Duration = Duration::from_secs(3600);
