//! Settings. Each is checked only when a command needs it, and no error quotes a value, which might
//! be the token.

use std::collections::{BTreeMap, HashMap};
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tracing::level_filters::LevelFilter;

use super::args::Flags;
use super::env_file::{self, EnvFile};
use crate::app::TimeSource;
use crate::discord::{Credentials, Token};
use crate::game::duel::DailyStart;
use crate::store::file;
use crate::timing::Speedup;
use crate::web::PublicUrl;

const NO_TOKEN: &str = "DISCORD_TOKEN is not set. To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. At a terminal, run mancala setup. Or in a file named .env in this folder, write DISCORD_TOKEN= and paste it after the sign.
To play right now with no token, run: mancala web, or mancala play (from the source: cargo run --release -- web)";

/// The settings that have no flag.
const TEST_SETTINGS: [&str; 2] = ["MANCALA_CLOCK_FILE", "MANCALA_SPEEDUP"];
/// A name this near to a setting's is a typo. One further off may be another program's.
const MAX_TYPO_DISTANCE: usize = 2;
const MAX_CONTACT_LENGTH: usize = 100;

pub struct Config {
    values: HashMap<String, String>,
    /// Lines of `.env` that are almost certainly a setting spelled wrongly.
    pub misspellings: Vec<String>,
    /// Other oddities, which may be meant.
    pub notes: Vec<String>,
}

impl Config {
    pub fn load(flags: Flags) -> Result<Config> {
        let mut flags: BTreeMap<String, Option<String>> =
            serde_json::from_value(serde_json::to_value(flags)?)?;
        flags.extend(TEST_SETTINGS.map(|name| (name.into(), None)));
        let names: Vec<&str> = flags.keys().map(String::as_str).collect();
        let EnvFile {
            entries: file,
            mut notes,
        } = env_file::read(Path::new(".env"), &names)?;
        let mut misspellings = Vec::new();
        for entry in &file {
            if let Some((near, distance)) = nearest_setting(&entry.name, &names) {
                let list = if distance <= MAX_TYPO_DISTANCE {
                    &mut misspellings
                } else {
                    &mut notes
                };
                list.push(format!(
                    "line {} of .env sets nothing. Did you mean {near}?",
                    entry.line
                ));
            }
        }

        let mut values = HashMap::new();
        for (name, flag) in flags {
            // Docker's --env-file passes quotes on as part of the value.
            let variable = std::env::var_os(&name)
                .map(|value| env_file::unquote(value.to_string_lossy().trim()).to_owned());
            let in_file = file
                .iter()
                .rev()
                .filter(|entry| entry.name == name)
                .map(|entry| entry.value.clone());
            let mut candidates = flag.into_iter().chain(variable).chain(in_file);
            if let Some(value) = candidates.find(|value| is_set(&name, value.trim())) {
                ensure!(
                    !value.contains(char::REPLACEMENT_CHARACTER),
                    "the value of {name} is not UTF-8 text. If it is in .env, save that file as UTF-8."
                );
                values.insert(name, value);
            }
        }
        let mut config = Config {
            values,
            misspellings,
            notes,
        };
        if let Some(oddity) = config.get("DATABASE_PATH").and_then(path_oddity)
            && config.database_path().is_ok()
        {
            config.notes.push(format!(
                "DATABASE_PATH {oddity}. A database of that name exists, so it is used."
            ));
        }
        Ok(config)
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(|value| value.trim())
    }

    /// Like [`Config::get`], for a setting that can be switched off.
    fn unless_off(&self, name: &str) -> Option<&str> {
        self.get(name)
            .filter(|value| !value.eq_ignore_ascii_case("off"))
    }

    fn parsed<T>(
        &self,
        name: &str,
        wanted: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        self.get(name)
            .map(|value| parse(value).ok_or_else(|| anyhow!("{name} must be {wanted}.")))
            .transpose()
    }

    pub fn database_path(&self) -> Result<PathBuf> {
        let value = self.get("DATABASE_PATH").unwrap_or("mancala.db");
        // SQLite gives these meanings of its own, and would not use the file of that name.
        ensure!(
            value != ":memory:" && !value.starts_with("file:"),
            "DATABASE_PATH must be the plain path of a file, not :memory: or a file: URI."
        );
        let path = expand_home("DATABASE_PATH", value)?;
        if let Some(oddity) = path_oddity(value) {
            ensure!(
                file::format(&path).is_ok_and(|format| format > 0),
                "DATABASE_PATH {oddity}, and would make a new, empty database. Give the plain path of a file."
            );
        }
        Ok(path)
    }

    pub fn backup_dir(&self) -> Result<Option<PathBuf>> {
        let Some(value) = self.unless_off("BACKUP_DIR") else {
            return Ok(None);
        };
        if let Some(oddity) = path_oddity(value) {
            bail!("BACKUP_DIR {oddity}. Give the plain path of a folder.");
        }
        expand_home("BACKUP_DIR", value).map(Some)
    }

    pub fn contact(&self) -> Result<Option<String>> {
        let is_valid = |value: &str| {
            value.chars().count() <= MAX_CONTACT_LENGTH && !value.contains(char::is_control)
        };
        self.parsed(
            "CONTACT",
            &format!("one line of at most {MAX_CONTACT_LENGTH} characters"),
            |value| is_valid(value).then(|| value.into()),
        )
    }

    /// Returns the log level. Other Rust programs read `RUST_LOG` too, so directives for their
    /// modules are ignored.
    pub fn log_level(&self) -> Result<LevelFilter> {
        let parse = |value: &str| {
            let mut level = LevelFilter::INFO;
            for directive in value
                .split(',')
                .map(str::trim)
                .filter(|directive| !directive.is_empty())
            {
                match directive.split_once('=') {
                    Some(("mancala" | "mancala_bot", ours)) => return ours.parse().ok(),
                    Some(_) => {}
                    None => level = directive.parse().unwrap_or(level),
                }
            }
            Some(level)
        };
        Ok(self
            .parsed("RUST_LOG", "off, error, warn, info or debug", parse)?
            .unwrap_or(LevelFilter::INFO))
    }

    pub fn clock(&self) -> TimeSource {
        self.get("MANCALA_CLOCK_FILE")
            .map_or(TimeSource::System, |path| TimeSource::File(path.into()))
    }

    pub fn speedup(&self) -> Result<Option<Speedup>> {
        self.parsed(
            "MANCALA_SPEEDUP",
            "two whole numbers, such as 10 1",
            Speedup::parse,
        )
    }

    pub fn daily_start(&self) -> Result<DailyStart> {
        let start = self.parsed(
            "DAILY_START",
            "fair, classic or shuffled",
            DailyStart::named,
        )?;
        Ok(start.unwrap_or(DailyStart::Fair))
    }

    pub fn guild(&self) -> Result<Option<u64>> {
        let wanted = "a server's id, in digits (with Developer Mode on, right-click the server and choose Copy Server ID)";
        self.parsed("DISCORD_GUILD_ID", wanted, |value| {
            value.parse().ok().filter(|&id| id != 0)
        })
    }

    pub fn presses_per_minute(&self) -> Result<u32> {
        let wanted = "a whole number, or 0 for no limit";
        let limit = self.parsed("PRESSES_PER_MINUTE", wanted, |value| value.parse().ok())?;
        Ok(limit.unwrap_or(120))
    }

    pub fn metrics_addr(&self) -> Result<Option<SocketAddr>> {
        self.address("METRICS_ADDR", "127.0.0.1:8642")
    }

    /// Returns where the live board listens and where members reach it, or `None` if it is off.
    pub fn web(&self) -> Result<Option<(SocketAddr, PublicUrl)>> {
        let Some(value) = self.unless_off("WEB_URL") else {
            return Ok(None);
        };
        let url = PublicUrl::parse(value).context(
            "WEB_URL must be an address that starts with https:// and has no ? or #, such as https://mancala.example.org.",
        )?;
        let Some(address) = self.address("WEB_ADDR", "127.0.0.1:8644")? else {
            bail!(
                "WEB_URL is set, so WEB_ADDR must say where your proxy finds the bot, such as 127.0.0.1:8644."
            );
        };
        Ok(Some((address, url)))
    }

    pub fn has_web_addr(&self) -> bool {
        self.unless_off("WEB_ADDR").is_some()
    }

    fn address(&self, name: &str, example: &str) -> Result<Option<SocketAddr>> {
        if self.unless_off(name).is_none() {
            return Ok(None);
        }
        let wanted = format!("an address and a port, such as {example}");
        self.parsed(name, &wanted, |value| value.to_socket_addrs().ok()?.next())
    }

    pub fn credentials(&self) -> Result<Credentials> {
        Ok(Credentials {
            token: self.token()?,
            api_url: self.api_url()?,
        })
    }

    pub fn api_url(&self) -> Result<Option<String>> {
        let parse = |value: &str| {
            let is_web = reqwest::Url::parse(value)
                .is_ok_and(|url| matches!(url.scheme(), "http" | "https"));
            is_web.then(|| {
                value
                    .trim_end_matches('/')
                    .trim_end_matches("/v10")
                    .trim_end_matches("/api")
                    .to_owned()
            })
        };
        self.parsed(
            "DISCORD_API_URL",
            "a URL that starts with http:// or https://",
            parse,
        )
    }

    pub fn has_token(&self) -> bool {
        self.get("DISCORD_TOKEN").is_some()
    }

    pub fn set_token(&mut self, token: &str) {
        self.values.insert("DISCORD_TOKEN".into(), token.into());
    }

    pub fn token(&self) -> Result<Token> {
        let Some(pasted) = self.get("DISCORD_TOKEN") else {
            let misnamed = if Path::new(".env.txt").exists() {
                "\nThere is a .env.txt here: rename it to .env."
            } else {
                ""
            };
            bail!("{NO_TOKEN}{misnamed}");
        };
        read_token(pasted).context("DISCORD_TOKEN has a space or a stray character in it. Copy it again from the Bot page of the developer portal.")
    }
}

/// Reads a token as it was pasted: with quotes round it, or after `Bot ` or the setting's name.
pub fn read_token(pasted: &str) -> Option<Token> {
    let pasted = pasted
        .trim_matches(env_file::is_blank)
        .trim_start_matches("DISCORD_TOKEN=");
    let pasted = env_file::unquote(pasted).trim();
    let token = match pasted.split_once(char::is_whitespace) {
        Some((prefix, token)) if prefix.eq_ignore_ascii_case("bot") => {
            env_file::unquote(token.trim())
        }
        _ => pasted,
    };
    let is_plain = !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic());
    is_plain.then(|| Token(token.into()))
}

/// Returns false for a value that is empty or only a comment, which Docker's `--env-file` passes on.
fn is_set(name: &str, value: &str) -> bool {
    // A contact may be a channel, such as #support.
    let comment = if name == "CONTACT" { "# " } else { "#" };
    !value.is_empty() && !value.starts_with(comment)
}

/// Returns the setting that an unknown name resembles, and its edit distance.
fn nearest_setting<'a>(name: &str, settings: &[&'a str]) -> Option<(&'a str, usize)> {
    let distances = settings
        .iter()
        .map(|&setting| (setting, strsim::damerau_levenshtein(setting, name)));
    let near = distances.filter(|&(setting, distance)| {
        distance <= (setting.len() / 3).min(4) || setting.ends_with(name)
    });
    near.min_by_key(|&(_, distance)| distance)
        .filter(|&(_, distance)| distance > 0)
}

/// Returns what makes a path look like a mistake, if anything does.
fn path_oddity(value: &str) -> Option<&'static str> {
    if value.contains(" #") || value.contains("\t#") {
        Some("ends in a # comment, which Docker's --env-file keeps as part of the value")
    } else if value.to_lowercase().starts_with("sqlite:") || value.contains("://") {
        Some("is a URL")
    } else {
        None
    }
}

/// Expands a leading `~`, since no shell reads `.env`.
fn expand_home(name: &str, value: &str) -> Result<PathBuf> {
    let Ok(under_home) = Path::new(value).strip_prefix("~") else {
        return Ok(value.into());
    };
    let home = std::env::home_dir().ok_or_else(|| {
        anyhow!("{name} starts with ~, but this user has no home folder. Write the whole path.")
    })?;
    Ok(home.join(under_home))
}
