//! The one call by which a front end reports how a send went.

use super::boards::OldCopy;
use super::daily_post::DailyChannel;
use super::{BoardVersion, DeliveryTx, boards, challenges, clocks, daily_post, outbox, replays};
use crate::game::{ChallengeId, GameId, PlayerId, TournamentId};
use crate::store::{
    Audience, JobId, Location, MessageId, PostError, QueuedJob, RoleError, StoreResult,
};

/// Identifies a send. A front end hands it back, unread, with the [`SendResult`].
#[derive(Clone, Copy, Debug)]
pub enum Receipt {
    /// A reply that shows a board in a new message.
    NewBoard {
        game: GameId,
        revision: u32,
        awaited: Option<BoardVersion>,
        location: Location,
        replaces: Option<OldCopy>,
    },
    /// A reply that updates a board's message. `fallback` redraws the board if the reply is lost.
    Redraw {
        game: GameId,
        awaited: Option<BoardVersion>,
        fallback: Option<JobId>,
    },
    Challenge(ChallengeId),
    PublicReplay(GameId),
    DuelCard(GameId, Audience),
    PuzzlePost(PlayerId),
    Job(QueuedJob, Option<BoardVersion>),
    /// A new tournament's card, sent while its admin waits. If it is refused, the tournament is
    /// deleted.
    FirstCard(QueuedJob, TournamentId),
    /// A daily channel's greeting, sent while its admin waits. If it is refused, the previous
    /// channel is restored.
    Greeting(QueuedJob, DailyChannel),
}

/// How a send went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SendResult {
    /// It arrived. The id is that of the message or the new thread, if it is known.
    Sent(Option<MessageId>),
    /// Its files were refused, and its text arrived without them.
    SentWithoutFiles(Option<MessageId>),
    /// It was not sent, because a newer update of the same message makes it needless.
    Superseded,
    /// It may or may not have arrived.
    Unknown,
    /// It did not arrive, because of an outage or a timeout.
    Unavailable,
    RateLimited,
    /// Discord takes no more edits of an old message just now.
    TooManyEdits,
    MessageGone,
    /// The message is in a thread that has archived itself.
    Archived,
    Refused(PostError),
    RoleRefused(RoleError),
}

impl SendResult {
    pub fn is_sent(self) -> bool {
        matches!(self, SendResult::Sent(_) | SendResult::SentWithoutFiles(_))
    }

    /// Returns the message or thread that was made, if its id is known.
    pub fn message(self) -> Option<MessageId> {
        match self {
            SendResult::Sent(message) | SendResult::SentWithoutFiles(message) => message,
            _ => None,
        }
    }

    /// Returns whether sending the same again later may succeed.
    pub fn is_transient(self) -> bool {
        matches!(
            self,
            SendResult::Unknown
                | SendResult::Unavailable
                | SendResult::RateLimited
                | SendResult::TooManyEdits
        )
    }
}

impl Receipt {
    /// Returns whether this result can be recorded in some later transaction. Most presses end so,
    /// and then cost one commit and not two.
    pub fn can_wait(self, result: SendResult) -> bool {
        matches!(self, Receipt::Redraw { .. }) && result.is_sent()
    }

    /// Returns whether the outbox repairs the message if this reply is lost.
    pub fn has_fallback(self) -> bool {
        matches!(
            self,
            Receipt::Redraw {
                fallback: Some(_),
                ..
            }
        )
    }
}

impl DeliveryTx<'_> {
    /// Records how a send went, and queues whatever follows from that.
    pub fn report(self, receipt: Receipt, result: SendResult) -> StoreResult {
        match receipt {
            Receipt::NewBoard {
                game,
                revision,
                awaited,
                location,
                replaces,
            } => {
                // A refused copy leaves the old one as the board, and that one's redraw decides.
                clocks::on_result(
                    self,
                    awaited.filter(|_| result.is_sent() || replaces.is_none()),
                    result,
                )?;
                boards::on_new_board_result(self, game, revision, location, replaces, result)
            }
            Receipt::Redraw {
                game,
                awaited,
                fallback,
            } => {
                // After a refusal, the fallback decides.
                clocks::on_result(
                    self,
                    awaited.filter(|_| result.is_sent() || fallback.is_none()),
                    result,
                )?;
                fallback.map_or(Ok(()), |fallback| {
                    boards::on_redraw_result(self, game, fallback, result)
                })
            }
            Receipt::Job(job, awaited) => {
                clocks::on_result(self, awaited, result)?;
                outbox::on_result(self, job, awaited.is_some(), result)
            }
            Receipt::Challenge(id) => challenges::on_post_result(self, id, result),
            Receipt::PublicReplay(game) => replays::on_result(self, game, result),
            // A share that surely did not arrive may be made again.
            Receipt::DuelCard(..) | Receipt::PuzzlePost(_)
                if result.is_sent() || result == SendResult::Unknown =>
            {
                Ok(())
            }
            Receipt::DuelCard(game, audience) => self.db.remove_duel_card(game, audience),
            Receipt::PuzzlePost(player) => self.db.remove_puzzle_post(player),
            Receipt::FirstCard(job, _) | Receipt::Greeting(job, _) if result.is_transient() => {
                self.db.reschedule_job(job.id, self.now)
            }
            Receipt::FirstCard(job, tournament) if !result.is_sent() => {
                self.db.remove_job(job.id)?;
                self.db.delete_tournament(tournament)
            }
            Receipt::Greeting(job, previous) if !result.is_sent() => {
                self.db.remove_job(job.id)?;
                daily_post::restore_channel(self, previous)
            }
            Receipt::FirstCard(job, _) | Receipt::Greeting(job, _) => {
                outbox::on_result(self, job, false, result)
            }
        }
    }
}
