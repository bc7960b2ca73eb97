//! `mancala backup` and `mancala excuse`. Both are safe beside a running bot.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use chrono::{Datelike, NaiveDate};

use super::{Config, database};
use crate::store::StoreError;
use crate::store::file::{BackupSource, Overwrite};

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

pub fn excuse(config: &Config, typed: &str) -> Result<()> {
    // A short year would otherwise let 05-12-26 pass as the year 5.
    let date = NaiveDate::parse_from_str(typed.trim(), "%Y-%m-%d")
        .ok()
        .filter(|date| (2000..3000).contains(&date.year()))
        .ok_or_else(|| {
            anyhow!("that is not a date. Write it as YYYY-MM-DD, such as 2026-03-08.")
        })?;
    let path = config.database_path()?;
    if !path.exists() {
        return Err(database::error(&path, StoreError::Missing));
    }
    database::open(config)?
        .excuse(date)
        .map_err(|error| database::error(&path, error))?;
    Ok(writeln!(
        io::stdout(),
        "{date} is excused: it breaks no streak, and a win on it still counts."
    )?)
}
