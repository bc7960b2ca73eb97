//! Between delivery and a front end: giving due jobs their pages, and passing results back.

use crate::app::account::leaderboard;
use crate::app::api::{AdminPage, FinalPage, FirstPost, Page, PingPage, Prompt, TournamentPart};
use crate::app::context::{Transaction, language};
use crate::app::play::challenge;
use crate::app::{App, boards, games, tournament};
use crate::delivery::{BoardVersion, Change, Content, DeliveryTx, Receipt, SendResult, outbox};
use crate::game::tournament::Tournament;
use crate::game::{Locale, Timestamp};
use crate::store::{ChannelId, JobId, Queue, QueuedJob, Reader, StoreResult, Writer};

/// An outbox job, ready for a front end to send and then [`App::report`].
#[derive(Clone, Debug)]
pub struct Outgoing {
    pub job: QueuedJob,
    pub channel: ChannelId,
    pub change: Change<Page>,
    pub locale: Locale,
    /// Orders it among the updates of its message, as [`crate::app::Reply::number`] does.
    pub number: u64,
    pub receipt: Receipt,
}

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
                    })?;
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
            DeliveryTx {
                db: tx.db,
                now: sent_at,
            }
            .report(receipt, result)
        })
    }

    pub(in crate::app) fn record_waiting_reports(&self, db: Writer) -> StoreResult {
        let reports = std::mem::take(&mut *self.waiting_reports.lock());
        reports
            .into_iter()
            .try_for_each(|(receipt, result, now)| DeliveryTx { db, now }.report(receipt, result))
    }
}

/// Prepares a job that is sent while its caller waits, for [`crate::app::Reply::first_post`].
pub fn prepare_first_post(
    tx: &Transaction,
    job: QueuedJob,
    receipt: Receipt,
    post: FirstPost,
) -> StoreResult<Option<Box<(Outgoing, FirstPost)>>> {
    Ok(prepare(tx, job)?.map(|outgoing| {
        Box::new((
            Outgoing {
                receipt,
                ..outgoing
            },
            post,
        ))
    }))
}

/// Returns `None` for a job that is no longer needed.
fn prepare(tx: &Transaction, job: QueuedJob) -> StoreResult<Option<Outgoing>> {
    let Some((channel, change)) = outbox::prepare(tx.delivery(), job)? else {
        return Ok(None);
    };
    let awaited = match &change {
        Change::Post(Content::Board(game)) | Change::Edit(_, Content::Board(game)) => {
            BoardVersion::awaited(game)
        }
        _ => None,
    };
    let locale = match &change {
        Change::Post(content) | Change::Edit(_, content) => locale_of(tx.reader(), content)?,
        Change::OpenThread(_, tournament) => language::of_server(tx.reader(), tournament.server)?,
        Change::Delete(_) | Change::GiveRole(_) | Change::TakeRole(_) => Locale::default(),
    };
    let change = match change {
        Change::Post(content) => Change::Post(page_of(tx, content)?),
        Change::Edit(message, content) => Change::Edit(message, page_of(tx, content)?),
        Change::Delete(message) => Change::Delete(message),
        Change::OpenThread(message, tournament) => Change::OpenThread(message, tournament),
        Change::GiveRole(member) => Change::GiveRole(member),
        Change::TakeRole(member) => Change::TakeRole(member),
    };
    Ok(Some(Outgoing {
        job,
        channel,
        change,
        locale,
        number: tx.number,
        receipt: Receipt::Job(QueuedJob { channel, ..job }, awaited),
    }))
}

fn page_of(tx: &Transaction, content: Content) -> StoreResult<Page> {
    let (db, now) = (tx.reader(), tx.now);
    Ok(match content {
        Content::Board(game) => boards::page(db, now, game, Prompt::None)?,
        Content::Pairing(game) => boards::page(db, now, game, Prompt::Paired)?,
        Content::MovedBoard(id) => Page::MovedBoard(id, db.board_location(id)?),
        Content::Ping(reason, game, players) => Page::Ping(Box::new(PingPage {
            reason,
            players,
            board: db.board_location(game.id)?,
            named: games::with_names_at_board(db, game)?,
        })),
        Content::Challenge(challenge) => challenge::page(db, now, challenge)?,
        Content::Announcement(tournament) => {
            tournament::page(db, tournament, TournamentPart::Announcement)?
        }
        Content::Card(tournament) => tournament::page(db, tournament, TournamentPart::Card)?,
        Content::News(tournament, news, players) => {
            tournament::page(db, tournament, TournamentPart::News(news, players))?
        }
        Content::Final(tournament, game) => Page::Final(Box::new(FinalPage {
            tournament,
            board: db.board_location(game.id)?,
            named: games::with_names_at_board(db, game)?,
        })),
        Content::Podium(tournament) => tournament::page(db, tournament, TournamentPart::Podium)?,
        Content::Greeting(_) => Page::Admin(AdminPage::Greeting),
        Content::DailyResults {
            server,
            date,
            with_month,
        } => leaderboard::daily_post(db, server, date, with_month)?,
        Content::RoleError(_, error) => Page::RoleFailed(error),
    })
}

fn locale_of(db: Reader, content: &Content) -> StoreResult<Locale> {
    match content {
        Content::Board(game) | Content::Pairing(game) | Content::Ping(_, game, _) => {
            language::of_game(db, game)
        }
        Content::MovedBoard(id) => language::of_game_id(db, *id),
        Content::Challenge(challenge) => language::of_challenge(db, challenge),
        Content::Announcement(Tournament { server, .. })
        | Content::Card(Tournament { server, .. })
        | Content::News(Tournament { server, .. }, ..)
        | Content::Final(Tournament { server, .. }, _)
        | Content::Podium(Tournament { server, .. })
        | Content::Greeting(server)
        | Content::DailyResults { server, .. }
        | Content::RoleError(server, _) => language::of_server(db, *server),
    }
}
