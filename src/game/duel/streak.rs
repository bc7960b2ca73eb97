//! Streaks, worked out from the dates alone, so the order in which results arrive cannot matter.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use crate::game::time::dates::{day_after, day_before};

/// How one date's counted try stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelDay {
    Open,
    Won,
    Failed,
    /// Not played, on a date that a change of time zone cut short.
    Spared,
}

/// A summary from which a player's streak follows on any later day, without their history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The wins in the latest run, or 0 if a result has ended it.
    pub length: u32,
    /// The last date that the run covers: won, excused or still being played.
    pub through: Option<NaiveDate>,
    pub best: u32,
}

impl Streak {
    pub fn from_history(
        tries: &BTreeMap<NaiveDate, DuelDay>,
        excused: &BTreeSet<NaiveDate>,
    ) -> Streak {
        let mut streak = Streak::default();
        let mut unsettled = false;
        for (&date, &attempt) in tries {
            let unbroken = streak
                .through
                .is_some_and(|through| through >= day_before(date));
            if !unbroken || (attempt == DuelDay::Failed && !excused.contains(&date)) {
                streak.length = 0;
            }
            if attempt == DuelDay::Won {
                // Wins either side of an unfinished date are not consecutive yet.
                streak.length = if std::mem::take(&mut unsettled) {
                    1
                } else {
                    streak.length + 1
                };
                streak.best = streak.best.max(streak.length);
            }
            unsettled |= attempt == DuelDay::Open && !excused.contains(&date);
            let mut through = date;
            while excused.contains(&day_after(through)) {
                through = day_after(through);
            }
            streak.through = Some(through);
        }
        streak
    }

    /// Returns the streak as of `today`. Not having played today does not end it.
    pub fn current(self, today: NaiveDate) -> u32 {
        if self
            .through
            .is_some_and(|through| through >= day_before(today))
        {
            self.length
        } else {
            0
        }
    }
}
