//! The names that people give to countries, cities and time zones.

use std::sync::LazyLock;

use super::Zone;
use crate::game::time::words::place_key;

/// Each zone's country, from the IANA time zone database.
const ZONES: &str = include_str!("../../../../assets/zones/zone.tab");
/// A country's code or a zone on each line, then its names from CLDR.
const NAMES: &str = include_str!("../../../../assets/zones/names.tsv");
/// Zones on each line, likeliest first, then the abbreviations and other names that stand for them.
const NICKNAMES: &str = include_str!("../../../../assets/zones/nicknames.tsv");

/// The zones that come first in countries with several, most populous first.
const MOST_POPULOUS: &str = "
    America/New_York America/Chicago America/Los_Angeles America/Denver
    America/Toronto America/Vancouver America/Edmonton America/Winnipeg
    America/Sao_Paulo America/Manaus America/Rio_Branco
    Australia/Sydney Australia/Brisbane Australia/Perth Australia/Adelaide
    Europe/Moscow Asia/Yekaterinburg Asia/Novosibirsk Europe/Samara
    Europe/Kyiv Asia/Tashkent Asia/Ulaanbaatar";

/// Every name of a country, a city or a zone, as a [`place_key`], with its zone. Countries come
/// first.
static PLACES: LazyLock<Vec<(String, &str)>> = LazyLock::new(|| {
    let mut zones: Vec<(&str, &str)> = rows(ZONES).map(|row| (row[0], row[2])).collect();
    zones.sort_by_cached_key(|&(_, zone)| {
        let rank = MOST_POPULOUS
            .split_whitespace()
            .position(|listed| listed == zone);
        rank.unwrap_or(usize::MAX)
    });
    let mut places = Vec::new();
    for row in rows(NAMES) {
        for &(_, zone) in zones
            .iter()
            .filter(|&&(country, zone)| [country, zone].contains(&row[0]))
        {
            places.extend(row[1..].iter().map(|&name| (name.into(), zone)));
        }
    }
    for (_, zone) in zones {
        let city = zone.rsplit('/').next().unwrap_or_default();
        places.extend([(place_key(city), zone), (place_key(zone), zone)]);
    }
    places
});

fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('\t').collect())
}

/// Returns the zones that an abbreviation or an informal name stands for.
pub fn nicknamed(key: &str) -> Vec<Zone> {
    rows(NICKNAMES)
        .filter(|row| row[1..].contains(&key))
        .flat_map(|row| row[0].split(' '))
        .filter_map(Zone::named)
        .collect()
}

/// Returns the zones of each place that has a name which `is_wanted`, with repeats.
pub fn matching(is_wanted: impl Fn(&str) -> bool) -> Vec<Zone> {
    PLACES
        .iter()
        .filter(|(name, _)| is_wanted(name))
        .filter_map(|(_, zone)| Zone::named(zone))
        .collect()
}
