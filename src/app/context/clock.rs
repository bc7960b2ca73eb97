//! The time, with sudden jumps of the host's clock held back until they have lasted.

use chrono::TimeDelta;

use super::health::MAX_IGNORED_GAP;
use super::time_source::{TimeSample, TimeSource};
use crate::game::Timestamp;
use crate::timing;

/// How long a jump must last to be believed.
const BELIEVE_AFTER: TimeDelta = TimeDelta::seconds(5);

pub struct HostClock {
    source: TimeSource,
    believed: TimeSample,
    latest: TimeSample,
    /// The first sample of a jump that is not believed yet.
    jump: Option<TimeSample>,
}

pub struct Reading {
    pub now: Timestamp,
    /// Whether time has passed, or gone back, while the bot was not running.
    pub interrupted: bool,
}

impl HostClock {
    pub fn new(source: TimeSource) -> HostClock {
        let sample = source.sample();
        HostClock {
            source,
            believed: sample,
            latest: sample,
            jump: None,
        }
    }

    /// Returns false while a jump is waiting to be believed.
    pub fn is_steady(&self) -> bool {
        self.jump.is_none()
    }

    pub fn read(&mut self) -> Reading {
        self.observe(self.source.sample())
    }

    fn observe(&mut self, sample: TimeSample) -> Reading {
        let froze = sample.running - self.latest.running > timing::FROZEN_AFTER.get();
        self.latest = sample;
        let expected = self.believed.wall + (sample.passed - self.believed.passed);
        let is_jump = (sample.wall - expected).abs() > MAX_IGNORED_GAP;
        if is_jump && sample.passed - self.jump.get_or_insert(sample).passed < BELIEVE_AFTER {
            return Reading {
                now: expected,
                interrupted: froze,
            };
        }
        let went_back = self.believed.wall - sample.wall > MAX_IGNORED_GAP;
        (self.believed, self.jump) = (sample, None);
        Reading {
            now: sample.wall,
            interrupted: froze || is_jump || went_back,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// Returns what is read each second from time 0, while the host's clock is this far ahead.
    fn readings(errors: &[i64]) -> Vec<(i64, bool)> {
        let mut clock = HostClock::new(TimeSource::Manual(Default::default()));
        let read = |(second, &error): (i64, &i64)| {
            let running = Duration::from_secs(second as u64);
            let reading = clock.observe(TimeSample::new(second, error, running));
            (reading.now.0, reading.interrupted)
        };
        (1..).zip(errors).map(read).collect()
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
