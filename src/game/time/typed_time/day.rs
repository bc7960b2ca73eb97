//! The day in a typed time: a weekday, a date in numbers, or a date with its month in words.

use chrono::{Datelike, NaiveDate, Weekday};

use super::TimeError;
use super::vocabulary::{self, ORDINAL_ENDINGS, is_among};
use crate::game::Locale;

#[derive(Clone, Copy)]
pub enum Day {
    Today,
    Tomorrow,
    Next(Weekday),
    Date(NaiveDate),
}

/// Reads a day's name or a date in numbers. Returns `None` for a word that is neither.
pub fn read(word: &str, today: NaiveDate) -> Result<Option<Day>, TimeError> {
    if let Some(day) = vocabulary::day(word) {
        return Ok(Some(day));
    }
    // With a single full stop it is a time, as in `20.30`.
    let is_parted = word.contains(['/', '-']) || word.matches('.').count() > 1;
    if !is_parted || word.contains(char::is_alphabetic) {
        return Ok(None);
    }
    let numbers: Result<Vec<u16>, _> = word.split(['/', '-', '.']).map(str::parse).collect();
    let date = match numbers.map_err(|_| TimeError::Unreadable)?[..] {
        [year @ 1000..=9999, month, day] => {
            NaiveDate::from_ymd_opt(year.into(), month.into(), day.into())
        }
        [one @ 1..=12, other @ 1..=12, ..] if one != other => return Err(TimeError::DayOrMonth),
        [one, other, year @ 1000..=9999] => date_in(year.into(), one, other),
        [one, other, year @ 0..=99] => date_in(2000 + i32::from(year), one, other),
        [one, other] => nearest(today, |year| date_in(year, one, other)),
        _ => None,
    };
    date.map(|date| Some(Day::Date(date)))
        .ok_or(TimeError::Unreadable)
}

/// Takes a date such as `10 April` or `April 10th 2027` out of the words, if they name a month.
pub fn take_written_date(
    words: &mut Vec<String>,
    locale: &Locale,
    today: NaiveDate,
) -> Result<Option<Day>, TimeError> {
    let Some((first, month, day)) = find_day_and_month(words, locale) else {
        return Ok(None);
    };
    words.drain(first..first + 2);
    let date = match take_year(words, first) {
        Some(year) => NaiveDate::from_ymd_opt(year, month, day),
        None => nearest(today, |year| NaiveDate::from_ymd_opt(year, month, day)),
    };
    date.map(|date| Some(Day::Date(date)))
        .ok_or(TimeError::Unreadable)
}

/// Finds a month's name beside a day's number. Returns the index of the first, the month and the day.
fn find_day_and_month(words: &[String], locale: &Locale) -> Option<(usize, u32, u32)> {
    // Spanish and French put the day first, so there the "mar" of "mar 20" is Tuesday.
    let is_tuesday =
        |at: usize| at == 0 && words[at] == "mar" && matches!(locale.language(), "es" | "fr");
    let mut candidates = (0..words.len()).rev().filter(|&at| !is_tuesday(at));
    candidates.find_map(|at| {
        let month = vocabulary::month(&words[at])?;
        // Of two numbers beside the month, the day is the one with an ending, or else the first.
        let beside = at.checked_sub(1).into_iter().chain([at + 1]);
        let (index, (day, _)) = beside
            .filter_map(|index| Some((index, day_of_month(words.get(index)?)?)))
            .min_by_key(|&(_, (_, ending))| ending.is_empty())?;
        Some((at.min(index), month, day))
    })
}

/// Reads `10` or `10th`, as the number and its ending.
fn day_of_month(word: &str) -> Option<(u32, &str)> {
    let ending = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let day = word.strip_suffix(ending)?.parse().ok()?;
    (day <= 31 && (ending.is_empty() || is_among(ORDINAL_ENDINGS, ending))).then_some((day, ending))
}

/// Takes four digits at this index as the year, unless they must be the time: `10 April 1930`.
fn take_year(words: &mut Vec<String>, index: usize) -> Option<i32> {
    let digits = words.get(index).filter(|word| word.len() == 4)?;
    let year = digits.parse().ok()?;
    let others = words.iter().filter(|word| vocabulary::day(word).is_none());
    if others.count() == 1 {
        return None;
    }
    words.remove(index);
    Some(year)
}

/// Returns a date that was given without a year, in the year that brings it nearest.
fn nearest(today: NaiveDate, in_year: impl Fn(i32) -> Option<NaiveDate>) -> Option<NaiveDate> {
    (today.year() - 1..=today.year() + 1)
        .filter_map(in_year)
        .min_by_key(|&date| (date - today).abs())
}

/// Returns the date from a day and a month in either order, of which only one can be the month.
fn date_in(year: i32, one: u16, other: u16) -> Option<NaiveDate> {
    NaiveDate::from_ymd_opt(year, one.min(other).into(), one.max(other).into())
}
