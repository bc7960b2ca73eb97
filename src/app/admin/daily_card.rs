//! A server's daily card: its channel, when it is due, and what follows if it fails.

use chrono::{NaiveDate, NaiveTime, TimeDelta};

use super::daily_card_page::page;
use crate::app::api::{
    CardSend, Change, DailyChannel, FirstPost, Prepared, SendResult, SetupNotes,
};
use crate::app::context::Transaction;
use crate::app::games::redraw;
use crate::game::time::dates;
use crate::game::{ServerId, Timestamp, duel};
use crate::store::{
    ChannelId, DailyCard, DailyJob, Job, PingJob, PostError, QueuedJob, Server, StoreResult,
};

/// After this many cards in a row with no player, the cards rest until someone plays.
const MAX_EMPTY_POSTS: u8 = 3;

/// Sets the daily channel and queues today's card. Returns that, for sending while the admin waits.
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
        posted_date: server.posted_date,
    };
    let today = server.zone.date_at(tx.now);
    let job = match tx.db.daily_card(server.id, today)? {
        // Only an edit can show whether the card is still there.
        Some(card) if card.channel == channel && card.message.is_some() => {
            redraw::daily_card_job(card)
        }
        Some(card) => post_job(server.id, today, card.with_month),
        None => post_job(server.id, today, begins_month(server, today)),
    };
    (server.daily_channel, server.post_error) = (Some(channel), None);
    (server.posted_date, server.empty_posts) = (server.posted_date.max(Some(today)), 0);
    schedule(tx, server)?;
    let post = FirstPost::DailyCard {
        channel,
        notes,
        previous,
    };
    Ok((tx.queue_fallback(job, channel)?, post))
}

pub fn restore_channel(tx: &Transaction, previous: DailyChannel) -> StoreResult {
    let mut server = tx.db.server(previous.server)?;
    (server.daily_channel, server.post_error) = (previous.channel, previous.error);
    server.posted_date = previous.posted_date;
    schedule(tx, &mut server)
}

/// Posts a card again, if an admin asked for it and its edit found it deleted.
pub fn repost_if_gone(tx: &Transaction, job: DailyJob) -> StoreResult {
    if let DailyJob::Redraw { server, date } = job
        && let Some(card) = tx.db.daily_card(server, date)?
        && card.message.is_none()
    {
        record_error(tx, server, card.channel, None)?;
        tx.queue(post_job(server, date, card.with_month), card.channel)?;
    }
    Ok(())
}

fn post_job(server: ServerId, date: NaiveDate, with_month: bool) -> Job {
    Job::Daily(DailyJob::Post {
        server,
        date,
        with_month,
    })
}

fn begins_month(server: &Server, date: NaiveDate) -> bool {
    server.posted_date < Some(dates::first_of_month(date))
}

/// Saves the server, with the time of its next card.
pub fn schedule(tx: &Transaction, server: &mut Server) -> StoreResult {
    let today = server.zone.date_at(tx.now);
    let next = server
        .posted_date
        .map_or(today, dates::day_after)
        .max(today);
    let is_on = server.daily_channel.is_some() && server.empty_posts < MAX_EMPTY_POSTS;
    server.post_due_at = is_on.then(|| post_time(server, next));
    tx.db.save_server(server)
}

/// Returns when a date's card is posted: at the server's hour, but never before the results of the
/// day before are final.
fn post_time(server: &Server, date: NaiveDate) -> Timestamp {
    let local = date.and_time(NaiveTime::MIN) + TimeDelta::hours(server.post_hour.into());
    let results_final_at = duel::closes_at(dates::day_before(date), &server.zone);
    server.zone.moment_of(local).max(results_final_at)
}

/// Queues today's card if it is due. The card of an earlier date is never posted.
pub fn queue(tx: &Transaction, id: ServerId) -> StoreResult {
    let mut server = tx.db.server(id)?;
    let today = server.zone.date_at(tx.now);
    if let Some(channel) = server.daily_channel
        && server.posted_date < Some(today)
        && tx.now >= post_time(&server, today)
    {
        let last_card = server.posted_date.unwrap_or(dates::day_before(today));
        server.empty_posts = if tx.db.duel_was_played_since(id, last_card)? {
            0
        } else {
            server.empty_posts.saturating_add(1)
        };
        if server.empty_posts < MAX_EMPTY_POSTS {
            // The timers then solve the date before the card needs its best possible score.
            tx.db.fix_start(today, tx.daily_start.position(today))?;
            tx.queue(post_job(id, today, begins_month(&server, today)), channel)?;
            server.posted_date = Some(today);
        }
    }
    schedule(tx, &mut server)
}

pub fn prepare(tx: &Transaction, job: DailyJob) -> StoreResult<Prepared> {
    let (DailyJob::Post { server, date, .. } | DailyJob::Redraw { server, date }) = job;
    let (card, server) = (tx.db.daily_card(server, date)?, tx.db.server(server)?);
    Ok(match (job, card) {
        (DailyJob::Post { with_month, .. }, _)
            if let Some(channel) = server.daily_channel
                && date >= server.zone.date_at(tx.now) =>
        {
            let send = if card.is_some() {
                CardSend::Repost
            } else {
                CardSend::First
            };
            Some((
                channel,
                Change::Post(page(tx, &server, date, with_month, send)?),
            ))
        }
        (DailyJob::Redraw { .. }, Some(mut card)) if let Some(message) = card.message => {
            card.edited_at = tx.now;
            tx.db.save_daily_card(card)?;
            let page = page(tx, &server, date, card.with_month, CardSend::Edit)?;
            Some((card.channel, Change::Edit(message, page)))
        }
        _ => None,
    })
}

pub fn on_job_result(
    tx: &Transaction,
    job: DailyJob,
    channel: ChannelId,
    result: SendResult,
) -> StoreResult {
    let (DailyJob::Post { server, date, .. } | DailyJob::Redraw { server, date }) = job;
    let error = match result {
        SendResult::Refused(error) => Some(error),
        SendResult::MessageGone | SendResult::Archived => Some(PostError::MessageGone),
        SendResult::Sent(_) | SendResult::SentWithoutFiles(_) | SendResult::Superseded => None,
        _ => Some(PostError::Refused),
    };
    match (job, tx.db.daily_card(server, date)?) {
        (DailyJob::Post { with_month, .. }, old) if result.is_sent() => {
            let new = DailyCard {
                server,
                date,
                channel,
                message: result.message(),
                with_month,
                edited_at: tx.now,
            };
            on_posted(tx, new, old)?;
        }
        (DailyJob::Redraw { .. }, Some(card)) if card.channel == channel => {
            on_edited(tx, card, error)?
        }
        _ => {}
    }
    record_error(tx, server, channel, error)
}

fn on_posted(tx: &Transaction, new: DailyCard, old: Option<DailyCard>) -> StoreResult {
    if let Some(DailyCard {
        channel,
        message: Some(message),
        ..
    }) = old
        && new.message != Some(message)
    {
        tx.queue(Job::Ping(PingJob::Delete { channel, message }), channel)?;
    }
    tx.db.save_daily_card(new)?;
    // Results may have come in while the post was on its way.
    if tx.db.duel_was_played_since(new.server, new.date)? {
        redraw::daily_card(tx, new)?;
    }
    Ok(())
}

fn on_edited(tx: &Transaction, mut card: DailyCard, error: Option<PostError>) -> StoreResult {
    card.edited_at = tx.now;
    // A plain refusal may pass, as when AutoMod dislikes a name, so the next result tries again.
    if error.is_some_and(|error| error != PostError::Refused) {
        card.message = None;
    }
    tx.db.save_daily_card(card)?;
    // This edit may have been slow, so a waiting one counts its interval from now.
    if tx.db.due_time_of(redraw::daily_card_job(card))?.is_some() {
        redraw::daily_card(tx, card)?;
    }
    Ok(())
}

/// Keeps a failure for `setup` and `activity` to show, and stops the cards if the channel is out of
/// reach for good.
fn record_error(
    tx: &Transaction,
    id: ServerId,
    channel: ChannelId,
    error: Option<PostError>,
) -> StoreResult {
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
