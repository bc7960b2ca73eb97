//! When a server's daily post is due, and what becomes of one that fails.

use chrono::NaiveDate;

use super::{StoreResult, Transaction};
use crate::game::time::dates;
use crate::game::{ChannelId, ServerId, Timestamp, duel};
use crate::store::{Job, PostError, Server};

/// Saves the server, with its next post due when the next date's results are final.
pub fn schedule(tx: &Transaction, server: &mut Server) -> StoreResult {
    let unsettled = server.zone.date_at(tx.now - duel::GRACE);
    let mut due_at = duel::closes_at(unsettled, &server.zone);
    // A change of zone can jump over the hour at which a post was due.
    if server.posted_date.is_some() && date_to_post(server, tx.now).is_some() {
        due_at = tx.now;
    }
    server.post_due_at = server.daily_channel.and(Some(due_at));
    tx.db.save_server(server)
}

/// Yesterday, once its results are final, unless they have been posted. Anything older is stale news.
fn date_to_post(server: &Server, now: Timestamp) -> Option<NaiveDate> {
    let date = dates::day_before(server.zone.date_at(now));
    let is_final = now >= duel::closes_at(date, &server.zone);
    (is_final && server.posted_date < Some(date)).then_some(date)
}

pub fn queue(tx: &Transaction, id: ServerId) -> StoreResult {
    let mut server = tx.db.server(id)?;
    if let (Some(date), Some(channel)) = (date_to_post(&server, tx.now), server.daily_channel) {
        // Each post is made on the day after its date.
        let month_posted_in = |date| dates::first_of_month(dates::day_after(date));
        let with_month = server.posted_date.map(month_posted_in) != Some(month_posted_in(date));
        server.posted_date = Some(date);
        tx.db.queue(
            Job::DailyPost {
                server: id,
                date,
                with_month,
            },
            channel,
            tx.now,
        )?;
    }
    schedule(tx, &mut server)
}

/// Keeps any failure for `setup` to tell, and stops the posts if the channel is out of reach for good.
pub fn record_outcome(
    tx: &Transaction,
    id: ServerId,
    channel: ChannelId,
    failure: Option<PostError>,
) -> StoreResult {
    let mut server = tx.db.server(id)?;
    if server.daily_channel != Some(channel) || (failure.is_none() && server.post_error.is_none()) {
        return Ok(());
    }
    server.post_error = failure.map(|failure| (channel, failure));
    if matches!(failure, Some(PostError::ChannelGone | PostError::NoAccess)) {
        (server.daily_channel, server.post_due_at) = (None, None);
    }
    tx.db.save_server(&server)
}
