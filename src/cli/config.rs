//! Settings. Each is checked only when a command needs it, and no error quotes a value, which might
//! be the token.

use std::collections::HashMap;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use tracing::level_filters::LevelFilter;

use super::args::Flags;
use super::env_file;
use crate::app::TimeSource;
use crate::discord::{Credentials, Token};
use crate::game::duel::DailyStart;

const NO_TOKEN: &str = "DISCORD_TOKEN is not set. To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. In a file named .env in this folder, write DISCORD_TOKEN= and paste it after the sign.
To play right now with no token, run: mancala play (from the source: cargo run --release -- play)";

pub struct Config {
    values: HashMap<&'static str, String>,
    /// Lines of `.env` that look like a setting spelled wrongly.
    pub warnings: Vec<String>,
}

impl Config {
    pub fn load(flags: Flags) -> Result<Config> {
        let file = env_file::read(Path::new(".env"))?;
        let flags = [
            ("DISCORD_TOKEN", flags.discord_token),
            ("DATABASE_PATH", flags.database_path),
            ("DISCORD_API_URL", flags.discord_api_url),
            ("DISCORD_GUILD_ID", flags.discord_guild_id),
            ("DAILY_START", flags.daily_start),
            ("PRESSES_PER_MINUTE", flags.presses_per_minute),
            ("METRICS_ADDR", flags.metrics_addr),
            ("RUST_LOG", flags.rust_log),
            ("MANCALA_CLOCK_FILE", None),
        ];
        let names: Vec<&str> = flags.iter().map(|(name, _)| *name).collect();
        let warnings = file
            .iter()
            .filter_map(|entry| misspelling(entry, &names))
            .collect();

        let mut values = HashMap::new();
        for (name, flag) in flags {
            // Docker's --env-file passes quotes on as part of the value.
            let variable = std::env::var_os(name)
                .map(|value| env_file::unquote(value.to_string_lossy().trim()).to_owned());
            let in_file = file
                .iter()
                .rev()
                .filter(|entry| entry.name == name)
                .map(|entry| entry.value.clone());
            let mut candidates = flag.into_iter().chain(variable).chain(in_file);
            if let Some(value) = candidates.find(|value| !value.trim().is_empty()) {
                ensure!(
                    !value.contains(char::REPLACEMENT_CHARACTER),
                    "the value of {name} is not UTF-8 text. If it is in .env, save that file as UTF-8."
                );
                values.insert(name, value);
            }
        }
        Ok(Config { values, warnings })
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(|value| value.trim())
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
        // Expand `~` here, since no shell reads .env.
        let Ok(under_home) = Path::new(value).strip_prefix("~") else {
            return Ok(value.into());
        };
        match std::env::home_dir() {
            Some(home) => Ok(home.join(under_home)),
            None => bail!(
                "DATABASE_PATH starts with ~, but this user has no home folder. Write the whole path."
            ),
        }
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

    /// Returns `DAILY_START`, or `None` to use the database's default.
    pub fn daily_start(&self) -> Result<Option<DailyStart>> {
        self.parsed(
            "DAILY_START",
            "fair, classic or shuffled",
            DailyStart::named,
        )
    }

    pub fn guild(&self) -> Result<Option<u64>> {
        let wanted = "a server's id, in digits (with Developer Mode on, right-click the server and choose Copy Server ID)";
        self.parsed("DISCORD_GUILD_ID", wanted, |value| {
            value.parse().ok().filter(|&id| id != 0)
        })
    }

    pub fn presses_per_minute(&self) -> Result<u32> {
        Ok(self
            .parsed(
                "PRESSES_PER_MINUTE",
                "a whole number, or 0 for no limit",
                |value| value.parse().ok(),
            )?
            .unwrap_or(120))
    }

    pub fn metrics_addr(&self) -> Result<Option<SocketAddr>> {
        let parse = |value: &str| {
            if value.eq_ignore_ascii_case("off") {
                Some(None)
            } else {
                value.to_socket_addrs().ok()?.next().map(Some)
            }
        };
        Ok(self
            .parsed(
                "METRICS_ADDR",
                "an address and a port, such as 127.0.0.1:9100",
                parse,
            )?
            .flatten())
    }

    pub fn credentials(&self) -> Result<Credentials> {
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
        Ok(Credentials {
            token: self.token()?,
            api_url: self.parsed(
                "DISCORD_API_URL",
                "a URL that starts with http:// or https://",
                parse,
            )?,
        })
    }

    fn token(&self) -> Result<Token> {
        let Some(pasted) = self.get("DISCORD_TOKEN") else {
            let misnamed = if Path::new(".env.txt").exists() {
                "\nThere is a .env.txt here: rename it to .env."
            } else {
                ""
            };
            bail!("{NO_TOKEN}{misnamed}");
        };
        let token = match pasted.split_once(char::is_whitespace) {
            Some((prefix, token)) if prefix.eq_ignore_ascii_case("bot") => token.trim(),
            _ => pasted,
        };
        if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            bail!(
                "DISCORD_TOKEN has a space or a stray character in it. Copy it again from the Bot page of the developer portal."
            );
        }
        Ok(Token(token.into()))
    }
}

fn misspelling(entry: &env_file::Entry, names: &[&str]) -> Option<String> {
    if names.contains(&entry.name.as_str()) {
        return None;
    }
    let is_near = |name: &str| {
        strsim::damerau_levenshtein(name, &entry.name) <= (name.len() / 3).min(4)
            || name.ends_with(&entry.name)
    };
    let near = names.iter().find(|name| is_near(name))?;
    Some(format!(
        "line {} of .env sets nothing. Did you mean {near}?",
        entry.line
    ))
}
