//! Failed requests.

use std::error::Error;
use std::fmt;
use std::time::Duration;

use serde_json::Value;

/// Discord's own error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: u64 = 10003;
    pub const UNKNOWN_SERVER: u64 = 10004;
    pub const UNKNOWN_MEMBER: u64 = 10007;
    pub const UNKNOWN_MESSAGE: u64 = 10008;
    pub const UNKNOWN_ROLE: u64 = 10011;
    pub const UNKNOWN_INTERACTION: u64 = 10062;
    pub const TOO_MANY_OLD_EDITS: u64 = 30046;
    pub const TOO_LARGE: u64 = 40005;
    pub const ALREADY_ANSWERED: u64 = 40060;
    pub const BLOCKED_BY_CLOUDFLARE: u64 = 40333;
    pub const MISSING_ACCESS: u64 = 50001;
    pub const MISSING_PERMISSIONS: u64 = 50013;
    pub const WRONG_CHANNEL_TYPE: u64 = 50024;
    pub const THREAD_ARCHIVED: u64 = 50083;
    pub const ENTRY_POINT_LEFT_OUT: u64 = 50240;
    pub const NEEDS_TWO_FACTOR: u64 = 60003;
    pub const THREAD_EXISTS: u64 = 160004;
}

#[derive(Debug, Default)]
pub struct RestError {
    /// The HTTP status, or 0 if there was no response.
    pub status: u16,
    pub code: u64,
    pub detail: String,
    /// Whether Discord may have carried the request out, and only its response was lost.
    pub may_have_succeeded: bool,
    pub retry_after: Option<Duration>,
    pub scope: Scope,
}

/// What a rate limit applies to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    #[default]
    Route,
    Bot,
    Host,
}

impl RestError {
    pub(super) fn refused(status: u16, body: &Value) -> RestError {
        let mut detail = body["message"].as_str().unwrap_or_default().to_owned();
        if let Some(mut errors) = body.get("errors").cloned() {
            // Each field's message may quote what was sent, and so a member. Its code does not.
            super::remove_fields(&mut errors, |name, _| name == "message");
            detail = format!("{detail} {errors}");
        }
        RestError {
            status,
            code: body["code"].as_u64().unwrap_or(0),
            detail,
            // These statuses come from a proxy in front of Discord, which cannot know the outcome.
            may_have_succeeded: matches!(status, 502 | 504..),
            ..RestError::default()
        }
    }

    pub(super) fn blocked(wait: Duration) -> RestError {
        let detail = format!("requests are blocked for another {} s", wait.as_secs() + 1);
        RestError {
            status: 429,
            detail,
            retry_after: Some(wait),
            scope: Scope::Bot,
            ..RestError::default()
        }
    }

    /// Returns whether the fault is Discord's or the network's, and not the request's.
    pub fn is_outage(&self) -> bool {
        matches!(self.status, 0 | 500..)
    }

    /// Returns whether Discord or Cloudflare refuses the bot itself, whatever it asks for.
    pub fn refuses_the_bot(&self) -> bool {
        self.status == 401
            || (self.status == 403 && matches!(self.code, 0 | code::BLOCKED_BY_CLOUDFLARE))
    }

    /// Returns whether the same request might work later.
    pub fn is_transient(&self) -> bool {
        self.is_outage() || self.status == 429
    }
}

impl fmt::Display for RestError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.status {
            0 => write!(f, "no answer from Discord ({})", self.detail),
            status => write!(
                f,
                "Discord answered {status}, code {}: {}",
                self.code, self.detail
            ),
        }
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> RestError {
        // The URL may hold a token.
        let error = error.without_url();
        let mut cause: &dyn Error = &error;
        while let Some(deeper) = cause.source() {
            cause = deeper;
        }
        RestError {
            detail: cause.to_string(),
            may_have_succeeded: !error.is_connect(),
            ..RestError::default()
        }
    }
}
