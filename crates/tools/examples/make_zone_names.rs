//! Writes `assets/zones/names.tsv`: the names of countries and of zones' cities in our languages.
//!
//! Its argument is a folder that holds the packages `cldr-bcp47`, `cldr-dates-full` and
//! `cldr-localenames-full` from <https://github.com/unicode-org/cldr-json>.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use mancala_bot::unstable::game::time::words::place_key;
use mancala_tools::repository_path;
use serde_json::Value;

/// CLDR's `pt` is Brazil's.
const LOCALES: [&str; 9] = ["de", "en", "es", "es-419", "fr", "id", "pt", "ru", "tr"];
const HEADER: &str =
    "# From the Unicode CLDR, under UNICODE-LICENSE.txt. Written by the tool make_zone_names.\n";

fn read(folder: &Path, file: &str) -> Result<Value> {
    let text = std::fs::read_to_string(folder.join(file)).with_context(|| file.to_owned())?;
    Ok(serde_json::from_str(&text)?)
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn main() -> Result<()> {
    let folder = PathBuf::from(
        std::env::args()
            .nth(1)
            .context("give the folder of CLDR's packages")?,
    );
    let ids = read(&folder, "cldr-bcp47/bcp47/timezone.json")?;
    let (mut countries, mut cities) = (BTreeMap::new(), BTreeMap::new());
    let add = |table: &mut BTreeMap<String, BTreeSet<String>>, id: &str, name: &str| {
        table.entry(id.into()).or_default().insert(place_key(name));
    };

    for locale in LOCALES {
        let file = read(
            &folder,
            &format!("cldr-localenames-full/main/{locale}/territories.json"),
        )?;
        for (key, name) in entries(&file["main"][locale]["localeDisplayNames"]["territories"]) {
            // A key is a code such as `GB`, `GB-alt-short` or, for a continent, `150`.
            let code = key.split('-').next().unwrap_or_default();
            if code.len() == 2 {
                add(
                    &mut countries,
                    code,
                    name.as_str().context("a country's name")?,
                );
            }
        }

        let file = read(
            &folder,
            &format!("cldr-dates-full/main/{locale}/timeZoneNames.json"),
        )?;
        let zones = &file["main"][locale]["dates"]["timeZoneNames"]["zone"];
        for (_, id) in entries(&ids["keyword"]["u"]["tz"]) {
            // CLDR keeps a zone's oldest name, such as `Asia/Calcutta`.
            let Some(oldest) = id["_alias"].as_str().and_then(|all| all.split(' ').next()) else {
                continue;
            };
            let zone = id["_iana"].as_str().unwrap_or(oldest);
            let own_city = place_key(zone.rsplit('/').next().unwrap_or_default());
            let city = zones
                .pointer(&format!("/{oldest}/exemplarCity"))
                .and_then(Value::as_str);
            if let Some(city) = city.filter(|city| place_key(city) != own_city) {
                add(&mut cities, zone, city);
            }
        }
    }

    let mut table = HEADER.to_owned();
    for (id, names) in countries.into_iter().chain(cities) {
        table += &format!("{id}\t{}\n", Vec::from_iter(names).join("\t"));
    }
    Ok(std::fs::write(
        repository_path("assets/zones/names.tsv"),
        table,
    )?)
}
