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
use super::{App, Page, Redraw, Stored, Transaction};
use crate::game::tournament::Tournament;
use crate::game::{ChannelId, Locale, MessageId};
use crate::store::{Crown, PostFailure, QueuedJob, RoleFault};

/// A job is tried only while Discord seems well, so this many failures are the job's own fault.
const MOST_ATTEMPTS: u32 = 12;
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
    GiveRole(Crown),
    TakeRole(Crown),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// With the id of the new message or thread, if one was made.
    Done(Option<MessageId>),
    Refused(PostFailure),
    RoleRefused(RoleFault),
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
    ) -> Stored<Vec<Outgoing>> {
        let due = self.store.read(|db| db.due_jobs(self.now(), limit, busy))?;
        if due.is_empty() || !self.health.clock_is_steady() {
            return Ok(Vec::new());
        }
        self.write(|tx| {
            self.strike_off_needless_jobs(tx)?;
            let mut outgoing = Vec::new();
            for id in due {
                let mut ready = None;
                timers::stand_alone(tx, format_args!("outbox job {}", id.0), || {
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

    pub fn job_done(&self, job: QueuedJob, channel: ChannelId, delivery: Delivery) -> Stored {
        self.write(|tx| {
            if delivery == Delivery::TooManyEdits {
                return tx.db.put_off_job(job.id, tx.now + EDIT_AGAIN_AFTER);
            }
            if delivery == Delivery::TryAgain && job.attempts + 1 < MOST_ATTEMPTS {
                return tx.db.count_attempt(job.id);
            }
            tx.db.remove_job(job.id)?;
            let item = format_args!("the outcome of outbox job {}", job.id.0);
            timers::stand_alone(tx, item, || act_on(tx, job.job, channel, delivery)).map(drop)
        })
    }

    pub(super) fn strike_off_needless_jobs(&self, tx: &Transaction) -> Stored {
        let needless = std::mem::take(&mut *self.needless_jobs.lock());
        needless.into_iter().try_for_each(|id| tx.db.remove_job(id))
    }
}
