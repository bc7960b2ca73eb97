//! A server's daily post: its channel, when it is due, and what follows if it fails.

use chrono::NaiveDate;

use super::outbox::Prepared;
use super::{Change, Content, DeliveryTx, Receipt, SendResult};
use crate::game::time::dates;
use crate::game::{ServerId, Timestamp, duel};
use crate::store::{ChannelId, DailyJob, Job, PostError, QueuedJob, Server, StoreResult};

/// A server's daily channel as it was before a change, in case the change must be undone.
#[derive(Clone, Copy, Debug)]
pub struct DailyChannel {
    server: ServerId,
    channel: Option<ChannelId>,
    error: Option<(ChannelId, PostError)>,
}

/// Sets the daily channel and queues its greeting. Returns that job and its receipt, for sending
/// while the admin waits.
pub fn set_channel(
    tx: DeliveryTx,
    server: &mut Server,
    channel: ChannelId,
) -> StoreResult<(QueuedJob, Receipt)> {
    let previous = DailyChannel {
        server: server.id,
        channel: server.daily_channel,
        error: server.post_error,
    };
    (server.daily_channel, server.post_error) = (Some(channel), None);
    schedule(tx, server)?;
    let job = tx.enqueue_fallback(Job::Daily(DailyJob::Greeting(server.id)), channel)?;
    Ok((job, Receipt::Greeting(job, previous)))
}

pub(super) fn restore_channel(tx: DeliveryTx, previous: DailyChannel) -> StoreResult {
    let mut server = tx.db.server(previous.server)?;
    (server.daily_channel, server.post_error) = (previous.channel, previous.error);
    schedule(tx, &mut server)
}

/// Saves the server, with its next post due when the next date's results are final.
pub fn schedule(tx: DeliveryTx, server: &mut Server) -> StoreResult {
    let unsettled = server.zone.date_at(tx.now - duel::GRACE);
    let mut due_at = duel::closes_at(unsettled, &server.zone);
    // A change of zone can jump over the hour at which a post was due.
    if server.posted_date.is_some() && date_to_post(server, tx.now).is_some() {
        due_at = tx.now;
    }
    server.post_due_at = server.daily_channel.and(Some(due_at));
    tx.db.save_server(server)
}

/// Returns yesterday's date if its results are final and not yet posted. Older dates are never
/// posted.
fn date_to_post(server: &Server, now: Timestamp) -> Option<NaiveDate> {
    let date = dates::day_before(server.zone.date_at(now));
    let is_final = now >= duel::closes_at(date, &server.zone);
    (is_final && server.posted_date < Some(date)).then_some(date)
}

pub fn queue(tx: DeliveryTx, id: ServerId) -> StoreResult {
    let mut server = tx.db.server(id)?;
    if let (Some(date), Some(channel)) = (date_to_post(&server, tx.now), server.daily_channel) {
        // Each post is made on the day after its date.
        let month_posted_in = |date| dates::first_of_month(dates::day_after(date));
        let with_month = server.posted_date.map(month_posted_in) != Some(month_posted_in(date));
        server.posted_date = Some(date);
        tx.enqueue(
            Job::Daily(DailyJob::Results {
                server: id,
                date,
                with_month,
            }),
            channel,
        )?;
    }
    schedule(tx, &mut server)
}

pub(super) fn prepare(tx: DeliveryTx, job: DailyJob) -> StoreResult<Prepared> {
    let (DailyJob::Greeting(id) | DailyJob::Results { server: id, .. }) = job;
    let settings = tx.db.server(id)?;
    let content = match job {
        DailyJob::Greeting(server) => Content::Greeting(server),
        DailyJob::Results { date, .. }
            if date < dates::day_before(settings.zone.date_at(tx.now)) =>
        {
            return Ok(None);
        }
        DailyJob::Results {
            server,
            date,
            with_month,
        } => Content::DailyResults {
            server,
            date,
            with_month,
        },
    };
    Ok(settings
        .daily_channel
        .map(|channel| (channel, Change::Post(content))))
}

/// Keeps a failure for `setup` to show, and stops the posts if the channel is out of reach for
/// good.
pub(super) fn on_job_result(
    tx: DeliveryTx,
    job: DailyJob,
    channel: ChannelId,
    result: SendResult,
) -> StoreResult {
    let (DailyJob::Greeting(id) | DailyJob::Results { server: id, .. }) = job;
    let error = match result {
        SendResult::Refused(error) => Some(error),
        _ if result.is_sent() => None,
        _ => Some(PostError::Refused),
    };
    let mut server = tx.db.server(id)?;
    if server.daily_channel != Some(channel) || (error.is_none() && server.post_error.is_none()) {
        return Ok(());
    }
    server.post_error = error.map(|error| (channel, error));
    if matches!(error, Some(PostError::ChannelGone | PostError::NoAccess)) {
        (server.daily_channel, server.post_due_at) = (None, None);
    }
    tx.db.save_server(&server)
}
