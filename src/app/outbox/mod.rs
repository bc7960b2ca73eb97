//! Turning the outbox's jobs into messages, and acting on how each one fared.
//!
//! A job stays queued until it is reported, so it is sent at least once. Edits and deletions are safe to
//! repeat, and a post carries its job's id as a nonce, which Discord makes only one message of.

mod outcome;
mod prepare;

use chrono::TimeDelta;

use self::outcome::act_on;
use self::prepare::prepare;
use super::runtime::timers;
use super::{App, Page, Redraw, StoreResult, Transaction};
use crate::game::tournament::Tournament;
use crate::game::{ChannelId, Locale, MessageId};
use crate::store::{ChampionRole, PostError, QueuedJob, RoleError};

/// A job is tried only while Discord seems well, so this many failures are the job's own fault.
const MAX_ATTEMPTS: u32 = 12;
const EDIT_AGAIN_AFTER: TimeDelta = TimeDelta::minutes(1);

/// Something for the front end to do in a channel, and then report with [`App::job_done`].
#[derive(Clone, Debug)]
pub struct Outgoing {
    pub job: QueuedJob,
    pub channel: ChannelId,
    pub change: Change,
    pub locale: Locale,
    /// Set if the change redraws a board's own message.
    pub redraw: Option<Redraw>,
}

#[derive(Clone, Debug)]
pub enum Change {
    Post(Page),
    Edit(MessageId, Page),
    Delete(MessageId),
    /// On this message, and named for the tournament.
    OpenThread(MessageId, Tournament),
    /// The front end must first see that the role may still be given.
    GiveRole(ChampionRole),
    TakeRole(ChampionRole),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// With the id of the new message or thread, if one was made.
    Done(Option<MessageId>),
    Refused(PostError),
    RoleRefused(RoleError),
    MessageGone,
    /// Discord will take no more edits of an old message just now.
    TooManyEdits,
    /// The message is in a thread that has archived itself.
    Archived,
    /// It failed in a way that may pass.
    TryAgain,
}

impl App {
    /// The most urgent due job of each channel that is not `busy`, up to `limit` of them.
    pub fn due_jobs(
        &self,
        limit: usize,
        busy: impl Fn(ChannelId) -> bool,
    ) -> StoreResult<Vec<Outgoing>> {
        let due = self.store.read(|db| db.due_jobs(self.now(), limit, busy))?;
        if due.is_empty() || !self.health.clock_is_steady() {
            return Ok(Vec::new());
        }
        self.write(|tx| {
            self.cancel_delivered_fallbacks(tx)?;
            let mut outgoing = Vec::new();
            for id in due {
                let mut ready = None;
                timers::run_isolated(tx, format_args!("outbox job {}", id.0), || {
                    if let Some(job) = tx.db.queued_job(id)? {
                        ready = prepare(tx, job)?;
                    }
                    Ok(())
                })?;
                match ready {
                    Some(ready) => outgoing.push(ready),
                    None => tx.db.remove_job(id)?,
                }
            }
            Ok(outgoing)
        })
    }

    pub fn job_done(&self, job: QueuedJob, channel: ChannelId, delivery: Delivery) -> StoreResult {
        self.write(|tx| {
            if delivery == Delivery::TooManyEdits {
                return tx.db.postpone_job(job.id, tx.now + EDIT_AGAIN_AFTER);
            }
            if delivery == Delivery::TryAgain && job.attempts + 1 < MAX_ATTEMPTS {
                return tx.db.count_attempt(job.id);
            }
            tx.db.remove_job(job.id)?;
            let item = format_args!("the outcome of outbox job {}", job.id.0);
            timers::run_isolated(tx, item, || act_on(tx, job.job, channel, delivery)).map(drop)
        })
    }

    pub(super) fn cancel_delivered_fallbacks(&self, tx: &Transaction) -> StoreResult {
        let needless = std::mem::take(&mut *self.delivered_fallbacks.lock());
        needless.into_iter().try_for_each(|id| tx.db.remove_job(id))
    }
}
