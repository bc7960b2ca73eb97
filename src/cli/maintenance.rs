//! `mancala backup`, `restore`, `forget` and `excuse`. All but `restore` are safe beside a running
//! bot.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};
use chrono::{DateTime, Datelike, NaiveDate};

use super::{Config, database};
use crate::app::App;
use crate::game::{ServerId, Timestamp};
use crate::service::COPIES_KEPT_DAYS;
use crate::store::file::{BackupSource, FORMAT, Overwrite, Report};
use crate::store::{StoreError, file};

pub fn backup(config: &Config, target: &Path) -> Result<()> {
    let path = config.database_path()?;
    let original = BackupSource::open(&path).map_err(|error| database::error(&path, error))?;
    let copied = if target.exists() {
        Err(StoreError::TargetExists)
    } else {
        original.copy_to(target, Overwrite::Never)
    };
    let target = target.display();
    match copied {
        Ok(()) => Ok(writeln!(
            io::stdout(),
            "Copied {} to {target}, and checked the copy.",
            path.display()
        )?),
        Err(StoreError::TargetExists) => {
            bail!("{target} already exists, and was left as it is. Give the name of a new file.")
        }
        Err(StoreError::Unwritable(cause) | StoreError::Full(cause)) => {
            bail!(
                "cannot write the backup {target}: {cause}. Choose a folder that exists, can be written and has room."
            )
        }
        Err(error) => Err(database::error(&path, error)),
    }
}

pub fn restore(config: &Config, source: &Path) -> Result<()> {
    let path = config.database_path()?;
    let name = source.display();
    ensure!(
        source.is_file(),
        "{name} does not exist, or is not a file. Nothing was changed."
    );
    ensure!(
        source.canonicalize().ok() != path.canonicalize().ok(),
        "{name} is the database itself. Give a backup. Nothing was changed."
    );
    if let Err(error) = File::open(source) {
        bail!("cannot read {name}: {error}. Let this user read it. Nothing was changed.");
    }
    let restored = file::restore(source, &path, config.clock().sample().wall).map_err(|error| {
        anyhow!(
            "{}. Nothing was changed.",
            restore_error(source, &path, error)
        )
    })?;
    let mut lines = vec![format!(
        "Checked {name}, and restored it as {}, in format {}.",
        path.display(),
        restored.format
    )];
    lines.extend(describe(&restored.report));
    if let Some(old) = restored.set_aside {
        lines.push(format!(
            "The database that it replaced is now {}.",
            old.display()
        ));
    }
    if restored.format < FORMAT {
        lines.push(format!(
            "The copy keeps its older format until this release next opens it. Erasures are repeated and boards redrawn then, and a replaced database is deleted {COPIES_KEPT_DAYS} days later."
        ));
    }
    let printed = writeln!(io::stdout(), "{}", lines.join("\n"));
    if restored.format == FORMAT {
        // Opening it repeats the erasures.
        database::open(config).map_err(|error| {
            anyhow!("{error} The copy is in place, and the next start finishes the restore.")
        })?;
    }
    Ok(printed?)
}

/// Says what a restore turned back.
fn describe(report: &Report) -> Vec<String> {
    let utc = |time: Timestamp| {
        let time = DateTime::from_timestamp(time.0, 0).unwrap_or_default();
        time.format("%Y-%m-%d %H:%M UTC")
    };
    let mut lines = vec![
        "It turned back all that happened after the copy was made, including admins' settings and bans, mancala forget and mancala excuse.".to_owned(),
    ];
    if let Some(time) = report.last_played {
        lines.push(format!("  The copy's latest game: {}", utc(time)));
    }
    if let Some(games) = &report.games {
        lines.push(format!("  Games that are gone: {}", games.lost));
        lines.push(format!(
            "  Games back at another position: {}",
            games.changed
        ));
    }
    lines.push(match report.erasures {
        Some(count) => format!("  Members whose erasure is repeated: {count}"),
        None => "  Erasures since the copy cannot be repeated: the database that knew of them is missing or damaged.".into(),
    });
    if report.predates_erasures && report.erasures.is_some() {
        lines.push("  Erasures are remembered for 30 days, and only since 0.3.0. The copy is older, so a member who erased their data before that may be back.".into());
    }
    lines.push("  Every sign-in to the live board has ended.".into());
    for tournament in &report.tournaments {
        lines.push(format!(
            "The {}{} of {} in server {} will run again, from where the copy left it. An admin there can call it off in /mancala tournament.",
            tournament.format,
            tournament.name.as_ref().map(|name| format!(" {name:?}")).unwrap_or_default(),
            utc(tournament.starts_at),
            tournament.server
        ));
    }
    lines
}

fn restore_error(source: &Path, path: &Path, error: StoreError) -> String {
    let name = source.display();
    let cause = match error {
        StoreError::InUse => return "the bot is running. Stop it first".into(),
        StoreError::BadCopy(cause) => match *cause {
            StoreError::Corrupt(cause) => {
                return format!(
                    "{name} is damaged, or not a database ({cause}). Try an earlier backup"
                );
            }
            StoreError::Foreign => return format!("{name} is another program's database"),
            StoreError::Newer { found, known } => {
                return format!(
                    "{name} is from a newer release (format {found}; this release reads up to {known}). Upgrade mancala first"
                );
            }
            cause => cause,
        },
        cause => cause,
    };
    format!("cannot replace the database {}: {cause}", path.display())
}

pub fn forget(config: &Config, typed: &str, confirmed: bool) -> Result<()> {
    let cure = "With Developer Mode on, right-click the server and choose Copy Server ID";
    let server = typed
        .trim()
        .parse()
        .ok()
        .filter(|&id| id != 0)
        .map(ServerId)
        .ok_or_else(|| anyhow!("that is not a server's id. {cure}."))?;
    let (app, path) = open_existing(config)?;
    let data = app
        .server_data(server)
        .map_err(|error| database::error(&path, error))?;
    let mut out = io::stdout();
    if data.is_empty() {
        return Ok(writeln!(out, "Nothing is stored for server {server}.")?);
    }
    if confirmed {
        app.forget_server(server)
            .map_err(|error| database::error(&path, error))?;
    }
    writeln!(
        out,
        "{} this data of server {server}:",
        if confirmed {
            "Deleted"
        } else {
            "With --yes, this would delete"
        }
    )?;
    for (what, count) in data {
        writeln!(out, "  {what}: {count}")?;
    }
    Ok(writeln!(
        out,
        "Members keep their own games, records and streaks."
    )?)
}

fn open_existing(config: &Config) -> Result<(Arc<App>, PathBuf)> {
    let path = config.database_path()?;
    if !path.exists() {
        return Err(database::error(&path, StoreError::Missing));
    }
    Ok((database::open(config)?, path))
}

pub fn excuse(config: &Config, typed: &str) -> Result<()> {
    // A short year would otherwise let 05-12-26 pass as the year 5.
    let date = NaiveDate::parse_from_str(typed.trim(), "%Y-%m-%d")
        .ok()
        .filter(|date| (2000..3000).contains(&date.year()))
        .ok_or_else(|| {
            anyhow!("that is not a date. Write it as YYYY-MM-DD, such as 2026-03-08.")
        })?;
    let (app, path) = open_existing(config)?;
    app.excuse(date)
        .map_err(|error| database::error(&path, error))?;
    Ok(writeln!(
        io::stdout(),
        "{date} is excused: it breaks no streak, and a win on it still counts."
    )?)
}
