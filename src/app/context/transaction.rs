//! What a flow that may write is given.

use chrono::TimeDelta;
use parking_lot::Mutex;

use crate::app::api::Caller;
use crate::app::context::{Health, Seeds, Watched};
use crate::game::Timestamp;
use crate::game::duel::DailyStart;
use crate::store::{ChannelId, Job, QueuedJob, Reader, StoreResult, Writer};

/// How long a reply has to arrive before its fallback job is sent instead.
const FALLBACK_DELAY: TimeDelta = TimeDelta::seconds(20);

/// The context of a flow that may write: the database, the time and the seeds.
#[derive(Clone, Copy)]
pub struct Transaction<'a> {
    pub db: Writer<'a>,
    pub now: Timestamp,
    /// Rises with each transaction of this process.
    pub number: u64,
    pub seeds: &'a Seeds,
    pub health: &'a Health,
    pub daily_start: DailyStart,
    /// What open pages must be told of, once this has been committed.
    pub changed: &'a Mutex<Vec<Watched>>,
}

impl<'a> Transaction<'a> {
    /// Returns the database, for a query that takes a [`Reader`].
    pub fn reader(&self) -> Reader<'a> {
        *self.db
    }

    /// Queues a job to be sent now.
    pub fn queue(&self, job: Job, channel: ChannelId) -> StoreResult {
        self.queue_at(job, channel, self.now)
    }

    pub fn queue_at(&self, job: Job, channel: ChannelId, due_at: Timestamp) -> StoreResult {
        self.db.add_job(job, channel, due_at).map(drop)
    }

    /// Queues a job that repairs a message if the reply that should update it is lost.
    pub fn queue_fallback(&self, job: Job, channel: ChannelId) -> StoreResult<QueuedJob> {
        self.db.add_job(job, channel, self.now + FALLBACK_DELAY)
    }

    pub fn notify(&self, subject: Watched) {
        self.changed.lock().push(subject);
    }

    /// Stores the caller, with the names that they go by here.
    pub fn save_caller(&self, caller: &Caller) -> StoreResult {
        // A page has the names that were stored when it signed in, and Discord may have sent newer ones.
        if !caller.is_up_to_date() && self.db.names(caller.player, caller.server)?.is_some() {
            return Ok(());
        }
        self.db
            .save_names(caller.player, caller.server, &caller.names)
    }

    /// Like [`Transaction::save_caller`], but only for a caller who is stored already.
    pub fn update_caller_names(&self, caller: &Caller) -> StoreResult {
        if self
            .db
            .has_other_names(caller.player, caller.server, &caller.names)?
        {
            self.save_caller(caller)?;
        }
        Ok(())
    }
}
