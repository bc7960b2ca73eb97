//! The outbox: jobs that are sent without an interaction to answer.
//!
//! A job stays queued until its result is reported, so it is sent at least once. Edits and
//! deletions are safe to repeat. A post carries its job's id as a nonce, so Discord makes only one
//! message of it.

use crate::store::BoardJob;
use chrono::{NaiveDate, TimeDelta};

use super::{
    DeliveryTx, PingReason, SendResult, boards, challenges, daily_post, pings, roles, tournaments,
};
use crate::game::tournament::Tournament;
use crate::game::{Challenge, Game, GameId, PlayerId, ServerId};
use crate::store::{
    ChannelId, EntrantNews, Job, MemberRole, MessageId, QueuedJob, RoleError, StoreResult,
};

/// Jobs are tried only while Discord seems well, so after this many failures the job is at fault.
/// A board that a clock is waiting for is tried until its game is cancelled.
const MAX_ATTEMPTS: u32 = 12;
/// A board must end up showing its game, so its redraw is tried for about a week.
const MAX_REDRAW_ATTEMPTS: u32 = 1000;
const EDIT_AGAIN_AFTER: TimeDelta = TimeDelta::minutes(1);

/// What a front end is to do in a channel. `T` is the message: first its [`Content`], then its
/// page.
#[derive(Clone, Debug)]
pub enum Change<T> {
    Post(T),
    Edit(MessageId, T),
    Delete(MessageId),
    /// Opens a thread on this message, named for the tournament.
    OpenThread(MessageId, Tournament),
    /// The front end must first check that the role may still be given.
    GiveRole(MemberRole),
    TakeRole(MemberRole),
}

/// What a message is to show. The application builds the page for it.
#[derive(Clone, Debug)]
pub enum Content {
    Board(Game),
    /// A tournament game's board, which pings both players.
    Pairing(Game),
    /// A link from an old copy of a board to the new one.
    MovedBoard(GameId),
    Ping(PingReason, Game, Vec<PlayerId>),
    Challenge(Challenge),
    /// A tournament's first card, which may ping a role.
    Announcement(Tournament),
    Card(Tournament),
    News(Tournament, EntrantNews, Vec<PlayerId>),
    /// A link to the board of a knockout's final.
    Final(Tournament, Game),
    Podium(Tournament),
    Greeting(ServerId),
    DailyResults {
        server: ServerId,
        date: NaiveDate,
        with_month: bool,
    },
    RoleError(ServerId, RoleError),
}

/// A change and its channel, or `None` for a job that is no longer needed.
pub type Prepared = Option<(ChannelId, Change<Content>)>;

/// Works out what a job is to send, as things stand now.
pub fn prepare(tx: DeliveryTx, queued: QueuedJob) -> StoreResult<Prepared> {
    match queued.job {
        Job::ShowChallenge(id) => challenges::prepare(tx, id),
        Job::Board(job) => boards::prepare(tx, job),
        Job::Ping(job) => pings::prepare(tx, job),
        Job::Tournament(job) => tournaments::prepare(tx, job, queued.channel),
        Job::Role(job) => roles::prepare(tx, job, queued.channel),
        Job::Daily(job) => daily_post::prepare(tx, job),
    }
}

/// Keeps a job for another attempt, or removes it and acts on its final result.
pub(super) fn on_result(
    tx: DeliveryTx,
    queued: QueuedJob,
    clock_is_waiting: bool,
    result: SendResult,
) -> StoreResult {
    let limit = match queued.job {
        Job::Board(BoardJob::Redraw(_)) => MAX_REDRAW_ATTEMPTS,
        _ => MAX_ATTEMPTS,
    };
    match result {
        // A rate limit is not the job's fault, so it does not count as an attempt.
        SendResult::RateLimited => return Ok(()),
        SendResult::TooManyEdits => {
            return tx.db.reschedule_job(queued.id, tx.now + EDIT_AGAIN_AFTER);
        }
        _ if result.is_transient() && (clock_is_waiting || queued.attempts + 1 < limit) => {
            return tx.db.count_attempt(queued.id);
        }
        _ => tx.db.remove_job(queued.id)?,
    }
    let channel = queued.channel;
    // The job stays removed even if its follow-up fails, or it would be sent for ever.
    tx.db.run_isolated(
        format_args!("the result of outbox job {}", queued.id.0),
        || match queued.job {
            Job::ShowChallenge(_) => Ok(()),
            Job::Board(job) => boards::on_job_result(tx, job, channel, result),
            Job::Ping(job) => pings::on_job_result(tx, job, channel, result),
            Job::Tournament(job) => tournaments::on_job_result(tx, job, channel, result),
            Job::Role(job) => roles::on_job_result(tx, job, result),
            Job::Daily(job) => daily_post::on_job_result(tx, job, channel, result),
        },
    )?;
    Ok(())
}
