//! The locks that keep processes apart. The system releases them however a process ends.
//!
//! Each is held on an empty file beside the database, since closing any handle to the database
//! itself would drop SQLite's locks on it.

use std::fs::{File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{connect, create_like, real_path, restore, scan_if_small, sibling};
use crate::store::{StoreError, StoreResult};

/// Locked by the one bot, or by an upgrade.
const INSTANCE: &str = ".lock";
/// Shared by all that have the database open, and held alone by a restore.
pub(super) const OPEN: &str = ".open.lock";
/// Locked while a copy is made.
pub(super) const COPY: &str = ".copy.lock";

/// Proof that the database will not be replaced.
pub struct OpenLock {
    _file: File,
}

/// Proof that no other bot runs on this database.
pub struct InstanceLock {
    _file: File,
    _open: OpenLock,
}

/// Keeps a restore from starting, and undoes one that was killed.
pub fn lock_open(path: &Path) -> StoreResult<OpenLock> {
    // Refuse a file that cannot be used before making another beside it.
    if path.exists() && !lock_path(path, OPEN).exists() {
        scan_if_small(&connect(path, false)?.0, path)?;
    }
    let file = lock(path, OPEN, File::try_lock_shared)?.ok_or(StoreError::BeingRestored)?;
    restore::undo_unfinished(path)?;
    Ok(OpenLock { _file: file })
}

pub fn lock_instance(path: &Path) -> StoreResult<InstanceLock> {
    Ok(InstanceLock {
        _open: lock_open(path)?,
        _file: lock(path, INSTANCE, File::try_lock)?.ok_or(StoreError::InUse)?,
    })
}

/// Returns whether a bot is running on the database. It fails if one could not take the lock.
pub fn is_in_use(path: &Path) -> StoreResult<bool> {
    Ok(lock_path(path, INSTANCE).exists() && lock(path, INSTANCE, File::try_lock)?.is_none())
}

pub(super) fn lock_path(database: &Path, suffix: &str) -> PathBuf {
    sibling(&real_path(database), suffix)
}

/// Takes one of a database's locks. Returns `None` if another process holds it.
pub(super) fn lock(
    database: &Path,
    suffix: &str,
    try_lock: fn(&File) -> Result<(), TryLockError>,
) -> StoreResult<Option<File>> {
    let path = lock_path(database, suffix);
    let file = match create_like(&path, database) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => File::options()
            .read(true)
            .write(true)
            .open(&path)
            .map_err(|error| StoreError::LockFile(path.display().to_string(), error.to_string()))?,
        created => created?,
    };
    match try_lock(&file) {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}
