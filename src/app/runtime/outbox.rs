//! The outbox: jobs that are sent without an interaction to answer.
//!
//! A flow queues a job in its own transaction. The job's feature makes its page when it is due, and
//! acts on its result. A job stays queued until that is reported, so it is sent at least once.
//! Edits and deletions are safe to repeat. A post carries its job's id as a nonce, so Discord makes
//! only one message of it.

use chrono::TimeDelta;
use parking_lot::Mutex;

use crate::app::App;
use crate::app::admin::daily_card;
use crate::app::api::{Change, FirstPost, Outgoing, Page, Receipt, SendResult};
use crate::app::boards::{clocks, jobs, location};
use crate::app::context::{Transaction, language};
use crate::app::duel;
use crate::app::games::pings;
use crate::app::learning::replay;
use crate::app::play::challenge_message;
use crate::app::tournament::{posts, roles};
use crate::game::Timestamp;
use crate::store::{
    Audience, BoardJob, DailyJob, Job, JobId, Location, Queue, QueuedJob, StoreResult,
};

/// Jobs are tried only while Discord seems well, so after this many failures the job is at fault.
/// A board that a clock is waiting for is tried until its game is cancelled.
const MAX_ATTEMPTS: u32 = 12;
/// A board or a daily card must end up showing the truth, so its redraw is tried for about a week.
const MAX_REDRAW_ATTEMPTS: u32 = 1000;
const EDIT_AGAIN_AFTER: TimeDelta = TimeDelta::minutes(1);
impl App {
    /// Returns the most urgent due job of each queue that is not `busy`, up to `limit` of them.
    pub fn due_jobs(
        &self,
        limit: usize,
        busy: impl Fn(Queue, JobId) -> bool,
    ) -> StoreResult<Vec<Outgoing>> {
        let due = self.store.read(|db| db.due_jobs(self.now(), limit, busy))?;
        if due.is_empty() || !self.health.clock_is_steady() {
            return Ok(Vec::new());
        }
        self.write(|tx| {
            let mut outgoing = Vec::new();
            for id in due {
                let mut ready = None;
                tx.db
                    .run_isolated(format_args!("outbox job {}", id.0), || {
                        if let Some(job) = tx.db.queued_job(id)? {
                            ready = prepare(tx, job)?;
                        }
                        Ok(())
                    })?
                    .ok();
                match ready {
                    Some(ready) => outgoing.push(ready),
                    None => tx.db.remove_job(id)?,
                }
            }
            Ok(outgoing)
        })
    }

    /// Records how a reply or a job went, as of `sent_at`. This is the only call that a front end
    /// owes after a send.
    pub fn report(&self, receipt: Receipt, result: SendResult, sent_at: Timestamp) -> StoreResult {
        if receipt.can_wait(result) {
            self.waiting_reports.lock().push((receipt, result, sent_at));
            return Ok(());
        }
        self.write(|tx| {
            record(
                &Transaction {
                    now: sent_at,
                    ..*tx
                },
                receipt,
                result,
            )
        })
    }

    /// Takes the reports that wait for a transaction.
    pub(in crate::app) fn take_waiting_reports(&self) -> TakenReports<'_> {
        TakenReports {
            reports: std::mem::take(&mut *self.waiting_reports.lock()),
            waiting: &self.waiting_reports,
        }
    }
}

/// A send's receipt, how it went, and when.
pub type Report = (Receipt, SendResult, Timestamp);

/// Reports that a transaction is recording. Unless it commits, they go back to wait for the next.
pub struct TakenReports<'a> {
    reports: Vec<Report>,
    waiting: &'a Mutex<Vec<Report>>,
}

impl TakenReports<'_> {
    pub fn record(&self, tx: &Transaction) -> StoreResult {
        for &(receipt, result, now) in &self.reports {
            let work = || record(&Transaction { now, ..*tx }, receipt, result);
            // A report that fails by itself has been logged, and would fail again.
            tx.db.run_isolated("the result of a reply", work)?.ok();
        }
        Ok(())
    }

    pub fn mark_committed(mut self) {
        self.reports.clear();
    }
}

impl Drop for TakenReports<'_> {
    fn drop(&mut self) {
        self.waiting.lock().append(&mut self.reports);
    }
}

/// Works out what a job is to send, as things stand now. Returns `None` if it is no longer needed.
pub fn prepare(tx: &Transaction, queued: QueuedJob) -> StoreResult<Option<Outgoing>> {
    let prepared = match queued.job {
        Job::ShowChallenge(id) => challenge_message::prepare(tx, id)?,
        Job::ShareDuel { game, server } => duel::prepare_share(tx, game, server, queued.channel)?,
        Job::Board(job) => jobs::prepare(tx, job)?,
        Job::Ping(job) => pings::prepare(tx, job)?,
        Job::Tournament(job) => posts::prepare(tx, job, queued.channel)?,
        Job::Role(job) => roles::prepare(tx, job, queued.channel)?,
        Job::Daily(job) => daily_card::prepare(tx, job)?,
    };
    let Some((channel, change)) = prepared else {
        return Ok(None);
    };
    let (mut locale, mut awaited) = (None, None);
    match &change {
        _ if let Job::ShareDuel { server, .. } = queued.job => {
            locale = Some(language::of_server(tx.reader(), server)?);
        }
        Change::Post(page) | Change::Edit(_, page) => {
            locale = language::of_shared_page(tx.reader(), page)?;
            if let Page::Board(board) = page {
                awaited = board.awaited;
            }
        }
        Change::OpenThread(_, tournament) => {
            locale = Some(language::of_server(tx.reader(), tournament.server)?)
        }
        Change::Delete(_) | Change::GiveRole(_) | Change::TakeRole(_) => {}
    }
    Ok(Some(Outgoing {
        job: queued,
        channel,
        change,
        locale: locale.unwrap_or_default(),
        number: tx.number,
        receipt: Receipt::Job(QueuedJob { channel, ..queued }, awaited),
    }))
}

/// Records how a send went, and queues whatever follows from that.
fn record(tx: &Transaction, receipt: Receipt, result: SendResult) -> StoreResult {
    match receipt {
        Receipt::NewBoard {
            game,
            revision,
            awaited,
            location,
            replaces,
        } => {
            clocks::on_result(tx, awaited, result)?;
            location::on_new_board_result(tx, game, revision, location, replaces, result)
        }
        Receipt::Redraw {
            game,
            awaited,
            fallback,
        } => {
            clocks::on_result(tx, awaited, result)?;
            fallback.map_or(Ok(()), |job| {
                location::on_redraw_result(tx, game, job, result)
            })
        }
        Receipt::Job(job, awaited) => {
            clocks::on_result(tx, awaited, result)?;
            on_job_result(tx, job, awaited.is_some(), result)
        }
        Receipt::Challenge(id) => challenge_message::on_post_result(tx, id, result),
        Receipt::PublicReplay(game) => replay::on_result(tx, game, result),
        // A share that surely did not arrive may be made again.
        Receipt::DuelCard(..) | Receipt::PuzzlePost(_)
            if result.is_sent() || result == SendResult::Unknown =>
        {
            Ok(())
        }
        Receipt::DuelCard(game, audience) => tx.db.remove_duel_card(game, audience),
        Receipt::PuzzlePost(player) => tx.db.remove_puzzle_post(player),
        Receipt::FirstPost(job, _) if result.is_transient() => tx.db.reschedule_job(job.id, tx.now),
        Receipt::FirstPost(job, FirstPost::Move(_, awaited)) => {
            record(tx, Receipt::Job(job, awaited), result)
        }
        Receipt::FirstPost(job, FirstPost::Card(tournament)) if !result.is_sent() => {
            tx.db.remove_job(job.id)?;
            tx.db.delete_tournament(tournament)
        }
        Receipt::FirstPost(job, FirstPost::DailyCard { previous, .. })
            if matches!(result, SendResult::Refused(_)) =>
        {
            tx.db.remove_job(job.id)?;
            daily_card::restore_channel(tx, previous)
        }
        Receipt::FirstPost(job, FirstPost::DailyCard { .. }) if let Job::Daily(card) = job.job => {
            on_job_result(tx, job, false, result)?;
            daily_card::repost_if_gone(tx, card)
        }
        Receipt::FirstPost(job, _) => on_job_result(tx, job, false, result),
    }
}

/// Keeps a job for another attempt, or removes it and acts on its final result.
fn on_job_result(
    tx: &Transaction,
    queued: QueuedJob,
    clock_is_waiting: bool,
    result: SendResult,
) -> StoreResult {
    let limit = match queued.job {
        Job::Board(BoardJob::Redraw(_)) | Job::Daily(DailyJob::Redraw { .. }) => {
            MAX_REDRAW_ATTEMPTS
        }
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
    tx.db
        .run_isolated(
            format_args!("the result of outbox job {}", queued.id.0),
            || match queued.job {
                // A card that was never posted may be shared again.
                Job::ShareDuel { game, server } if !result.is_sent() => {
                    let location = Location {
                        server: Some(server),
                        channel,
                        ..Location::default()
                    };
                    tx.db.remove_duel_card(game, Audience::at(&location))
                }
                Job::ShowChallenge(_) | Job::ShareDuel { .. } => Ok(()),
                Job::Board(job) => jobs::on_job_result(tx, job, channel, result),
                Job::Ping(job) => pings::on_job_result(tx, job, channel, result),
                Job::Tournament(job) => posts::on_job_result(tx, job, channel, result),
                Job::Role(job) => roles::on_job_result(tx, job, result),
                Job::Daily(job) => daily_card::on_job_result(tx, job, channel, result),
            },
        )?
        .ok();
    Ok(())
}
