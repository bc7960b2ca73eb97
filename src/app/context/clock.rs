//! The time, with sudden jumps of the host's clock held back until they have lasted.

use std::time::{Duration, Instant};

use chrono::TimeDelta;

use super::health::MAX_IGNORED_GAP;
use super::time_source::TimeSource;
use crate::game::Timestamp;

/// The timers read the clock twice a second, so after this long without a reading the process was
/// frozen.
const FROZEN_AFTER: Duration = Duration::from_secs(5);
/// How long a jump must last to be believed.
const BELIEVE_AFTER: Duration = Duration::from_secs(5);
/// A test's clock jumps on purpose, and a step up to this size counts as time in service.
const MAX_TEST_STEP: TimeDelta = TimeDelta::days(30);
/// After a larger step of a clock file, requests use the new time, but the timers wait until it has
/// lasted.
const MAX_QUIET_FILE_STEP: TimeDelta = TimeDelta::hours(1);

pub struct HostClock {
    source: TimeSource,
    /// The last time that was believed, and when it was read.
    believed: (Timestamp, Instant),
    last_read: Instant,
    /// When a jump that is not believed yet was first seen.
    jumped_at: Option<Instant>,
}

pub struct Reading {
    pub now: Timestamp,
    /// Whether time has passed, or gone back, while the bot was not running.
    pub interrupted: bool,
}

impl HostClock {
    pub fn new(source: TimeSource) -> HostClock {
        let instant = Instant::now();
        HostClock {
            believed: (source.now(), instant),
            source,
            last_read: instant,
            jumped_at: None,
        }
    }

    /// Returns false while a jump is waiting to be believed.
    pub fn is_steady(&self) -> bool {
        self.jumped_at.is_none()
    }

    pub fn read(&mut self) -> Reading {
        self.observe(self.source.now(), Instant::now())
    }

    fn observe(&mut self, now: Timestamp, instant: Instant) -> Reading {
        let (time, read_at) = self.believed;
        let elapsed = TimeDelta::from_std(instant - read_at).unwrap_or_default();
        let froze = instant - std::mem::replace(&mut self.last_read, instant) > FROZEN_AFTER;
        let (expected, max_step, max_quiet_step, froze) = match self.source {
            TimeSource::System => (time + elapsed, MAX_IGNORED_GAP, MAX_IGNORED_GAP, froze),
            TimeSource::File(_) => (time, MAX_TEST_STEP, MAX_QUIET_FILE_STEP, froze),
            #[cfg(feature = "unstable")]
            TimeSource::Manual(_) => (time, MAX_TEST_STEP, MAX_TEST_STEP, false),
        };
        let step = now - expected;
        let is_jump = step.abs() > max_step;
        if (is_jump || step > max_quiet_step)
            && instant - *self.jumped_at.get_or_insert(instant) < BELIEVE_AFTER
        {
            return Reading {
                now: if is_jump { expected } else { now },
                interrupted: froze,
            };
        }
        (self.believed, self.jumped_at) = ((now, instant), None);
        Reading {
            now,
            interrupted: froze || is_jump || step < -MAX_IGNORED_GAP,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns what is read each second, as seconds since the start, while the system's clock is
    /// this far ahead.
    fn readings(offsets: &[i64]) -> Vec<(i64, bool)> {
        let mut clock = HostClock::new(TimeSource::System);
        let (time, instant) = clock.believed;
        let read = |(second, offset): (i64, &i64)| {
            let reading = clock.observe(
                Timestamp(time.0 + second + offset),
                instant + Duration::from_secs(second as u64),
            );
            (reading.now.0 - time.0, reading.interrupted)
        };
        (1..).zip(offsets).map(read).collect()
    }

    #[test]
    fn a_day_ahead_for_two_seconds_is_never_seen() {
        assert_eq!(
            readings(&[86_400, 86_400, 0]),
            [(1, false), (2, false), (3, false)]
        );
    }

    #[test]
    fn a_jump_that_lasts_is_believed_and_counts_as_an_interruption() {
        assert_eq!(
            readings(&[600; 7])[4..],
            [(5, false), (606, true), (607, false)]
        );
    }
}
