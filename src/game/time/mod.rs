//! Moments, dates and time zones.

pub mod dates;
pub mod typed_time;
pub mod words;
pub mod zone;

use std::ops::{Add, Sub};

use chrono::TimeDelta;

/// A moment, in seconds since the Unix epoch. A length of time is a [`TimeDelta`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub i64);

impl Add<TimeDelta> for Timestamp {
    type Output = Timestamp;

    fn add(self, length: TimeDelta) -> Timestamp {
        Timestamp(self.0 + length.num_seconds())
    }
}

impl Sub<TimeDelta> for Timestamp {
    type Output = Timestamp;

    fn sub(self, length: TimeDelta) -> Timestamp {
        Timestamp(self.0 - length.num_seconds())
    }
}

impl Sub for Timestamp {
    type Output = TimeDelta;

    fn sub(self, earlier: Timestamp) -> TimeDelta {
        TimeDelta::seconds(self.0 - earlier.0)
    }
}
