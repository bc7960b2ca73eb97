//! Giving a server's `ping-role` to a member who asks for it, and taking it away again.

use super::{DeliveryTx, Receipt};
use crate::store::{ChannelId, Job, MemberRole, QueuedJob, RoleJob, StoreResult};

/// Queues the change. Returns the job and its receipt, for sending while the member waits.
pub fn queue(
    tx: DeliveryTx,
    member: MemberRole,
    subscribe: bool,
    channel: ChannelId,
) -> StoreResult<(QueuedJob, Receipt)> {
    let (wanted, opposite) = if subscribe {
        (RoleJob::Subscribe(member), RoleJob::Unsubscribe(member))
    } else {
        (RoleJob::Unsubscribe(member), RoleJob::Subscribe(member))
    };
    tx.db.cancel_job(Job::Role(opposite))?;
    let job = tx.enqueue_fallback(Job::Role(wanted), channel)?;
    Ok((job, Receipt::Job(job, None)))
}
