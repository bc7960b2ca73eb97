//! Opening the database for a command.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail};

use super::Config;
use crate::app::{App, Seeds};
use crate::service;
use crate::store::file::{self, FORMAT, InstanceLock};
use crate::store::{Store, StoreError};

pub fn error(path: &Path, error: StoreError) -> anyhow::Error {
    anyhow!("cannot use the database {}: {error}.", path.display())
}

/// Opens the database for the bot, which holds the instance lock and logs any upgrade.
pub fn open_locked(config: &Config, lock: &InstanceLock) -> Result<Arc<App>> {
    let path = config.database_path()?;
    if let Some(format) = older_format(&path)? {
        tracing::info!("{}", upgrade_notice(&path, format));
        file::upgrade(&path, lock).map_err(|cause| upgrade_error(&path, cause))?;
    }
    let app = open_current(config, &path)?;
    for notice in service::expire_copies(&app, &path) {
        tracing::info!("{notice}");
    }
    Ok(app)
}

/// Opens the database for a command that may run beside the bot.
pub fn open(config: &Config) -> Result<Arc<App>> {
    let path = config.database_path()?;
    let _lock = file::lock_open(&path).map_err(|cause| error(&path, cause))?;
    if let Some(format) = older_format(&path)? {
        let lock = file::lock_instance(&path).map_err(|cause| upgrade_error(&path, cause))?;
        writeln!(io::stderr(), "{}", upgrade_notice(&path, format))?;
        file::upgrade(&path, &lock).map_err(|cause| upgrade_error(&path, cause))?;
    }
    let app = open_current(config, &path)?;
    for notice in service::expire_copies(&app, &path) {
        writeln!(io::stderr(), "{notice}")?;
    }
    Ok(app)
}

/// Proves that backups can be written to `BACKUP_DIR`, or that it can be made.
pub fn try_backup_dir(folder: &Path) -> Result<(), StoreError> {
    let existing = folder.ancestors().find(|folder| folder.exists());
    file::try_writing_in(existing.unwrap_or(Path::new(".")))
}

/// Refuses a `BACKUP_DIR` that would never get a backup. A full disk may mend, so it stops no game.
pub fn require_backup_dir(folder: &Path) -> Result<()> {
    if let Err(StoreError::Unwritable(cause)) = try_backup_dir(folder) {
        bail!(
            "BACKUP_DIR {} cannot be written: {cause}. Choose a folder that this user may write to. Under systemd, the unit's ReadWritePaths must cover it too.",
            folder.display()
        );
    }
    Ok(())
}

fn open_current(config: &Config, path: &Path) -> Result<Arc<App>> {
    let daily_start = config.daily_start()?;
    let store = Store::open(path).map_err(|cause| error(path, cause))?;
    let app = App::new(store, config.clock(), Seeds::Unpredictable, daily_start);
    app.finish_restore().map_err(|cause| error(path, cause))?;
    Ok(app)
}

fn older_format(path: &Path) -> Result<Option<u32>> {
    let format = file::format(path).map_err(|cause| error(path, cause))?;
    Ok((1..FORMAT).contains(&format).then_some(format))
}

fn upgrade_notice(path: &Path, format: u32) -> String {
    format!(
        "upgrading the database from format {format} to {FORMAT}. A copy of it as it is now is kept as {}",
        file::copy_of_format(path, format).display()
    )
}

fn upgrade_error(path: &Path, cause: StoreError) -> anyhow::Error {
    anyhow!(
        "cannot upgrade the database {}, which is as it was: {cause}.",
        path.display()
    )
}
