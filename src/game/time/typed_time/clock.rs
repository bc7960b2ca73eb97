//! The time of day in a typed time.

use chrono::TimeDelta;

use super::TimeError;
use super::vocabulary::{HOUR_UNITS, MIDNIGHT, NOON, is_among};
use crate::game::Locale;

/// Reads a time of day, as the time since the day began. Midnight is the day's end, as in "Saturday
/// at midnight".
pub fn read(words: &[&str], locale: &Locale) -> Result<TimeDelta, TimeError> {
    match *words {
        [word] | ["12" | "12:00", word] if is_among(NOON, word) => Ok(TimeDelta::hours(12)),
        [word] | ["12" | "12:00", word] if is_among(MIDNIGHT, word) => Ok(TimeDelta::days(1)),
        [word] => in_digits(word, locale),
        [hour, minute] if hour.ends_with('h') => in_digits(&format!("{hour}{minute}"), locale),
        _ => Err(TimeError::Unreadable),
    }
}

/// Reads `20:00`, `20.00`, `20h`, `20h30`, `20`, `2030`, `8pm` or `8:30pm`.
fn in_digits(word: &str, locale: &Locale) -> Result<TimeDelta, TimeError> {
    let digits = word.trim_end_matches(char::is_alphabetic);
    let (hour, minute) = hour_and_minute(digits).ok_or(TimeError::Unreadable)?;
    let is_24_hour = locale.uses_24_hour_clock() || digits.starts_with('0') || digits.contains('h');
    let hour = match (hour, &word[digits.len()..]) {
        (1..=12, "am") => hour % 12,
        (1..=12, "pm") => hour % 12 + 12,
        (_, "am" | "pm") => return Err(TimeError::Unreadable),
        (1..=12, "") if !is_24_hour => return Err(TimeError::MorningOrEvening),
        (_, unit) if unit.is_empty() || is_among(HOUR_UNITS, unit) => hour,
        _ => return Err(TimeError::Unreadable),
    };
    Ok(TimeDelta::hours(hour.into()) + TimeDelta::minutes(minute.into()))
}

fn hour_and_minute(digits: &str) -> Option<(u8, u8)> {
    let parts: Vec<&str> = digits.split([':', '.', 'h']).collect();
    let (hour, minute) = match parts[..] {
        [both] if matches!(both.len(), 3 | 4) => both.split_at_checked(both.len() - 2)?,
        [hour] => (hour, "00"),
        [hour, minute] | [hour, minute, "00"] if minute.len() == 2 => (hour, minute),
        _ => return None,
    };
    let time = (hour.parse().ok()?, minute.parse().ok()?);
    matches!(time, (0..24, 0..60) | (24, 0)).then_some(time)
}
