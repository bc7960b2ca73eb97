//! Which message shows which board, and which messages the bot still owes.
//!
//! The application passes each [`Event`] to [`DeliveryTx::handle`], which queues jobs in the outbox
//! within the same transaction. Whatever a front end is given to send comes with a [`Receipt`], and
//! it hands that back with the [`SendResult`]. Each module below holds one group of jobs: when they
//! are queued, what they send, and what follows from the result.

pub mod boards;
mod challenges;
mod clocks;
pub mod daily_post;
mod event;
mod news;
mod order;
pub mod outbox;
mod pings;
pub mod replays;
mod report;
mod roles;
mod shards;
pub mod subscriptions;
pub mod tournaments;

use chrono::TimeDelta;

pub use self::clocks::BoardVersion;
pub use self::event::Event;
pub use self::order::{MessageUpdate, UpdateLock, UpdateOrder};
pub use self::outbox::{Change, Content};
pub use self::pings::PingReason;
pub use self::report::{Receipt, SendResult};
pub use self::shards::shard_of;
use crate::game::Timestamp;
use crate::store::{ChannelId, Job, QueuedJob, StoreResult, Writer};

/// How long a reply has to arrive before its fallback job is sent instead.
const FALLBACK_DELAY: TimeDelta = TimeDelta::seconds(20);

/// The application's transaction, as far as delivery needs it.
#[derive(Clone, Copy)]
pub struct DeliveryTx<'a> {
    pub db: Writer<'a>,
    pub now: Timestamp,
}

impl DeliveryTx<'_> {
    /// Queues a job to be sent now.
    fn enqueue(self, job: Job, channel: ChannelId) -> StoreResult {
        self.enqueue_at(job, channel, self.now)
    }

    fn enqueue_at(self, job: Job, channel: ChannelId, due_at: Timestamp) -> StoreResult {
        self.db.add_job(job, channel, due_at)?;
        Ok(())
    }

    /// Queues a job that repairs a message if the reply that should update it is lost.
    fn enqueue_fallback(self, job: Job, channel: ChannelId) -> StoreResult<QueuedJob> {
        self.db.add_job(job, channel, self.now + FALLBACK_DELAY)
    }
}
