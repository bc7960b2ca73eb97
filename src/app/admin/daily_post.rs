//! A server's daily post: its channel, when it is due, and what follows if it fails.

use chrono::{NaiveDate, NaiveTime, TimeDelta};

use crate::app::account::leaderboard;
use crate::app::api::{
    AdminPage, Change, DailyChannel, FirstPost, MAX_EMPTY_POSTS, Page, Prepared, SendResult,
    SetupNotes,
};
use crate::app::context::Transaction;
use crate::game::time::dates;
use crate::game::{ServerId, Timestamp, duel};
use crate::store::{ChannelId, DailyJob, Job, PostError, QueuedJob, Server, StoreResult};

/// Sets the daily channel and queues its greeting. Returns that, for sending while the admin
/// waits.
pub fn set_channel(
    tx: &Transaction,
    server: &mut Server,
    channel: ChannelId,
    notes: SetupNotes,
) -> StoreResult<(QueuedJob, FirstPost)> {
    let previous = DailyChannel {
        server: server.id,
        channel: server.daily_channel,
        error: server.post_error,
    };
    (server.daily_channel, server.post_error) = (Some(channel), None);
    server.empty_posts = 0;
    schedule(tx, server)?;
    let job = tx.queue_fallback(Job::Daily(DailyJob::Greeting(server.id)), channel)?;
    Ok((
        job,
        FirstPost::Greeting {
            channel,
            notes,
            previous,
        },
    ))
}

pub fn restore_channel(tx: &Transaction, previous: DailyChannel) -> StoreResult {
    let mut server = tx.db.server(previous.server)?;
    (server.daily_channel, server.post_error) = (previous.channel, previous.error);
    schedule(tx, &mut server)
}

/// Saves the server, with the time of its next post.
pub fn schedule(tx: &Transaction, server: &mut Server) -> StoreResult {
    let today = server.zone.date_at(tx.now);
    let yesterday = dates::day_before(today);
    let awaits_yesterday =
        tx.now < post_time(server, yesterday) && server.posted_date < Some(yesterday);
    let mut due_at = post_time(server, if awaits_yesterday { yesterday } else { today });
    // A change of zone can jump over the hour at which a post was due.
    if server.posted_date.is_some() && date_to_post(server, tx.now).is_some() {
        due_at = tx.now;
    }
    server.post_due_at = server.daily_channel.and(Some(due_at));
    tx.db.save_server(server)
}

/// Returns when a date's results are posted: at the server's hour on the next day, but never before
/// they are final.
fn post_time(server: &Server, date: NaiveDate) -> Timestamp {
    let local =
        dates::day_after(date).and_time(NaiveTime::MIN) + TimeDelta::hours(server.post_hour.into());
    server
        .zone
        .moment_of(local)
        .max(duel::closes_at(date, &server.zone))
}

/// Returns yesterday's date if its post is due. Older dates are never posted.
fn date_to_post(server: &Server, now: Timestamp) -> Option<NaiveDate> {
    let date = dates::day_before(server.zone.date_at(now));
    (now >= post_time(server, date) && server.posted_date < Some(date)).then_some(date)
}

pub fn queue(tx: &Transaction, id: ServerId) -> StoreResult {
    let mut server = tx.db.server(id)?;
    if let (Some(date), Some(channel)) = (date_to_post(&server, tx.now), server.daily_channel) {
        // Each post is made on the day after its date.
        let month_posted_in = |date| dates::first_of_month(dates::day_after(date));
        let with_month = server.posted_date.map(month_posted_in) != Some(month_posted_in(date));
        server.posted_date = Some(date);
        server.empty_posts = if tx.db.duel_was_played(id, date)? {
            0
        } else {
            server.empty_posts.saturating_add(1)
        };
        if server.empty_posts <= MAX_EMPTY_POSTS {
            tx.queue(
                Job::Daily(DailyJob::Results {
                    server: id,
                    date,
                    with_month,
                }),
                channel,
            )?;
        }
    }
    schedule(tx, &mut server)
}

pub fn prepare(tx: &Transaction, job: DailyJob) -> StoreResult<Prepared> {
    let (DailyJob::Greeting(id) | DailyJob::Results { server: id, .. }) = job;
    let server = tx.db.server(id)?;
    let Some(channel) = server.daily_channel else {
        return Ok(None);
    };
    let yesterday = dates::day_before(server.zone.date_at(tx.now));
    let page = match job {
        DailyJob::Greeting(_) => Page::Admin(AdminPage::Greeting(id)),
        DailyJob::Results { date, .. } if date < yesterday => return Ok(None),
        DailyJob::Results {
            date, with_month, ..
        } => leaderboard::daily_post(tx.reader(), id, date, with_month)?,
    };
    Ok(Some((channel, Change::Post(page))))
}

/// Keeps a failure for `setup` to show, and stops the posts if the channel is out of reach for
/// good.
pub fn on_job_result(
    tx: &Transaction,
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
