//! Consistent copies of a database that may be in use.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use tempfile::TempPath;

use super::lock::{COPY, lock, lock_path};
use super::{
    OpenLock, connect, create_like, folder_of, lock_open, remove_database, scan, sync_folder_of,
};
use crate::store::{StoreError, StoreResult};

/// The name of a copy in progress. It is always the same, so that a new copy replaces an
/// interrupted one.
const PARTIAL: &str = ".mancala-copy.partial";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overwrite {
    Never,
    Allowed,
}

/// A database opened to be copied, in whatever format it has.
pub struct BackupSource {
    connection: Connection,
    path: PathBuf,
    _lock: OpenLock,
}

impl BackupSource {
    pub fn open(path: &Path) -> StoreResult<BackupSource> {
        if !path.exists() {
            return Err(StoreError::Missing);
        }
        Ok(BackupSource {
            _lock: lock_open(path)?,
            connection: connect(path, false)?.0,
            path: path.into(),
        })
    }

    /// Copies a consistent snapshot while the bot goes on writing. `target` appears whole or not at
    /// all.
    pub fn copy_to(&self, target: &Path, overwrite: Overwrite) -> StoreResult {
        with_partial_file(&self.path, folder_of(target), |partial| {
            create_like(partial, &self.path)?;
            self.connection
                .execute("VACUUM INTO ?", [partial.to_string_lossy()])?;
            scan(&connect(partial, false)?.0)?;
            File::options().write(true).open(partial)?.sync_all()?;

            // A link never replaces a file, but some network and FUSE mounts have none.
            if overwrite == Overwrite::Allowed || fs::hard_link(partial, target).is_err() {
                if overwrite == Overwrite::Never && target.exists() {
                    return Err(StoreError::TargetExists);
                }
                fs::rename(partial, target)?;
            }
            sync_folder_of(target)
        })
    }
}

/// Deletes what a killed copy left beside the database.
pub fn remove_partial_copy(database: &Path) -> StoreResult {
    let folder = folder_of(database);
    if !folder.join(PARTIAL).exists() {
        return Ok(());
    }
    match with_partial_file(database, folder, |_| Ok(())) {
        Err(StoreError::BeingCopied) => Ok(()),
        outcome => outcome,
    }
}

/// Gives `work` sole use of the partial file's name in a folder, and leaves nothing of it.
fn with_partial_file(
    database: &Path,
    folder: &Path,
    work: impl FnOnce(&Path) -> StoreResult,
) -> StoreResult {
    let _lock = lock(database, COPY, File::try_lock)?.ok_or(StoreError::BeingCopied)?;
    let _lock_file = TempPath::try_from_path(lock_path(database, COPY))?;
    let partial = folder.join(PARTIAL);
    remove_database(&partial)?;
    let outcome = work(&partial);
    remove_database(&partial).ok();
    outcome
}
