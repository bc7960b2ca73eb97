//! Splitting a typed time into words.

use super::vocabulary::{HOUR_UNITS, ORDINAL_ENDINGS, REPLACEMENTS, is_among};
use crate::game::Locale;
use crate::game::time::words::fold;

/// Returns the text's folded words. An hour and its unit, as in `8 p.m.`, are one word, and so is
/// an offset such as `UTC + 2`.
pub fn split(typed: &str, locale: &Locale) -> Vec<String> {
    let mut text = fold(typed).replace([',', '(', ')'], " ");
    for (phrase, meaning) in REPLACEMENTS {
        text = text.replace(phrase, meaning);
    }
    if locale.language() == "de" {
        // The "am" of "12:00 am Samstag" means "on".
        text = text.trim().replace(" am ", " ");
    }
    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        // Turkish puts its endings after an apostrophe: "10 Nisan'da".
        let word = word.split(['\'', '’']).next().unwrap_or_default();
        let word = word.trim_end_matches('.');
        // Elsewhere "min" is Sunday, in Indonesian.
        if word == "min" && matches!(&words[..], [.., hour, _] | [.., hour] if is_hour(hour)) {
            continue;
        }
        match words.last_mut() {
            Some(last) if continues(last, word) => last.push_str(word),
            _ => words.extend(iso_parts(word).unwrap_or_else(|| unglued(word))),
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

pub fn starts_with_digit(word: &str) -> bool {
    word.starts_with(|letter: char| letter.is_ascii_digit())
}

/// Returns whether this is the `20h` or `20h30` of a time.
fn is_hour(word: &str) -> bool {
    word.trim_matches(char::is_numeric) == "h"
}

fn continues(last: &str, word: &str) -> bool {
    const SIGNS: [char; 3] = ['+', '-', '−'];
    let is_number = starts_with_digit(last) && last.ends_with(|letter: char| letter.is_numeric());
    match last.strip_prefix("utc").or(last.strip_prefix("gmt")) {
        Some("") => word.starts_with(SIGNS),
        Some(sign) => sign.ends_with(SIGNS),
        None => is_number && is_among(HOUR_UNITS, word),
    }
}

/// Splits `2027-04-10t10:00:00-05:00` into a date, a time on the 24-hour clock, and a zone.
fn iso_parts(word: &str) -> Option<Vec<String>> {
    let (date, rest) = word.split_once('t')?;
    if !starts_with_digit(date) || !starts_with_digit(rest) {
        return None;
    }
    let (time, zone) = rest.split_at(rest.find(['+', '-', 'z']).unwrap_or(rest.len()));
    let zone = zone.replace('z', "utc");
    Some(vec![date.into(), format!("{time}h"), zone])
}

/// Parts a number from a word that was typed with no space before it: `8pmEST`, `20:00+2`, `10Apr`.
fn unglued(word: &str) -> Vec<String> {
    let rest = word.trim_start_matches(|letter: char| letter.is_numeric() || ":.".contains(letter));
    let mut units = HOUR_UNITS.split(' ');
    let glued = units
        .find_map(|unit| rest.strip_prefix(unit))
        .unwrap_or(rest);
    // After a minus sign comes the rest of a date, or the end of a span such as `10:00-12:00`.
    let is_a_word = glued.starts_with(|letter: char| letter.is_alphabetic() || letter == '+');
    if !starts_with_digit(word) || !is_a_word || is_among(ORDINAL_ENDINGS, glued) {
        return vec![word.into()];
    }
    let (number, glued) = word.split_at(word.len() - glued.len());
    vec![number.trim_end_matches('.').into(), glued.into()]
}
