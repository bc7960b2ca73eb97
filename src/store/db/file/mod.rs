//! The database as a file: opening, locking, checking, upgrading and copying it.

mod copy;
mod restore;
mod upgrade;

use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

pub use self::copy::{BackupSource, Overwrite};
pub use self::restore::{databases_near, restore};
pub use self::upgrade::{FORMAT, copy_of_format, upgrade};
use crate::store::{Reader, StoreError, StoreResult};

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"MNCL");

/// How long to wait for another program's lock. It is short, so that a member still gets an answer
/// in time.
pub(in crate::store) const BUSY_TIMEOUT: Duration = Duration::from_millis(1500);
/// The largest file that is scanned for corruption at every start. `mancala check` scans any size.
const SCANNED_AT_START: u64 = 32 << 20;
/// The size of the test write in [`inspect`]: about that of a new database.
const PROBE_BYTES: usize = 256 << 10;
const CACHED_STATEMENTS: usize = 240;

/// Connects without writing anything, and refuses a file that is not ours to change.
fn connect(path: &Path, create: bool) -> StoreResult<(Connection, u32)> {
    if !create && !path.exists() {
        return Err(StoreError::Missing);
    }
    let mut flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    flags.set(OpenFlags::SQLITE_OPEN_CREATE, create);
    let connection = Connection::open_with_flags(path, flags)?;
    // Check before the first read, which would leave read-only log files that break the next start
    // too.
    if connection.is_readonly(rusqlite::MAIN_DB)? {
        return Err(StoreError::Unwritable("the file is read-only".into()));
    }
    connection.busy_timeout(BUSY_TIMEOUT)?;
    let sql = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_user_version, pragma_application_id";
    let (format, owner, tables): (u32, i32, u32) =
        connection.query_row(sql, [], |row| row.try_into())?;
    if owner != APPLICATION_ID && tables > 0 {
        return Err(StoreError::Foreign);
    }
    if format > FORMAT {
        return Err(StoreError::Newer {
            found: format,
            known: FORMAT,
        });
    }
    Ok((connection, format))
}

fn scan(connection: &Connection) -> StoreResult {
    run_check(connection, "PRAGMA quick_check(1)")
}

/// Also compares each index with its table, and follows each foreign key.
fn scan_thoroughly(connection: &Connection) -> StoreResult {
    run_check(connection, "PRAGMA integrity_check(1)")?;
    let sql =
        "SELECT coalesce((SELECT 'a row of ' || \"table\" || ' has lost its row of ' || parent
                                FROM pragma_foreign_key_check), 'ok')";
    run_check(connection, sql)
}

fn run_check(connection: &Connection, sql: &str) -> StoreResult {
    let finding: String = connection.query_row(sql, [], |row| row.get(0))?;
    if finding == "ok" {
        Ok(())
    } else {
        Err(StoreError::Corrupt(finding.replace('\n', " ")))
    }
}

fn prepare_to_write(connection: &Connection) -> StoreResult {
    // FULL syncs the log at every commit, so a move that was shown survives a power cut too.
    // On macOS only `fullfsync` makes a sync reach the disk.
    let sql = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
               PRAGMA fullfsync = ON";
    Ok(connection.execute_batch(sql)?)
}

pub(in crate::store) fn open_for_writing(path: &Path) -> StoreResult<Connection> {
    let (mut connection, format) = connect(path, true)?;
    if (1..FORMAT).contains(&format) {
        return Err(StoreError::Older { found: format });
    }
    if fs::metadata(path)?.len() <= SCANNED_AT_START {
        scan(&connection)?;
    }
    prepare_to_write(&connection)?;
    if format == 0 {
        upgrade::migrate(&mut connection)?;
    }
    // Savepoints keep the pages that they may restore. Memory will do, since they end with the
    // process.
    connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY")?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    Ok(connection)
}

pub(in crate::store) fn open_for_reading(path: &Path) -> StoreResult<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    Ok(connection)
}

/// Returns the database's format, or 0 if it is yet to be made.
pub fn format(path: &Path) -> StoreResult<u32> {
    if !path.exists() {
        return Ok(0);
    }
    Ok(connect(path, false)?.1)
}

#[derive(Debug, Default)]
pub struct Inspection {
    /// The format, or 0 if the database is yet to be made.
    pub format: u32,
    /// A [`StoreError::DamagedGame`] for each game that cannot be read.
    pub damaged_games: Vec<StoreError>,
}

/// Checks that a folder takes a write, and leaves nothing in it.
pub fn try_writing_in(folder: &Path) -> StoreResult {
    let mut probe = tempfile::tempfile_in(folder)?;
    probe.write_all(&vec![1; PROBE_BYTES])?;
    Ok(probe.sync_all()?)
}

/// Checks the database without changing it.
pub fn inspect(path: &Path) -> StoreResult<Inspection> {
    // SQLite keeps its log beside the file, so the folder must take a write too.
    try_writing_in(folder_of(path))?;
    if !path.exists() {
        return Ok(Inspection::default());
    }
    let (mut connection, format) = connect(path, false)?;
    scan_thoroughly(&connection)?;
    let snapshot = connection.transaction()?;
    let damaged_games = match format {
        0 => Vec::new(),
        FORMAT => Reader(&snapshot).damaged_games()?,
        _ => Reader(&snapshot).games_that_do_not_replay()?,
    };

    Ok(Inspection {
        format,
        damaged_games,
    })
}

/// Proof that no other bot runs on this database. The system releases it however the process ends.
pub struct InstanceLock {
    _lock: File,
}

pub fn lock_instance(path: &Path) -> StoreResult<InstanceLock> {
    // Lock a separate file, since closing any handle to the database would drop SQLite's locks on
    // it.
    let lock_file = instance_lock_file(path);
    match lock(&lock_file) {
        Ok(Some(lock)) => Ok(InstanceLock { _lock: lock }),
        Ok(None) => Err(StoreError::InUse),
        Err(StoreError::Unwritable(cause)) if lock_file.exists() => {
            Err(StoreError::LockFile(lock_file.display().to_string(), cause))
        }
        Err(error) => Err(error),
    }
}

/// Returns whether a bot is running on the database. It fails if one could not take the lock.
pub fn is_in_use(path: &Path) -> StoreResult<bool> {
    // Making the file here could leave it owned by the wrong user.
    if !instance_lock_file(path).exists() {
        return Ok(false);
    }
    match lock_instance(path) {
        Ok(_) => Ok(false),
        Err(StoreError::InUse) => Ok(true),
        Err(error) => Err(error),
    }
}

fn instance_lock_file(path: &Path) -> PathBuf {
    sibling(
        &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()),
        ".lock",
    )
}

/// Makes a rename in this file's folder survive a power cut. Windows cannot sync a folder.
fn sync_folder_of(path: &Path) -> StoreResult {
    if cfg!(unix) {
        File::open(folder_of(path))?.sync_all()?;
    }
    Ok(())
}

/// Locks a file. Returns `None` if another process holds the lock.
fn lock(path: &Path) -> StoreResult<Option<File>> {
    // Windows will not lock a file that is open only to append.
    let file = File::options()
        .create(true)
        .write(true)
        .truncate(false)
        .open(path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

fn sibling(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}
