//! Read-only and writing access to the database, inside a transaction.

use std::fmt::Display;
use std::ops::Deref;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rusqlite::{Connection, OptionalExtension, Params, Row};

use crate::game::Timestamp;
use crate::store::{StoreError, StoreResult};

/// The database inside a transaction, with no way to change it.
#[derive(Clone, Copy)]
pub struct Reader<'a>(pub(in crate::store) &'a Connection);

/// The database inside a transaction that may change it. It can do all that a [`Reader`] can.
#[derive(Clone, Copy)]
pub struct Writer<'a>(pub(in crate::store) Reader<'a>);

impl<'a> Deref for Writer<'a> {
    type Target = Reader<'a>;

    fn deref(&self) -> &Reader<'a> {
        &self.0
    }
}

impl Reader<'_> {
    pub(in crate::store) fn one<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> StoreResult<Option<T>> {
        Ok(self
            .0
            .prepare_cached(sql)?
            .query_row(params, read)
            .optional()?)
    }

    pub(in crate::store) fn all<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> StoreResult<Vec<T>> {
        let mut statement = self.0.prepare_cached(sql)?;
        let rows = statement.query_map(params, read)?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// Returns an id that this table has never used. It follows the clock, so that after a backup
    /// is restored the buttons of rows that were lost cannot reach new ones.
    pub(in crate::store) fn next_id(self, table: &str, now: Timestamp) -> StoreResult<u64> {
        let sql = "SELECT seq FROM sqlite_sequence WHERE name = ?";
        let last: Option<i64> = self.one(sql, [table], |row| row.get(0))?;
        Ok((last.unwrap_or(0) + 1).max(now.0 * 1000) as u64)
    }
}

impl Writer<'_> {
    pub(in crate::store) fn run(self, sql: &str, params: impl Params) -> StoreResult {
        self.count_changes(sql, params).map(drop)
    }

    pub(in crate::store) fn count_changes(
        self,
        sql: &str,
        params: impl Params,
    ) -> StoreResult<usize> {
        Ok(self.0.0.prepare_cached(sql)?.execute(params)?)
    }

    /// Runs the work for one item, so that its failure undoes only that work and stops no other
    /// item. The inner result is the item's own, and the outer `Err` is an outage of the whole database.
    pub fn run_isolated(
        self,
        item: impl Display,
        work: impl FnOnce() -> StoreResult,
    ) -> StoreResult<StoreResult> {
        let outcome = catch_unwind(AssertUnwindSafe(|| self.savepoint(work)));
        match outcome.unwrap_or_else(|_| Err(StoreError::Other("a panic".into()))) {
            Ok(()) => Ok(Ok(())),
            Err(error) if error.is_outage() => Err(error),
            Err(error) => {
                tracing::error!("{item} was skipped: {error}");
                Ok(Err(error))
            }
        }
    }

    /// Runs `work`, and takes back all that it did if it fails or panics.
    pub fn savepoint<T, E: From<StoreError>>(
        self,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        self.run("SAVEPOINT work", [])?;
        let mut savepoint = Savepoint {
            db: self,
            released: false,
        };
        let value = work()?;
        self.run("RELEASE work", [])?;
        savepoint.released = true;
        Ok(value)
    }
}

struct Savepoint<'a> {
    db: Writer<'a>,
    released: bool,
}

impl Drop for Savepoint<'_> {
    fn drop(&mut self) {
        if !self.released {
            // These fail only where SQLite has already rolled back the whole transaction.
            self.db.run("ROLLBACK TO work", []).ok();
            self.db.run("RELEASE work", []).ok();
        }
    }
}
