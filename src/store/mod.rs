//! SQLite. All the SQL is here: queries are methods of [`Reader`], and changes are methods of
//! [`Writer`].

mod db;
mod tables;

use std::path::{Path, PathBuf};

use parking_lot::Mutex;
use rusqlite::Connection;

use self::db::group_commit::GroupCommit;

pub use self::db::error::StoreError;
pub use self::db::file;
pub use self::db::transaction::{Reader, Writer};
pub use self::tables::account::data::ERASURES_KEPT_FOR;
pub use self::tables::account::leaderboard::{Score, Standing};
pub use self::tables::account::names::Names;
pub use self::tables::account::players::Preferences;
pub use self::tables::account::sign_ins::SignIn;
pub use self::tables::account::stats::PlayKind;
pub use self::tables::admin::activity::Activity;
pub use self::tables::admin::moderation::{Sanction, SanctionRecord};
pub use self::tables::admin::setup::{PostError, Server};
pub use self::tables::delivery::daily_cards::DailyCard;
pub use self::tables::delivery::locations::{ChannelId, Location, MessageId, Posted};
pub use self::tables::delivery::outbox::{
    BoardJob, DailyJob, EntrantNews, Job, JobId, PingJob, Queue, QueuedJob, RequestKind, RoleJob,
    TournamentJob,
};
pub use self::tables::delivery::roles::{MemberRole, RoleError, RoleId};
pub use self::tables::delivery::shards::{Gap, ShardClock};
pub use self::tables::delivery::shares::Audience;
pub use self::tables::metadata::Totals;
pub use self::tables::play::members::Membership;

pub type StoreResult<T = ()> = Result<T, StoreError>;

/// One writer, and as many read-only connections as there are reads at once. Neither waits for the
/// other.
pub struct Store {
    path: PathBuf,
    // Declared first, to be dropped first: the writer must close last to checkpoint the log.
    idle_readers: Mutex<Vec<Connection>>,
    writer: GroupCommit,
    _lock: file::OpenLock,
}

impl Store {
    /// Opens the database, or makes it. One of an older format must go through [`file::upgrade`]
    /// first.
    pub fn open(path: &Path) -> StoreResult<Store> {
        Ok(Store {
            _lock: file::lock_open(path)?,
            path: path.into(),
            idle_readers: Mutex::default(),
            writer: GroupCommit::new(file::open_for_writing(path)?),
        })
    }

    /// Runs `work` on a consistent snapshot of the database.
    pub fn read<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(Reader<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        let idle = self.idle_readers.lock().pop();
        let mut connection = match idle {
            Some(connection) => connection,
            None => file::open_for_reading(&self.path)?,
        };
        let snapshot = connection.transaction().map_err(StoreError::from)?;
        let outcome = work(Reader(&snapshot));
        drop(snapshot);
        self.idle_readers.lock().push(connection);
        outcome
    }

    /// Runs `work` whole or not at all. Its changes are on disk by the time this returns `Ok`.
    pub fn write<T>(&self, work: impl FnOnce(Writer<'_>) -> StoreResult<T>) -> StoreResult<T> {
        self.writer.write(work)
    }

    /// Empties the write-ahead log, which may hold pages from before a deletion. Returns false at
    /// once if a reader or a backup still needs them.
    pub fn flush_log(&self) -> StoreResult<bool> {
        self.writer.flush_log()
    }
}
