//! The database as a file: opening, locking, checking, upgrading and copying it.

mod copy;
mod find;
mod lock;
mod reconcile;
mod restore;
mod upgrade;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use crate::store::{Reader, StoreError, StoreResult};

pub use self::copy::{BackupSource, Overwrite, remove_partial_copy};
pub use self::find::{databases_near, kept_copies};
pub use self::lock::{InstanceLock, OpenLock, is_in_use, lock_instance, lock_open};
pub use self::reconcile::Report;
pub use self::restore::restore;
pub use self::upgrade::{FORMAT, copy_of_format, upgrade};

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"MNCL");
/// The suffixes of the files that make up a database, the main file last.
const PARTS: [&str; 4] = ["-wal", "-shm", "-journal", ""];
/// The name of the metadata that says when each of [`kept_copies`] is to be deleted.
pub const KEPT_COPIES_NOTE: &str = "kept copies";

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
    let (connection, format) = connect_to_any_format(path, create)?;
    if format > FORMAT {
        return Err(StoreError::Newer {
            found: format,
            known: FORMAT,
        });
    }
    Ok((connection, format))
}

fn connect_to_any_format(path: &Path, create: bool) -> StoreResult<(Connection, u32)> {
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
    Ok((connection, format))
}

fn scan_if_small(connection: &Connection, path: &Path) -> StoreResult {
    if fs::metadata(path)?.len() <= SCANNED_AT_START {
        scan(connection)?;
    }
    Ok(())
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
    let mode: String = connection.query_row("PRAGMA journal_mode = WAL", [], |row| row.get(0))?;
    if mode != "wal" {
        return Err(StoreError::NoWriteAheadLog);
    }
    // FULL syncs the log at every commit, so a move that was shown survives a power cut too.
    // On macOS only `fullfsync` makes a sync reach the disk.
    let sql = "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA fullfsync = ON";
    Ok(connection.execute_batch(sql)?)
}

pub(in crate::store) fn open_for_writing(path: &Path) -> StoreResult<Connection> {
    // SQLite would let every user read a new file. If this fails, so does `connect`.
    create_private(path).ok();
    let (mut connection, format) = connect(path, true)?;
    if (1..FORMAT).contains(&format) {
        return Err(StoreError::Older { found: format });
    }
    scan_if_small(&connection, path)?;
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
    // With no lock file there is no restore, and a check should leave no new file.
    let has_lock_file = lock::lock_path(path, lock::OPEN).exists();
    let _lock = has_lock_file.then(|| lock_open(path)).transpose()?;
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

/// Makes a folder that only this user can enter, unless it exists.
pub fn create_private_folder(folder: &Path) -> StoreResult {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    Ok(builder.recursive(true).create(folder)?)
}

/// Makes a new file that only this user can read.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create_new(true).open(path)
}

/// Makes a new file that is at no time more open than `original`. It takes the owner too, in case
/// root is making it.
#[cfg_attr(not(unix), allow(unused_variables))]
fn create_like(path: &Path, original: &Path) -> io::Result<File> {
    let file = create_private(path)?;
    #[cfg(unix)]
    if let Ok(original) = fs::metadata(original) {
        use std::os::unix::fs::{MetadataExt, fchown};
        // With another group the same mode would admit other people, so the file stays private.
        if fchown(&file, None, Some(original.gid())).is_ok() {
            file.set_permissions(original.permissions()).ok();
        }
        fchown(&file, Some(original.uid()), None).ok();
    }
    Ok(file)
}

fn remove_database(path: &Path) -> io::Result<()> {
    PARTS
        .iter()
        .try_for_each(|part| ignore_missing(fs::remove_file(sibling(path, part))))
}

fn ignore_missing(outcome: io::Result<()>) -> io::Result<()> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

/// Makes a rename in this file's folder survive a power cut. Windows cannot sync a folder, nor can
/// some network and FUSE mounts.
fn sync_folder_of(path: &Path) -> StoreResult {
    if cfg!(unix)
        && let Err(error) = File::open(folder_of(path))?.sync_all()
        && !matches!(
            error.kind(),
            ErrorKind::InvalidInput | ErrorKind::Unsupported
        )
    {
        return Err(error.into());
    }
    Ok(())
}

/// Returns the file that a symbolic link leads to, or else `path` as it is.
fn real_path(path: &Path) -> PathBuf {
    match fs::canonicalize(path) {
        Ok(real) if path.is_symlink() => real,
        _ => path.into(),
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
