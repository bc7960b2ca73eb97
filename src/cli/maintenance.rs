//! `mancala backup`, `restore`, `forget` and `excuse`. All but `restore` are safe beside a running
//! bot.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};
use chrono::{Datelike, NaiveDate};

use super::{Config, database};
use crate::app::App;
use crate::game::ServerId;
use crate::store::file::{BackupSource, Overwrite};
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
    let lock = file::lock_instance(&path).map_err(|error| match error {
        StoreError::InUse => anyhow!("the bot is running. Stop it first. Nothing was changed."),
        error => database::error(&path, error),
    })?;
    let restored =
        file::restore(source, &path, &lock).map_err(|error| restore_error(source, &path, error))?;
    let mut out = io::stdout();
    writeln!(
        out,
        "Checked {name}, and restored it as {}, in format {}.",
        path.display(),
        restored.format
    )?;
    if let Some(old) = restored.set_aside {
        writeln!(
            out,
            "The database that it replaced is now {}. Erasing does not reach that, so delete it once you no longer need it.",
            old.display()
        )?;
    }
    Ok(())
}

fn restore_error(source: &Path, path: &Path, error: StoreError) -> anyhow::Error {
    let name = source.display();
    let problem = match error {
        StoreError::Corrupt(cause) => {
            format!("is damaged, or not a database ({cause}). Try an earlier backup")
        }
        StoreError::Foreign => "is another program's database".to_owned(),
        StoreError::Newer { found, known } => format!(
            "is from a newer release (format {found}; this release reads up to {known}). Upgrade mancala first"
        ),
        error => return anyhow!("cannot restore {name} as {}: {error}.", path.display()),
    };
    anyhow!("{name} {problem}. Nothing was changed.")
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
