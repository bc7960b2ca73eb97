//! The source of the current time, which tests can replace.

use std::path::PathBuf;
use std::sync::LazyLock;
#[cfg(feature = "unstable")]
use std::sync::{Arc, atomic::AtomicI64, atomic::Ordering};
use std::time::{Duration, Instant};

use chrono::TimeDelta;

use crate::game::Timestamp;

static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);

#[derive(Clone, Debug)]
pub enum TimeSource {
    System,
    /// For tests of the real program. The file holds the true time in Unix seconds, and may go on
    /// with how many seconds the host's clock is ahead of that.
    File(PathBuf),
    /// For tests in process: the true time in Unix seconds.
    #[cfg(feature = "unstable")]
    Manual(Arc<AtomicI64>),
}

/// What a source says at one moment. Only the change in its two spans means anything.
#[derive(Clone, Copy)]
pub struct TimeSample {
    /// What the host's clock shows, which may be wrong.
    pub wall: Timestamp,
    /// The time that has truly passed.
    pub passed: TimeDelta,
    /// The real time in which the timers should have run. A test that moves its clock adds none.
    pub running: Duration,
}

impl TimeSource {
    pub fn sample(&self) -> TimeSample {
        let running = STARTED.elapsed();
        let system = || chrono::Utc::now().timestamp();
        match self {
            TimeSource::System => TimeSample {
                wall: Timestamp(system()),
                passed: TimeDelta::from_std(running).unwrap_or_default(),
                running,
            },
            TimeSource::File(path) => {
                let text = std::fs::read_to_string(path).unwrap_or_default();
                let mut numbers = text.split_whitespace().map_while(|word| word.parse().ok());
                let true_time = numbers.next().unwrap_or_else(system);
                TimeSample::new(true_time, numbers.next().unwrap_or(0), running)
            }
            #[cfg(feature = "unstable")]
            TimeSource::Manual(now) => {
                TimeSample::new(now.load(Ordering::SeqCst), 0, Duration::ZERO)
            }
        }
    }
}

impl TimeSample {
    pub(super) fn new(true_time: i64, error: i64, running: Duration) -> TimeSample {
        TimeSample {
            wall: Timestamp(true_time + error),
            passed: TimeDelta::seconds(true_time),
            running,
        }
    }
}
