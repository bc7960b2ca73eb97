//! The days on which someone played the duel, whether or not they won.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{Days, NaiveDate};

use super::streak::DuelDay;
use crate::game::time::dates::day_before;

const WEEK: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attendance {
    /// The last seven dates, oldest first. `None` is a date that was not played.
    pub week: [Option<DuelDay>; WEEK],
    pub days_in_a_row: u32,
}

impl Attendance {
    /// Works it out up to the date `last`. An excused or spared date breaks no run, and adds
    /// nothing to it.
    pub fn up_to(
        last: NaiveDate,
        tries: &BTreeMap<NaiveDate, DuelDay>,
        excused: &BTreeSet<NaiveDate>,
    ) -> Attendance {
        let played = |date| {
            tries
                .get(&date)
                .copied()
                .filter(|&day| day != DuelDay::Spared)
        };
        let week = std::array::from_fn(|index| played(last - Days::new((WEEK - 1 - index) as u64)));
        let (mut date, mut days_in_a_row) = (last, 0);
        while tries.contains_key(&date) || excused.contains(&date) {
            days_in_a_row += u32::from(played(date).is_some());
            date = day_before(date);
        }
        Attendance {
            week,
            days_in_a_row,
        }
    }
}
