//! Opening the database for a command.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::Config;
use crate::app::{App, Seeds};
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
    open_current(config, &path)
}

/// Opens the database for a command that may run beside the bot.
pub fn open(config: &Config) -> Result<Arc<App>> {
    let path = config.database_path()?;
    if let Some(format) = older_format(&path)? {
        let lock = file::lock_instance(&path).map_err(|cause| upgrade_error(&path, cause))?;
        writeln!(io::stderr(), "{}", upgrade_notice(&path, format))?;
        file::upgrade(&path, &lock).map_err(|cause| upgrade_error(&path, cause))?;
    }
    open_current(config, &path)
}

fn open_current(config: &Config, path: &Path) -> Result<Arc<App>> {
    let daily_start = config.daily_start()?;
    let store = Store::open(path).map_err(|cause| error(path, cause))?;
    Ok(App::new(
        store,
        config.clock(),
        Seeds::Unpredictable,
        daily_start,
    ))
}

fn older_format(path: &Path) -> Result<Option<u32>> {
    let format = file::format(path).map_err(|cause| error(path, cause))?;
    Ok((1..FORMAT).contains(&format).then_some(format))
}

fn upgrade_notice(path: &Path, format: u32) -> String {
    format!(
        "upgrading the database from format {format} to {FORMAT}. A copy of it as it is now is kept as {}: delete that once you are sure that you will not go back",
        file::copy_of_format(path, format).display()
    )
}

fn upgrade_error(path: &Path, cause: StoreError) -> anyhow::Error {
    anyhow!(
        "cannot upgrade the database {}, which is as it was: {cause}.",
        path.display()
    )
}
