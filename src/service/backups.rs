//! The daily backup, and deleting each copy that the bot has made once it is old.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};
use std::{fs, io};

use chrono::{NaiveDate, TimeDelta};
use tokio::time::Instant;

use super::Service;
use crate::app::App;
use crate::game::{Timestamp, Zone};
use crate::store::StoreResult;
use crate::store::file::{self, BackupSource, KEPT_COPIES_NOTE, Overwrite};
use crate::timing;

const BACKUPS_KEPT_FOR: TimeDelta = TimeDelta::days(7);
/// The days for which the copy from an upgrade or a restore is kept.
pub const COPIES_KEPT_DAYS: i64 = 14;
const FILE_NAME: &str = "mancala-%Y-%m-%d.db";
const RETRY_AFTER: Duration = Duration::from_secs(3600);

impl Service {
    /// Starts deleting the old copies beside `database`, and making one backup of it in `folder` for
    /// each UTC date.
    pub fn start_backups(self: &Arc<Service>, database: PathBuf, folder: Option<PathBuf>) {
        self.spawn(run_expiry(self.clone(), database.clone()));
        if let Some(folder) = folder {
            self.spawn(run_backups(self.clone(), database, folder));
        }
    }
}

async fn run_expiry(service: Arc<Service>, database: PathBuf) {
    let minute = || service.app.now().0 / 60;
    let mut last_minute = None;
    let mut last_notices = Vec::new();
    while service
        .sleep_unless_stopping(timing::BACKUP_POLL.get())
        .await
    {
        if last_minute == Some(minute()) || !service.app.health().clock_is_steady() {
            continue;
        }
        last_minute = Some(minute());
        let (app, database) = (service.app.clone(), database.clone());
        let expiry = service.blocking(move || expire_copies(&app, &database));
        let notices = expiry.await.unwrap_or_default();
        // A failure that lasts is logged once.
        if notices != last_notices {
            notices.iter().for_each(|notice| tracing::info!("{notice}"));
        }
        last_notices = notices;
    }
}

/// Deletes each copy from an upgrade or a restore [`COPIES_KEPT_DAYS`] after it was first seen.
/// Returns what to tell the host.
pub fn expire_copies(app: &App, database: &Path) -> Vec<String> {
    let mut notices = Vec::new();
    if let Err(error) = try_expire_copies(app, database, &mut notices) {
        notices.push(format!(
            "could not check the database's old copies: {error}"
        ));
    }
    notices
}

fn try_expire_copies(app: &App, database: &Path, notices: &mut Vec<String>) -> StoreResult {
    file::remove_partial_copy(database)?;
    let note = app.metadata(KEPT_COPIES_NOTE)?.unwrap_or_default();
    let known: BTreeMap<String, i64> = serde_json::from_str(&note).unwrap_or_default();
    let mut deadlines = BTreeMap::new();
    for copy in file::kept_copies(database) {
        let (key, name) = (identity(&copy)?, copy.display());
        let deadline = known.get(&key).map_or_else(
            || app.now() + TimeDelta::days(COPIES_KEPT_DAYS),
            |&seconds| Timestamp(seconds),
        );
        if !known.contains_key(&key) {
            notices.push(format!(
                "{name} will be deleted after {COPIES_KEPT_DAYS} days, on {}, since erasing does not reach it. To keep it, move it to another folder",
                Zone::utc().date_at(deadline)
            ));
        } else if deadline <= app.now() {
            notices.push(match fs::remove_file(&copy) {
                Ok(()) => format!("deleted {name}, whose {COPIES_KEPT_DAYS} days were over"),
                Err(error) => format!("could not delete {name}: {error}. Delete it yourself"),
            });
        }
        deadlines.insert(key, deadline.0);
    }
    if deadlines != known {
        app.save_metadata(KEPT_COPIES_NOTE, &serde_json::json!(deadlines).to_string())?;
    }
    Ok(())
}

/// Tells a copy from an earlier one of the same name, so that it does not inherit that deadline.
fn identity(copy: &Path) -> io::Result<String> {
    let modified = fs::symlink_metadata(copy)?.modified()?;
    let nanos = modified
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default()
        .as_nanos();
    let name = copy.file_name().unwrap_or_default().display();
    Ok(format!("{name} {nanos}"))
}

async fn run_backups(service: Arc<Service>, database: PathBuf, folder: PathBuf) {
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
        let (database, folder, path) = (database.clone(), folder.clone(), target.clone());
        match service
            .blocking(move || back_up(&database, &folder, &path, today))
            .await
        {
            Ok(Ok(false)) => {}
            Ok(Ok(true)) => {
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

/// Makes today's backup unless it exists, and only then deletes the old ones. Returns whether it
/// made one.
fn back_up(database: &Path, folder: &Path, target: &Path, today: NaiveDate) -> StoreResult<bool> {
    let is_due = !target.is_file();
    if is_due {
        file::create_private_folder(folder)?;
        BackupSource::open(database)?.copy_to(target, Overwrite::Never)?;
    }
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        // Files with any other name are the host's own.
        let date = NaiveDate::parse_from_str(&entry.file_name().to_string_lossy(), FILE_NAME);
        if date.is_ok_and(|date| today - date >= BACKUPS_KEPT_FOR) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(is_due)
}
