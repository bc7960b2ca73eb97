//! Putting a copy in the database's place.
//!
//! The copy is prepared as `.restoring-N`, and the present database gains the second name
//! `.replaced-N`. One rename then replaces it, so its own name never lacks a whole database. As long
//! as `.restoring-N` exists, the restore has not happened, and [`undo_unfinished`] clears it away.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::lock::{OPEN, lock, lock_path};
use super::{
    PARTS, Report, connect, connect_to_any_format, create_like, find, ignore_missing, is_in_use,
    real_path, reconcile, remove_database, scan_thoroughly, sibling, sync_folder_of,
};
use crate::game::Timestamp;
use crate::store::{StoreError, StoreResult};

const STAGED: &str = ".restoring-";
pub(super) const SET_ASIDE: &str = ".replaced-";
/// The logs go wherever their database does, since they would corrupt any other.
const LOGS: [&str; 2] = ["-wal", "-journal"];

pub struct Restored {
    pub format: u32,
    /// Where the database that was replaced is now, if there was one.
    pub set_aside: Option<PathBuf>,
    pub report: Report,
}

/// Checks `source`, sets the present database aside, and puts the copy in its place, unmigrated.
/// After an error nothing has changed.
pub fn restore(source: &Path, path: &Path, now: Timestamp) -> StoreResult<Restored> {
    let path = &real_path(path);
    if is_in_use(path)? {
        return Err(StoreError::InUse);
    }
    let lock_is_new = !lock_path(path, OPEN).exists();
    let _lock = lock(path, OPEN, File::try_lock)?.ok_or(StoreError::Open)?;
    undo_unfinished(path)?;
    replace(source, path, now).inspect_err(|_| {
        if undo_unfinished(path).is_ok() && lock_is_new {
            fs::remove_file(lock_path(path, OPEN)).ok();
        }
    })
}

fn replace(source: &Path, path: &Path, now: Timestamp) -> StoreResult<Restored> {
    let number = (1..)
        .find(|&number| !has_any_part(&numbered(path, SET_ASIDE, number)))
        .expect("the numbers do not run out");
    let staged = numbered(path, STAGED, number);
    let aside = numbered(path, SET_ASIDE, number);

    // The check runs on a copy, so `source` may be read-only and is never changed.
    copy_file(source, &staged, path)?;
    if sibling(source, "-wal").exists() {
        copy_file(&sibling(source, "-wal"), &sibling(&staged, "-wal"), path)?;
    }
    let format = check(&staged).map_err(|error| StoreError::BadCopy(error.into()))?;
    let present = match empty_log(path) {
        Ok(()) => Some(path),
        Err(StoreError::Missing | StoreError::Corrupt(_)) => None,
        Err(error) => return Err(error),
    };
    let report = reconcile::run(&staged, present, now)?;
    File::options().write(true).open(&staged)?.sync_all()?;

    // Some disks have no hard links.
    if path.exists() && fs::hard_link(path, &aside).is_err() {
        copy_file(path, &aside, path)?;
    }
    move_logs(path, &aside)?;
    ignore_missing(fs::remove_file(sibling(path, "-shm")))?;
    sync_folder_of(path)?;
    fs::rename(&staged, path)?;
    // The restore has happened, so this must not be reported as its failure.
    sync_folder_of(path).ok();
    Ok(Restored {
        format,
        set_aside: aside.exists().then_some(aside),
        report,
    })
}

/// Returns a copy's format, if it is whole.
fn check(copy: &Path) -> StoreResult<u32> {
    let (connection, format) = connect(copy, false)?;
    if format == 0 {
        return Err(StoreError::Corrupt("it is empty".into()));
    }
    scan_thoroughly(&connection)?;
    Ok(format)
}

/// Moves all of a database's log into its main file. It fails if any program has it open.
fn empty_log(path: &Path) -> StoreResult {
    // SQLite would delete the log of an empty file.
    if !fs::metadata(path).is_ok_and(|file| file.len() > 0) {
        return Err(StoreError::Missing);
    }
    let sql =
        "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT; PRAGMA wal_checkpoint(TRUNCATE)";
    match connect_to_any_format(path, false)?.0.execute_batch(sql) {
        Ok(()) => Ok(()),
        Err(error) => Err(match error.into() {
            StoreError::Locked => StoreError::Open,
            error => error,
        }),
    }
}

/// Clears away a restore that failed or was killed before its last rename.
pub(super) fn undo_unfinished(path: &Path) -> StoreResult {
    let path = &real_path(path);
    for (_, number) in find::numbered(path, STAGED) {
        let staged = numbered(path, STAGED, number);
        let aside = numbered(path, SET_ASIDE, number);
        if staged.exists() {
            move_logs(&aside, path)?;
            // If the host has deleted the database since, this is its only name.
            if path.exists() {
                ignore_missing(fs::remove_file(aside))?;
            }
        }
        remove_database(&staged)?;
    }
    Ok(())
}

fn move_logs(from: &Path, to: &Path) -> io::Result<()> {
    LOGS.iter()
        .try_for_each(|log| ignore_missing(fs::rename(sibling(from, log), sibling(to, log))))
}

fn copy_file(from: &Path, to: &Path, database: &Path) -> io::Result<()> {
    let mut copy = create_like(to, database)?;
    io::copy(&mut File::open(from)?, &mut copy)?;
    copy.sync_all()
}

fn numbered(path: &Path, infix: &str, number: u32) -> PathBuf {
    sibling(path, &format!("{infix}{number}"))
}

fn has_any_part(path: &Path) -> bool {
    PARTS.iter().any(|part| sibling(path, part).exists())
}
