//! How long the program waits in real time, and the factor by which tests shorten that.
//!
//! The waits that follow from Discord's rules are never shortened, and are in `discord::limits`.

use std::sync::OnceLock;
use std::time::Duration;

// The service

pub const TICK: Wait = pause_ms(500);
/// Short, so that clocks restart as soon as the outage ends.
pub const TICK_IN_OUTAGE: Wait = pause_ms(100);
pub const CHECKPOINT_EVERY: Wait = pause_ms(20_000);
pub const BACKUP_POLL: Wait = pause_ms(1000);
pub const SUMMARY_EVERY: Wait = pause_ms(3_600_000);
pub const MAX_QUEUE_WAIT: Wait = timeout_secs(8);
pub const MAX_LARGE_FILE_WAIT: Wait = timeout_secs(60);
/// How long shutdown waits for work in flight. The files in `deploy/` allow 30 seconds.
pub const DRAIN_LIMIT: Wait = timeout_secs(20);

// Health

/// The timers read the clock at each tick, so after this long without a reading the process was
/// frozen.
pub const FROZEN_AFTER: Wait = timeout_secs(5);
/// Discord asks for a reconnection every few hours. One this quick is not reported.
pub const ROUTINE_RECONNECTION: Wait = timeout_secs(3);
/// How long the bot counts as overloaded after it has turned a request away.
pub const OVERLOADED_FOR: Wait = timeout_secs(2);
/// Messages must fail for this long, with none succeeding, before `/healthz` says so.
pub const MESSAGES_FAIL_AFTER: Wait = timeout_secs(2);
/// With no further attempt, a failed message is forgotten after this long.
pub const FAILURE_FORGOTTEN_AFTER: Wait = timeout_secs(60);
pub const PROBE_POLL: Wait = pause_ms(250);
/// With no requests an outage would go unseen, and players' clocks would run through it.
pub const PROBE_WHEN_QUIET_FOR: Wait = pause_ms(10_000);
pub const PROBE_IN_OUTAGE_EVERY: Wait = pause_ms(2000);

// Discord's HTTP API

/// The timeout of a request that has no upload.
pub const REQUEST_TIMEOUT: Wait = timeout_secs(10);
pub const REQUEST_BACKOFF: Backoff = Backoff::from_ms(100, 60_000);
/// How long a request is retried before the bot has connected.
pub const RETRY_AT_START_FOR: Wait = timeout_secs(5);
/// How long a request is retried while a member waits for it.
pub const RETRY_AWAITED_FOR: Wait = timeout_secs(3);
/// How often a ban is tested, since one may be lifted before its stated end.
pub const RETRY_BAN_AFTER: Wait = pause_ms(60_000);
pub const ANSWER_BACKOFF: Backoff = Backoff::from_ms(1000, 8000);
/// How long after its interaction a file may still be waiting or failing. Then the text goes alone.
pub const MAX_UPLOAD_WAIT: Wait = timeout_secs(60);
pub const OUTBOX_POLL: Wait = pause_ms(200);
pub const JOB_BACKOFF: Backoff = Backoff::from_ms(500, 600_000);
/// For a board that players are waiting for.
pub const AWAITED_JOB_BACKOFF: Backoff = Backoff::from_ms(500, 8000);
pub const RETRY_REPORT_AFTER: Wait = pause_ms(5000);

// Discord's gateway

/// A bot that never connects is set up wrongly, and should say so soon.
pub const FIRST_CONNECTION_LIMIT: Wait = timeout_secs(60);
/// After this long with no shard at all, a fresh start is the best remaining hope.
pub const GATEWAY_OUTAGE_LIMIT: Wait = timeout_secs(15 * 60);
/// The time limit for a socket that is opened only to see whether it can be.
pub const TRIAL_SOCKET_TIMEOUT: Wait = timeout_secs(8);
pub const LOG_CONNECTION_FAILURE_AFTER: Wait = timeout_secs(10);
/// serenity sets no time limit on opening a socket.
pub const CONNECTION_STUCK_AFTER: Wait = timeout_secs(30);
pub const GATEWAY_POLL: Wait = pause_ms(200);
/// Discord resets the token after 1,000 Identifies in a day. This allows 864, shared among the
/// shards.
pub const IDENTIFY_EVERY: Wait = pause_ms(100_000);
/// Discord takes one Identify in five seconds, from all shards together. The margin is for slow
/// connections.
pub const IDENTIFY_STAGGER: Wait = pause_ms(5300);
pub const RESUME_EVERY: Wait = pause_ms(5000);
pub const HEARTBEAT_EVERY: Wait = pause_ms(10_000);
/// Discord allows 120 frames a minute.
pub const MIN_HEARTBEAT_INTERVAL: Wait = pause_ms(1000);
/// A connection that takes longer to acknowledge a heartbeat is dead.
pub const HEARTBEAT_TIMEOUT: Wait = timeout_secs(10);

// The listeners, and the live board's sockets

/// How long a connection has to send its one request and take the answer.
pub const HTTP_TIMEOUT: Wait = timeout_secs(10);
/// How often the bot looks for signed-in members whom it is time to ask Discord about.
pub const CHECK_MEMBERS_EVERY: Wait = pause_ms(30_000);
pub const TIME_TO_SIGN_IN: Wait = timeout_secs(5);
/// A page that takes longer than this to accept a message is dropped.
pub const PAGE_SEND_TIMEOUT: Wait = timeout_secs(10);
/// A browser answers each heartbeat, so a page that is silent for this long is gone or not reading.
pub const MAX_PAGE_SILENCE: Wait = timeout_secs(35);

static SPEEDUP: OnceLock<Speedup> = OnceLock::new();

/// What each kind of [`Wait`] is divided by. They are apart because any test can have short pauses,
/// while a short timeout can expire by itself on a busy machine.
pub struct Speedup {
    pauses: u32,
    timeouts: u32,
}

impl Speedup {
    /// Reads the divisor of pauses and then that of timeouts, as in `10 1`.
    pub fn parse(text: &str) -> Option<Speedup> {
        let (pauses, timeouts) = text.split_once(' ')?;
        let divisor = |word: &str| word.parse().ok().filter(|&divisor| divisor > 0);
        Some(Speedup {
            pauses: divisor(pauses)?,
            timeouts: divisor(timeouts)?,
        })
    }

    /// Shortens every wait of this process. Only the first call counts.
    pub fn apply(self) {
        SPEEDUP.set(self).ok();
    }
}

#[derive(Clone, Copy)]
pub enum Wait {
    /// The time until something is done again.
    Pause(Duration),
    /// The time until something is given up.
    Timeout(Duration),
}

impl Wait {
    pub fn get(self) -> Duration {
        match (self, SPEEDUP.get()) {
            (Wait::Pause(time) | Wait::Timeout(time), None) => time,
            (Wait::Pause(time), Some(speedup)) => time / speedup.pauses,
            (Wait::Timeout(time), Some(speedup)) => time / speedup.timeouts,
        }
    }
}

const fn pause_ms(milliseconds: u64) -> Wait {
    Wait::Pause(Duration::from_millis(milliseconds))
}

const fn timeout_secs(seconds: u64) -> Wait {
    Wait::Timeout(Duration::from_secs(seconds))
}

/// A pause that doubles with each failure, up to a limit.
pub struct Backoff {
    pub first: Wait,
    pub max: Wait,
}

impl Backoff {
    const fn from_ms(first: u64, max: u64) -> Backoff {
        Backoff {
            first: pause_ms(first),
            max: pause_ms(max),
        }
    }

    /// Returns the pause before a retry, given how many retries there have been.
    pub fn pause(&self, retries: u32) -> Duration {
        let factor = 2_u32.saturating_pow(retries);
        self.first.get().saturating_mul(factor).min(self.max.get())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backoff_doubles_up_to_its_limit_however_many_the_retries() {
        let pauses = [0, 1, 2, 3, 4, u32::MAX].map(|retries| ANSWER_BACKOFF.pause(retries));
        assert_eq!(pauses, [1, 2, 4, 8, 8, 8].map(Duration::from_secs));
    }
}
