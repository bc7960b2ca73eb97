//! A time to come, as people type it: `8pm`, `saturday noon`, `10 April 20:00 EST`, or a Discord
//! timestamp.
//!
//! The text is split into words. The zone and a date in words are taken out of them, and each word
//! that is left must be a day or the time.

mod clock;
mod day;
mod vocabulary;
mod words;

use chrono::{Datelike, Days, NaiveTime, TimeDelta};

use self::day::Day;
use super::zone;
use crate::game::{Locale, Timestamp, Zone};

pub const MAX_AHEAD: TimeDelta = TimeDelta::days(60);
/// The longest input that is read.
const MAX_INPUT_LENGTH: usize = 100;
/// The most words in a zone's name, as in "central european summer time".
const MAX_ZONE_WORDS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeError {
    Unreadable,
    /// A day alone, such as `10 April`.
    NoTimeOfDay,
    /// A date such as `03/04`.
    DayOrMonth,
    /// A time such as `8` or `7:30`, from someone who uses the 12-hour clock.
    MorningOrEvening,
    /// A name that several zones have, such as `IST`.
    WhichZone,
    /// The clocks go forward over it.
    Skipped,
    /// The clocks go back over it, so it comes twice.
    Repeated,
    Past,
    TooFarOff,
}

/// Returns the moment that someone of this locale means. It is in `zone`, unless it names another.
pub fn parse(
    typed: &str,
    zone: &Zone,
    locale: &Locale,
    now: Timestamp,
) -> Result<Timestamp, TimeError> {
    if typed.chars().count() > MAX_INPUT_LENGTH {
        return Err(TimeError::Unreadable);
    }
    let moment = match discord_timestamp(typed.trim()) {
        Some(moment) => moment,
        None => local_moment(typed, zone, locale, now)?,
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

fn local_moment(
    typed: &str,
    usual_zone: &Zone,
    locale: &Locale,
    now: Timestamp,
) -> Result<Timestamp, TimeError> {
    let mut words = words::split(typed, locale);
    let zone = take_zone(&mut words, usual_zone)?;
    words.retain(|word| !vocabulary::is_filler(word));
    let local_now = zone.local_time(now);
    let today = local_now.date();

    let mut days = Vec::from_iter(day::take_written_date(&mut words, locale, today)?);
    let mut others = Vec::new();
    for word in &words {
        match day::read(word, today)? {
            Some(day) => days.push(day),
            None => others.push(word.as_str()),
        }
    }
    let lacks_time = match others[..] {
        [] => !days.is_empty(),
        // `10 April 2027` is not at 20:27.
        [word] => days
            .iter()
            .any(|day| matches!(day, Day::Date(date) if date.year().to_string() == word)),
        _ => false,
    };
    if lacks_time {
        return Err(TimeError::NoTimeOfDay);
    }
    let time = clock::read(&others, locale)?;

    let has_passed = time <= local_now.time() - NaiveTime::MIN;
    let soonest = today + Days::new(has_passed.into());
    let date = match days[..] {
        [] => soonest,
        [Day::Today] => today,
        [Day::Tomorrow] => today + Days::new(1),
        [Day::Next(weekday)] => soonest + Days::new(weekday.days_since(soonest.weekday()).into()),
        [Day::Date(date)] => date,
        [Day::Next(weekday), Day::Date(date)] | [Day::Date(date), Day::Next(weekday)]
            if date.weekday() == weekday =>
        {
            date
        }
        _ => return Err(TimeError::Unreadable),
    };
    zone.only_moment_of(date.and_time(NaiveTime::MIN) + time)
}

/// Takes the longest run of words that names a zone. Returns that zone, or else the usual one.
fn take_zone(words: &mut Vec<String>, usual: &Zone) -> Result<Zone, TimeError> {
    for length in (1..=MAX_ZONE_WORDS).rev() {
        for (start, run) in words.windows(length).enumerate() {
            let could_be_a_zone = match run {
                [word] => !vocabulary::is_known(word) && !words::starts_with_digit(word),
                // With spaces ignored, `utc+2 10` would be an offset too.
                _ => !run
                    .concat()
                    .contains(|letter: char| letter.is_ascii_digit()),
            };
            if !could_be_a_zone {
                continue;
            }
            let zone = match &zone::meanings(&run.join(" "))[..] {
                [] => continue,
                [only] => only.clone(),
                // In a server that keeps Chicago's time, CST is not China's.
                several if several.iter().any(|zone| zone.keeps_time_of(usual)) => usual.clone(),
                _ => return Err(TimeError::WhichZone),
            };
            words.drain(start..start + length);
            return Ok(zone);
        }
    }
    Ok(usual.clone())
}
