//! Time zones as people type them: names, offsets, abbreviations, countries and cities.

use super::Zone;

/// Country and zone tables from the IANA time zone database, which is in the public domain.
const COUNTRIES: &str = include_str!("../../../../assets/zones/iso3166.tab");
const PLACES: &str = include_str!("../../../../assets/zones/zone.tab");

/// Abbreviations and informal names, each with its zones, likeliest first. An abbreviation such as
/// EST stands for the place all year.
const NICKNAMES: [(&[&str], &[&str]); 26] = [
    (&["est", "edt", "et", "eastern"], &["America/New_York"]),
    (&["cdt", "ct", "central"], &["America/Chicago"]),
    (
        &["cst"],
        &["America/Chicago", "Asia/Shanghai", "America/Mexico_City"],
    ),
    (&["mdt", "mt", "mountain"], &["America/Denver"]),
    (&["mst"], &["America/Denver", "America/Phoenix"]),
    (&["pst", "pdt", "pt", "pacific"], &["America/Los_Angeles"]),
    (&["akst", "akdt", "alaska"], &["America/Anchorage"]),
    (&["hst", "hawaii"], &["Pacific/Honolulu"]),
    (
        &["ast"],
        &["America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"],
    ),
    (&["brt", "brasilia", "brasília"], &["America/Sao_Paulo"]),
    (
        &[
            "bst",
            "uk",
            "united_kingdom",
            "britain",
            "england",
            "scotland",
            "wales",
        ],
        &["Europe/London"],
    ),
    (
        &["cet", "cest", "mez", "mesz", "germany"],
        &["Europe/Berlin"],
    ),
    (&["eet", "eest"], &["Europe/Athens"]),
    (&["msk"], &["Europe/Moscow"]),
    (&["trt"], &["Europe/Istanbul"]),
    (&["wat"], &["Africa/Lagos"]),
    (&["eat"], &["Africa/Nairobi"]),
    (&["sast"], &["Africa/Johannesburg"]),
    (
        &["ist"],
        &["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"],
    ),
    (&["wib"], &["Asia/Jakarta"]),
    (&["sgt"], &["Asia/Singapore"]),
    (&["jst"], &["Asia/Tokyo"]),
    (&["kst", "korea", "south_korea"], &["Asia/Seoul"]),
    (
        &["aest", "aedt"],
        &["Australia/Sydney", "Australia/Brisbane"],
    ),
    (&["nzst", "nzdt", "new_zealand"], &["Pacific/Auckland"]),
    (
        &["us", "usa", "united_states"],
        &[
            "America/New_York",
            "America/Chicago",
            "America/Denver",
            "America/Los_Angeles",
        ],
    ),
];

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

/// Returns the one zone that this can mean, or else a few names to choose from.
pub fn resolve(typed: &str) -> Result<Zone, Vec<String>> {
    let key = key(typed);
    let mut meant = meanings(&key);
    if meant.len() == 1 {
        return Ok(meant.remove(0));
    }
    if meant.is_empty() {
        return Err(spelled_like(&key).take(3).collect());
    }
    Err(meant
        .iter()
        .take(4)
        .map(|zone| zone.name().into())
        .collect())
}

/// Returns zone names for what has been typed so far, likeliest first.
pub fn suggest(typed: &str, count: usize) -> Vec<String> {
    let key = key(typed);
    if key.is_empty() {
        return COMMON.map(String::from).into();
    }
    let mut names: Vec<String> = meanings(&key)
        .iter()
        .map(|zone| zone.name().into())
        .collect();
    for name in spelled_like(&key).take(count) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names.truncate(count);
    names
}

fn key(typed: &str) -> String {
    let short: String = typed.chars().take(MAX_INPUT_LENGTH).collect();
    let words: Vec<&str> = short.split_whitespace().collect();
    words.join("_").to_lowercase().replace(['−', '–'], "-")
}

fn meanings(key: &str) -> Vec<Zone> {
    let names = if let Some((_, zones)) = NICKNAMES.iter().find(|(names, _)| names.contains(&key)) {
        zones.to_vec()
    } else if let Some(zone) = Zone::named(key) {
        return vec![zone];
    } else if let Some(code) = country_code(key) {
        places()
            .filter(|place| place.country == code)
            .map(|place| place.zone)
            .collect()
    } else {
        places()
            .map(|place| place.zone)
            .filter(|zone| city(zone) == key)
            .collect()
    };
    names.into_iter().filter_map(Zone::named).collect()
}

/// Returns the minutes ahead of UTC in `GMT-5`, `UTC +2`, `+05:30`, `+0530` or `UTC+5.5`.
pub(super) fn offset_minutes(typed: &str) -> Option<i32> {
    let typed = typed.to_lowercase().replace('_', "");
    let signed = typed.trim_start_matches("utc").trim_start_matches("gmt");
    let (sign, digits) = match signed.split_at_checked(1)? {
        ("+", digits) => (1, digits),
        ("-", digits) => (-1, digits),
        _ => return None,
    };
    let (hours, minutes) = match digits.split_once([':', '.', ',']) {
        Some((hours, "5")) => (hours, "30"),
        Some(parts) => parts,
        None if digits.len() > 2 => digits.split_at_checked(digits.len() - 2)?,
        None => (digits, "0"),
    };
    let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    (minutes < 60).then(|| sign * (60 * i32::from(hours) + i32::from(minutes)))
}

struct Place {
    country: &'static str,
    zone: &'static str,
}

fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('\t').collect())
}

fn places() -> impl Iterator<Item = Place> {
    rows(PLACES).map(|row| Place {
        country: row[0],
        zone: row[2],
    })
}

fn country_code(name: &str) -> Option<&'static str> {
    rows(COUNTRIES)
        .find(|row| key(row[1]) == name)
        .map(|row| row[0])
}

fn city(zone: &str) -> String {
    zone.rsplit('/').next().unwrap_or_default().to_lowercase()
}

/// Returns every zone: those that contain `key` first, and then by similarity. Names such as
/// `Etc/GMT-5`, which is five hours ahead, are never offered.
fn spelled_like(key: &str) -> impl Iterator<Item = String> {
    let likeness = |zone: &str| {
        let name = zone.to_lowercase();
        let spelling = strsim::jaro_winkler(key, &city(zone))
            .max(strsim::normalized_damerau_levenshtein(key, &name));
        if name.contains(key) {
            spelling + 1.0
        } else {
            spelling
        }
    };
    let zones = places().map(|place| place.zone).chain(["UTC"]);
    let mut scored: Vec<(f64, &str)> = zones.map(|zone| (likeness(zone), zone)).collect();
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    scored.into_iter().map(|(_, zone)| zone.into())
}
