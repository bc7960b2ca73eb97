//! The one connection that writes.
//!
//! Syncing to disk is the slow part of a write, so writers that arrive together share one. Each
//! does its work in a savepoint, and leaves the transaction open if another is waiting for the
//! connection. The last one commits for them all, and none returns until that commit is on disk.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::Connection;

use super::file::BUSY_TIMEOUT;
use crate::store::{Reader, StoreError, StoreResult, Writer};

/// The most writers that share a commit, so that a steady stream cannot delay it for ever.
const MAX_GROUP_SIZE: usize = 64;
/// The wait for a lock that is known to be held, so that each member is told at once.
const BUSY_TIMEOUT_WHILE_LOCKED: Duration = Duration::from_millis(5);

/// How a group's commit went, once it has been tried.
type Committed = Arc<OnceLock<StoreResult>>;

pub struct GroupCommit {
    state: Mutex<WriterState>,
    waiting: AtomicUsize,
}

struct WriterState {
    connection: Connection,
    /// The open transaction's outcome, and how many writers share it.
    group: Option<(Committed, usize)>,
    was_locked: bool,
}

impl GroupCommit {
    pub fn new(connection: Connection) -> GroupCommit {
        GroupCommit {
            state: Mutex::new(WriterState {
                connection,
                group: None,
                was_locked: false,
            }),
            waiting: AtomicUsize::new(0),
        }
    }

    pub fn write<T>(&self, work: impl FnOnce(Writer<'_>) -> StoreResult<T>) -> StoreResult<T> {
        self.waiting.fetch_add(1, Ordering::SeqCst);
        let mut state = self.state.lock();
        self.waiting.fetch_sub(1, Ordering::SeqCst);

        let (committed, size) = state.join_group()?;
        let db = Writer(Reader(&state.connection));
        // Catch a panic, since other writers are waiting for this one to commit.
        let outcome = catch_unwind(AssertUnwindSafe(|| db.savepoint(|| work(db))));
        if state.connection.is_autocommit() {
            // SQLite has rolled the whole group back, as it may when the disk is full.
            let cause = match &outcome {
                Ok(Err(error)) => error.clone(),
                Ok(Ok(_)) | Err(_) => StoreError::Other("the transaction was rolled back".into()),
            };
            state.end_group(Err(cause));
        } else if size >= MAX_GROUP_SIZE || self.waiting.load(Ordering::SeqCst) == 0 {
            state.commit();
        }
        drop(state);

        let value = outcome.unwrap_or_else(|panic| resume_unwind(panic))?;
        committed.wait().clone()?;
        Ok(value)
    }

    pub fn flush_log(&self) -> StoreResult<bool> {
        let mut state = self.state.lock();
        state.commit();
        state.connection.busy_timeout(Duration::ZERO)?;
        let sql = "PRAGMA wal_checkpoint(TRUNCATE)";
        let blocked: bool = state.connection.query_row(sql, [], |row| row.get(0))?;
        Ok(!blocked)
    }
}

impl WriterState {
    fn join_group(&mut self) -> StoreResult<(Committed, usize)> {
        if self.group.is_none() {
            self.begin()?;
        }
        let (committed, size) = self.group.get_or_insert_default();
        *size += 1;
        Ok((committed.clone(), *size))
    }

    fn begin(&mut self) -> StoreResult {
        let timeout = if self.was_locked {
            BUSY_TIMEOUT_WHILE_LOCKED
        } else {
            BUSY_TIMEOUT
        };
        self.connection.busy_timeout(timeout)?;
        let begun = Writer(Reader(&self.connection)).run("BEGIN IMMEDIATE", []);
        self.was_locked = matches!(begun, Err(StoreError::Locked));
        begun
    }

    fn commit(&mut self) {
        if self.group.is_none() {
            return;
        }
        let db = Writer(Reader(&self.connection));
        let outcome = db.run("COMMIT", []);
        if !self.connection.is_autocommit() {
            db.run("ROLLBACK", []).ok();
        }
        self.end_group(outcome);
    }

    fn end_group(&mut self, outcome: StoreResult) {
        if let Some((committed, _)) = self.group.take() {
            committed.get_or_init(|| outcome);
        }
    }
}
