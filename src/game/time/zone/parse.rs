//! Time zones as people type them: names, offsets, abbreviations, countries and cities.

use strsim::damerau_levenshtein;

use super::{Zone, places};
use crate::game::Timestamp;
use crate::game::time::words::place_key;

/// The zones that are suggested before anything is typed.
const COMMON: [&str; 12] = [
    "UTC",
    "America/Los_Angeles",
    "America/Chicago",
    "America/New_York",
    "America/Sao_Paulo",
    "Europe/London",
    "Europe/Berlin",
    "Africa/Lagos",
    "Asia/Kolkata",
    "Asia/Singapore",
    "Asia/Tokyo",
    "Australia/Sydney",
];

/// The longest input that is read. It is longer than any zone's name.
const MAX_INPUT_LENGTH: usize = 64;

/// The most zones that a refusal offers.
const MAX_OFFERED: usize = 4;
/// A day in January 2027 and one in July. Zones that agree on both keep the same time.
const SAMPLE_MOMENTS: [Timestamp; 2] = [Timestamp(1_800_000_000), Timestamp(1_815_600_000)];

/// Returns the one zone that this can mean, or else a few names to choose from. There are none if
/// nothing is spelled like it.
pub fn resolve(typed: &str) -> Result<Zone, Vec<String>> {
    let typed = shortened(typed);
    let mut meant = meanings(&typed);
    match meant.len() {
        1 => Ok(meant.remove(0)),
        0 => Err(names(
            distinct(spelled_like(&place_key(&typed))),
            MAX_OFFERED,
        )),
        _ => Err(names(meant, MAX_OFFERED)),
    }
}

/// Returns zone names for what has been typed so far, likeliest first.
pub fn suggest(typed: &str, count: usize) -> Vec<String> {
    let typed = shortened(typed);
    let key = place_key(&typed);
    if key.is_empty() {
        return COMMON.map(String::from).into();
    }
    let mut zones = meanings(&typed);
    zones.extend(places::matching(|name| name.starts_with(&key)));
    if zones.is_empty() {
        zones = spelled_like(&key);
    }
    names(zones, count)
}

fn shortened(typed: &str) -> String {
    typed.trim().chars().take(MAX_INPUT_LENGTH).collect()
}

/// Returns each zone that has exactly this name, without those that keep the same time as another.
pub fn meanings(typed: &str) -> Vec<Zone> {
    let key = place_key(typed);
    // An abbreviation such as EST is a zone's name too, but stands for the place all year.
    let mut zones = places::nicknamed(without_the_word_time(&key));
    if zones.is_empty() {
        zones.extend(Zone::named(&typed.replace(' ', "_")));
    }
    if zones.is_empty() {
        zones = places::matching(|name| name == without_the_word_time(&key));
    }
    distinct(zones)
}

/// Returns "eastern" for "eastern time" and "eastern standard time".
fn without_the_word_time(key: &str) -> &str {
    [" standard time", " daylight time", " summer time", " time"]
        .iter()
        .find_map(|ending| key.strip_suffix(ending))
        .unwrap_or(key)
}

/// Returns the zones of the places that are one typing slip away, or two for a long name.
fn spelled_like(key: &str) -> Vec<Zone> {
    let slips = match key.chars().count() {
        0..=3 => 0,
        4..=8 => 1,
        _ => 2,
    };
    places::matching(|name| damerau_levenshtein(key, name) <= slips)
}

impl Zone {
    pub fn keeps_time_of(&self, other: &Zone) -> bool {
        SAMPLE_MOMENTS
            .iter()
            .all(|&moment| self.local_time(moment) == other.local_time(moment))
    }
}

/// Drops each zone that keeps the same time as an earlier one.
fn distinct(zones: Vec<Zone>) -> Vec<Zone> {
    let mut kept: Vec<Zone> = Vec::new();
    for zone in zones {
        if !kept.iter().any(|earlier| earlier.keeps_time_of(&zone)) {
            kept.push(zone);
        }
    }
    kept
}

/// Returns the first `count` different names.
fn names(zones: Vec<Zone>, count: usize) -> Vec<String> {
    let mut names = Vec::new();
    for zone in zones {
        if names.len() < count && !names.contains(&zone.name) {
            names.push(zone.name);
        }
    }
    names
}
