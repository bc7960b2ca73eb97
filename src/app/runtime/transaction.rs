use crate::app::{Caller, Refusal, Reply, Seeds};
use crate::game::Timestamp;
use crate::game::duel::DailyStart;
use crate::store::{StoreError, Writer};

pub type Stored<T = ()> = Result<T, StoreError>;
pub type Flow<T = Reply> = Result<T, Stop>;

/// What a flow that may write is given: the database, and all else that could differ from one run to the next.
pub struct Transaction<'a> {
    pub db: Writer<'a>,
    pub now: Timestamp,
    /// Rises with each transaction of this process.
    pub number: u64,
    pub seeds: &'a Seeds,
    pub daily_start: Option<DailyStart>,
}

impl Transaction<'_> {
    /// Stores the caller, with the names that they go by here.
    pub fn remember(&self, caller: &Caller) -> Stored {
        self.db
            .save_names(caller.player, caller.server, &caller.names)
    }

    /// Like [`Transaction::remember`], but only for a caller who is stored already.
    pub fn rename(&self, caller: &Caller) -> Stored {
        if self
            .db
            .has_other_names(caller.player, caller.server, &caller.names)?
        {
            self.remember(caller)?;
        }
        Ok(())
    }
}

/// Why a flow ended early. Either way, all that it did is rolled back.
pub enum Stop {
    Refused(Refusal),
    Failed(StoreError),
}

impl Stop {
    pub fn into_reply(outcome: Flow) -> Stored<Reply> {
        match outcome {
            Ok(reply) => Ok(reply),
            Err(Stop::Refused(refusal)) => Ok(Reply::refusal(refusal)),
            Err(Stop::Failed(error)) => Err(error),
        }
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Stop {
        Stop::Refused(refusal)
    }
}

impl From<StoreError> for Stop {
    fn from(error: StoreError) -> Stop {
        if let StoreError::DamagedGame { .. } = error {
            tracing::error!("{error}");
            return Stop::Refused(Refusal::GameDamaged);
        }
        Stop::Failed(error)
    }
}
