//! What a flow is given, and how it can end early.

use parking_lot::Mutex;

use crate::app::api::{Caller, PlayRefusal, Refusal, Reply};
use crate::app::context::{Health, Seeds, Watched};
use crate::delivery::{DeliveryTx, Event};
use crate::game::Timestamp;
use crate::game::duel::DailyStart;
use crate::store::{Reader, StoreError, StoreResult, Writer};

pub type FlowResult<T = Reply> = Result<T, FlowError>;

/// The context of a flow that may write: the database, the time and the seeds.
pub struct Transaction<'a> {
    pub db: Writer<'a>,
    pub now: Timestamp,
    /// Rises with each transaction of this process.
    pub number: u64,
    pub seeds: &'a Seeds,
    pub health: &'a Health,
    pub daily_start: Option<DailyStart>,
    /// What open pages must be told of, once this has been committed.
    pub changed: &'a Mutex<Vec<Watched>>,
}

impl<'a> Transaction<'a> {
    /// Returns the database, for a query that takes a [`Reader`].
    pub fn reader(&self) -> Reader<'a> {
        *self.db
    }

    pub fn delivery(&self) -> DeliveryTx<'a> {
        DeliveryTx {
            db: self.db,
            now: self.now,
        }
    }

    /// Tells delivery what has happened, so that it queues any messages in this transaction.
    pub fn emit(&self, event: Event) -> StoreResult {
        self.delivery().handle(event)
    }

    pub fn notify(&self, subject: Watched) {
        self.changed.lock().push(subject);
    }

    /// Stores the caller, with the names that they go by here.
    pub fn save_caller(&self, caller: &Caller) -> StoreResult {
        // A page has the names that were stored when it signed in, and Discord may have sent newer ones.
        if caller.on_web && self.db.names(caller.player, caller.server)?.is_some() {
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

/// Why a flow ended early. Either way, all that it did is rolled back.
pub enum FlowError {
    Refused(Refusal),
    Failed(StoreError),
}

impl FlowError {
    pub fn into_reply(outcome: FlowResult) -> StoreResult<Reply> {
        match outcome {
            Ok(reply) => Ok(reply),
            Err(FlowError::Refused(refusal)) => Ok(Reply::refusal(refusal)),
            Err(FlowError::Failed(error)) => Err(error),
        }
    }
}

impl<R: Into<Refusal>> From<R> for FlowError {
    fn from(refusal: R) -> FlowError {
        FlowError::Refused(refusal.into())
    }
}

impl From<StoreError> for FlowError {
    fn from(error: StoreError) -> FlowError {
        if let StoreError::DamagedGame { .. } = error {
            tracing::error!("{error}");
            return PlayRefusal::GameDamaged.into();
        }
        FlowError::Failed(error)
    }
}
