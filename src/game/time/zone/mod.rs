//! Time zones. Their rules come from jiff, for the current zone data that it bundles. Its types stay
//! in this file: the rest of the crate speaks chrono.

mod offset;
mod parse;
mod places;

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime};
use jiff::civil;
use jiff::tz::{AmbiguousOffset, Offset, TimeZone};

pub use self::parse::{meanings, resolve, suggest};
use super::dates;
use super::typed_time::TimeError;
use crate::game::Timestamp;

/// A place's rules, or a fixed offset from UTC.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone {
    name: String,
    rules: TimeZone,
}

impl Zone {
    pub fn utc() -> Zone {
        Zone {
            name: "UTC".into(),
            rules: TimeZone::UTC,
        }
    }

    /// Reads a [`Zone::name`]: an IANA name in any case, or an offset such as `UTC+05:30`.
    pub fn named(name: &str) -> Option<Zone> {
        if let Some(minutes) = offset::minutes(name) {
            return Zone::fixed(minutes);
        }
        let rules = TimeZone::get(name).ok()?;
        Some(Zone {
            name: rules.iana_name()?.into(),
            rules,
        })
    }

    fn fixed(minutes: i32) -> Option<Zone> {
        if minutes == 0 {
            return Some(Zone::utc());
        }
        if !(-12 * 60..=14 * 60).contains(&minutes) {
            return None;
        }
        Some(Zone {
            name: format!("UTC{}", FixedOffset::east_opt(60 * minutes)?),
            rules: TimeZone::fixed(Offset::from_seconds(60 * minutes).ok()?),
        })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns whether it is an offset and not a place, and so follows no summer time.
    pub fn is_offset(&self) -> bool {
        self.rules.iana_name().is_none()
    }

    pub fn local_time(&self, moment: Timestamp) -> NaiveDateTime {
        let instant = jiff::Timestamp::from_second(moment.0).unwrap_or_default();
        let offset = i64::from(self.rules.to_offset(instant).seconds());
        DateTime::from_timestamp(moment.0 + offset, 0)
            .unwrap_or_default()
            .naive_utc()
    }

    pub fn date_at(&self, moment: Timestamp) -> NaiveDate {
        self.local_time(moment).date()
    }

    /// Returns the first moment of a date, which is after 00:00 where the clocks skip midnight.
    pub fn start_of(&self, date: NaiveDate) -> Timestamp {
        self.moment_of(date.and_time(NaiveTime::MIN))
    }

    /// Returns when the clocks first show this time. If they skip it, it is as much later as they
    /// skip.
    pub fn moment_of(&self, local: NaiveDateTime) -> Timestamp {
        let moment = self.rules.to_timestamp(to_civil(local));
        Timestamp(moment.map_or(local.and_utc().timestamp(), |moment| moment.as_second()))
    }

    /// Like [`Zone::moment_of`], but refuses a time that the clocks skip or show twice.
    pub fn only_moment_of(&self, local: NaiveDateTime) -> Result<Timestamp, TimeError> {
        match self.rules.to_ambiguous_timestamp(to_civil(local)).offset() {
            AmbiguousOffset::Unambiguous { .. } => Ok(self.moment_of(local)),
            AmbiguousOffset::Gap { .. } => Err(TimeError::Skipped),
            AmbiguousOffset::Fold { .. } => Err(TimeError::Repeated),
        }
    }

    pub fn end_of(&self, date: NaiveDate) -> Timestamp {
        self.start_of(dates::day_after(date))
    }
}

/// Converts chrono's local time to jiff's.
fn to_civil(local: NaiveDateTime) -> civil::DateTime {
    let in_utc = jiff::Timestamp::from_second(local.and_utc().timestamp());
    Offset::UTC.to_datetime(in_utc.unwrap_or_default())
}
