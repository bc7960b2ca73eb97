//! A daily backup of the database.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use chrono::NaiveDate;
use tokio::time::Instant;

use super::Service;
use crate::game::Zone;
use crate::store::StoreResult;
use crate::store::file::{BackupSource, Overwrite};
use crate::timing;

const KEPT: usize = 7;
const FILE_NAME: &str = "mancala-%Y-%m-%d.db";
const RETRY_AFTER: Duration = Duration::from_secs(3600);

impl Service {
    /// Starts making one backup of `database` in `folder` for each UTC date.
    pub fn start_backups(self: &Arc<Service>, database: PathBuf, folder: PathBuf) {
        self.spawn(run(self.clone(), database, folder));
    }
}

async fn run(service: Arc<Service>, database: PathBuf, folder: PathBuf) {
    let mut last_attempt: Option<(NaiveDate, Instant)> = None;
    while service
        .sleep_unless_stopping(timing::BACKUP_POLL.get())
        .await
    {
        let today = Zone::utc().date_at(service.app.now());
        let is_too_soon =
            last_attempt.is_some_and(|(date, at)| date == today && at.elapsed() < RETRY_AFTER);
        if is_too_soon || !service.app.health().clock_is_steady() {
            continue;
        }
        last_attempt = Some((today, Instant::now()));
        let target = folder.join(today.format(FILE_NAME).to_string());
        if target.is_file() {
            continue;
        }
        let (database, folder, path) = (database.clone(), folder.clone(), target.clone());
        match service
            .blocking(move || back_up(&database, &folder, &path))
            .await
        {
            Ok(Ok(())) => {
                service.metrics.backups.inc();
                tracing::info!("backed up to {}", target.display());
            }
            Ok(Err(error)) => {
                service.metrics.backup_errors.inc();
                tracing::error!(
                    "the daily backup to {} failed, and older ones were kept. Check BACKUP_DIR: {error}",
                    target.display()
                );
            }
            Err(_) => {
                service.metrics.backup_errors.inc();
            }
        }
    }
}

/// Older backups are deleted only once the new one has been made and checked.
fn back_up(database: &Path, folder: &Path, target: &Path) -> StoreResult {
    fs::create_dir_all(folder)?;
    BackupSource::open(database)?.copy_to(target, Overwrite::Never)?;
    for old in daily_backups(folder)?
        .iter()
        .filter(|&path| path != target)
        .rev()
        .skip(KEPT - 1)
    {
        fs::remove_file(old)?;
    }
    Ok(())
}

/// Returns the daily backups in a folder, oldest first. Files with any other name are the host's
/// own.
fn daily_backups(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut backups = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if NaiveDate::parse_from_str(&entry.file_name().to_string_lossy(), FILE_NAME).is_ok() {
            backups.push(entry.path());
        }
    }
    backups.sort();
    Ok(backups)
}
