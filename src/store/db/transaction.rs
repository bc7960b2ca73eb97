use std::ops::Deref;

use rusqlite::{Connection, OptionalExtension, Params, Row};

use crate::game::Timestamp;
use crate::store::{Result, StoreError};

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
    ) -> Result<Option<T>> {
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
    ) -> Result<Vec<T>> {
        let mut statement = self.0.prepare_cached(sql)?;
        let rows = statement.query_map(params, read)?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// An id that this table has never used. It follows the clock, so that after a backup is restored
    /// the buttons of rows that were lost cannot reach new ones.
    pub(in crate::store) fn next_id(self, table: &str, now: Timestamp) -> Result<u64> {
        let sql = "SELECT seq FROM sqlite_sequence WHERE name = ?";
        let last: Option<i64> = self.one(sql, [table], |row| row.get(0))?;
        Ok((last.unwrap_or(0) + 1).max(now.0 * 1000) as u64)
    }
}

impl Writer<'_> {
    pub(in crate::store) fn run(self, sql: &str, params: impl Params) -> Result<()> {
        self.count_changes(sql, params).map(drop)
    }

    pub(in crate::store) fn count_changes(self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.0.0.prepare_cached(sql)?.execute(params)?)
    }

    /// Runs `work`, and takes back all that it did if it fails or panics.
    pub fn savepoint<T, E: From<StoreError>>(
        self,
        work: impl FnOnce() -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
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
