//! A time to come, as people type it: `20:00`, `8pm`, `saturday 20:00`, `2027-04-10 20:00`, or a
//! Discord timestamp.

use chrono::{Datelike, Days, NaiveDate, NaiveTime, TimeDelta, Weekday};

use super::words::fold;
use crate::game::{Timestamp, Zone};

pub const MAX_AHEAD: TimeDelta = TimeDelta::days(60);
/// The longest input that is read.
const MAX_INPUT_LENGTH: usize = 100;

/// Each day's names and abbreviations in our eight languages, folded.
const DAYS: [(Day, &str); 9] = [
    (
        Day::Next(Weekday::Mon),
        "monday mon montag mo lunes lun lundi senin sen segunda seg понедельник пн pazartesi pzt",
    ),
    (
        Day::Next(Weekday::Tue),
        "tuesday tue tues dienstag di martes mar mardi selasa sel terca ter вторник вт sali sal",
    ),
    (
        Day::Next(Weekday::Wed),
        "wednesday wed mittwoch mi miercoles mie mercredi mer rabu rab quarta qua среда среду ср carsamba car",
    ),
    (
        Day::Next(Weekday::Thu),
        "thursday thu thur thurs donnerstag do jueves jue jeudi jeu kamis kam quinta qui четверг чт persembe per",
    ),
    (
        Day::Next(Weekday::Fri),
        "friday fri freitag fr viernes vie vendredi ven jumat jum sexta sex пятница пятницу пт cuma cum",
    ),
    (
        Day::Next(Weekday::Sat),
        "saturday sat samstag sonnabend sa sabado sab samedi sam sabtu суббота субботу сб cumartesi cmt",
    ),
    (
        Day::Next(Weekday::Sun),
        "sunday sun sonntag so domingo dom dimanche dim minggu min ahad воскресенье вс pazar paz",
    ),
    (
        Day::Today,
        "today heute hoy aujourdhui ini hoje сегодня bugun",
    ),
    (
        Day::Tomorrow,
        "tomorrow morgen manana demain besok amanha завтра yarin",
    ),
];
/// Words that add nothing, such as the "at" of "Saturday at 20:00".
const FILLERS: &str = "at on am um uhr el a las la le as feira hari pukul jam в во saat gunu";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeError {
    Unreadable,
    /// A date such as `03/04`.
    DayOrMonth,
    /// An hour such as `8`.
    MorningOrEvening,
    /// The clocks go forward over it.
    Skipped,
    /// The clocks go back over it, so it comes twice.
    Repeated,
    Past,
    TooFarOff,
}

#[derive(Clone, Copy)]
enum Day {
    Today,
    Tomorrow,
    Next(Weekday),
    Date(NaiveDate),
}

/// Returns the moment that this means in a zone.
pub fn parse(typed: &str, zone: &Zone, now: Timestamp) -> Result<Timestamp, TimeError> {
    if typed.chars().count() > MAX_INPUT_LENGTH {
        return Err(TimeError::Unreadable);
    }
    let moment = match discord_timestamp(typed.trim()) {
        Some(moment) => moment,
        None => local_moment(typed, zone, now)?,
    };
    if moment <= now {
        Err(TimeError::Past)
    } else if moment > now + MAX_AHEAD {
        Err(TimeError::TooFarOff)
    } else {
        Ok(moment)
    }
}

/// Reads `<t:1807387200>` or `<t:1807387200:F>`.
fn discord_timestamp(typed: &str) -> Option<Timestamp> {
    let inside = typed.strip_prefix("<t:")?.strip_suffix('>')?;
    inside.split(':').next()?.parse().ok().map(Timestamp)
}

fn local_moment(typed: &str, zone: &Zone, now: Timestamp) -> Result<Timestamp, TimeError> {
    let local_now = zone.local_time(now);
    let today = local_now.date();
    let (mut days, mut times) = (Vec::new(), Vec::new());
    for word in words(typed) {
        if let Some(day) = day(&word, today)? {
            days.push(day);
        } else if !is_among(FILLERS, &word) {
            times.push(time(&word)?);
        }
    }
    let [time] = times[..] else {
        return Err(TimeError::Unreadable);
    };

    let soonest = today + Days::new(u64::from(time <= local_now.time()));
    let date = match days[..] {
        [] => soonest,
        [Day::Today] => today,
        [Day::Tomorrow] => today + Days::new(1),
        [Day::Next(weekday)] => soonest + Days::new(weekday.days_since(soonest.weekday()).into()),
        [Day::Date(date)] => date,
        [Day::Next(weekday), Day::Date(date)] if date.weekday() == weekday => date,
        _ => return Err(TimeError::Unreadable),
    };
    zone.only_moment_of(date.and_time(time))
}

/// Splits the text into folded words, with a time such as `8 p.m.` or `20 h 30` as one word.
fn words(typed: &str) -> Vec<String> {
    let text = fold(typed)
        .replace("a.m", "am")
        .replace("p.m", "pm")
        .replace("-feira", " feira")
        .replace(['\'', '’'], "")
        .replace(',', " ");
    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let word = word.trim_end_matches('.');
        match words.last_mut() {
            Some(last) if continues_a_time(last, word) => last.push_str(word),
            _ => match word.split_once('t') {
                Some((date, time)) if starts_with_digit(date) && starts_with_digit(time) => {
                    words.extend([date.into(), time.into()])
                }
                _ => words.push(word.into()),
            },
        }
    }
    words
}

fn continues_a_time(last: &str, word: &str) -> bool {
    let is_unit =
        last.ends_with(|letter: char| letter.is_ascii_digit()) && is_among("am pm h uhr", word);
    let is_minutes = last.ends_with('h') && word.parse::<u8>().is_ok();
    starts_with_digit(last) && (is_unit || is_minutes)
}

fn starts_with_digit(word: &str) -> bool {
    word.starts_with(|letter: char| letter.is_ascii_digit())
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Reads a day's name or a date. Returns `None` for a word that is neither.
fn day(word: &str, today: NaiveDate) -> Result<Option<Day>, TimeError> {
    if let Some(&(day, _)) = DAYS.iter().find(|(_, names)| is_among(names, word)) {
        return Ok(Some(day));
    }
    // With a single full stop it is a time, as in `20.30`.
    if !word.contains(['/', '-']) && word.matches('.').count() < 2 {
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
        // Without a year, it is the one that brings the date nearest.
        [one, other] => (today.year() - 1..=today.year() + 1)
            .filter_map(|year| date_in(year, one, other))
            .min_by_key(|&date| (date - today).abs()),
        _ => None,
    };
    date.map(|date| Some(Day::Date(date)))
        .ok_or(TimeError::Unreadable)
}

/// Returns the date from a day and a month in either order, of which only one can be the month.
fn date_in(year: i32, one: u16, other: u16) -> Option<NaiveDate> {
    NaiveDate::from_ymd_opt(year, one.min(other).into(), one.max(other).into())
}

/// Reads `20:00`, `20.00`, `20h`, `20h30`, `20`, `8pm` or `8:30pm`.
fn time(word: &str) -> Result<NaiveTime, TimeError> {
    let digits = word.trim_end_matches(char::is_alphabetic);
    let parts: Vec<&str> = digits.split([':', '.', 'h']).collect();
    let (hour, minute) = match parts[..] {
        [hour] => (hour, "00"),
        [hour, minute] | [hour, minute, "00"] if minute.len() == 2 => (hour, minute),
        _ => return Err(TimeError::Unreadable),
    };
    let number = |text: &str| text.parse::<u32>().map_err(|_| TimeError::Unreadable);
    let hour = match (number(hour)?, &word[digits.len()..]) {
        (hour @ 1..=12, "am") => hour % 12,
        (hour @ 1..=12, "pm") => hour % 12 + 12,
        (1..=12, "") if parts.len() == 1 => return Err(TimeError::MorningOrEvening),
        (hour, "" | "h" | "uhr") => hour,
        _ => return Err(TimeError::Unreadable),
    };
    NaiveTime::from_hms_opt(hour, number(minute)?, 0).ok_or(TimeError::Unreadable)
}
