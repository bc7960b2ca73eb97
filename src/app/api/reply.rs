//! Replies: what the application returns to a front end.

use std::sync::Arc;

use chrono::NaiveDate;
use tokio::sync::SetOnce;

use crate::app::api::{
    AwaitedPosition, Outgoing, Page, Pits, Receipt, Refusal, Request, SetupNotes,
};
use crate::engine::puzzles::PuzzleId;
use crate::game::{GameId, Locale, PlayerId, ServerId, TournamentId};
use crate::rules::Position;
use crate::store::{ChannelId, PostError};

/// Where a reply is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// In place of the message whose button was pressed.
    Update,
    Public,
    Private,
}

/// A piece of work for the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolverTask {
    SageTurn(GameId),
    /// Whatever reply, hint or judgement a coach game is waiting for.
    Coaching(GameId),
    /// Why the last of these pits fails a puzzle.
    Refutation(PuzzleId, Pits),
    /// What each sowing of a finished duel cost.
    DuelCosts(GameId),
    Review(GameId),
    /// The value of every pit at one step of a review.
    ReviewStep(GameId, usize),
    /// Proving what a review only estimates.
    Proof(GameId),
    /// One slice of work on the position that a player's analysis board shows.
    Values(PlayerId, Position),
}

impl SolverTask {
    /// Returns whether a player is waiting at a board for this task.
    pub fn is_for_a_game(self) -> bool {
        matches!(
            self,
            SolverTask::SageTurn(_)
                | SolverTask::Coaching(_)
                | SolverTask::Refutation(..)
                | SolverTask::DuelCosts(_)
        )
    }
}

/// A job that is sent before its caller is answered, because the answer says how it went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstPost {
    /// A typed move is shown on a board in another channel.
    Move(GameId, Option<AwaitedPosition>),
    Card(TournamentId),
    DailyCard {
        channel: ChannelId,
        notes: SetupNotes,
        previous: DailyChannel,
    },
    /// The `ping-role` is given to the caller, or taken from them.
    Subscription {
        subscribe: bool,
    },
}

/// Solver work that a reply waits for. When `done` is set, the reply to `then` replaces it.
#[derive(Clone, Debug)]
pub struct Pending {
    pub done: Arc<SetOnce<()>>,
    pub then: Request,
}

/// The application's answer to a request.
#[derive(Clone, Debug)]
pub struct Reply {
    pub page: Page,
    pub placement: Placement,
    pub locale: Locale,
    /// Of two replies that update one message, the one with the higher number is newer.
    pub number: u64,
    /// Set if the application must hear how this reply was sent.
    pub receipt: Option<Receipt>,
    pub first_post: Option<Box<(Outgoing, FirstPost)>>,
    pub pending: Option<Pending>,
}

impl Reply {
    /// Returns a refusal that a front end makes by itself.
    pub fn refusal(refusal: impl Into<Refusal>, locale: Locale) -> Reply {
        Reply {
            page: Page::Refusal(refusal.into()),
            placement: Placement::Private,
            locale,
            number: 0,
            receipt: None,
            first_post: None,
            pending: None,
        }
    }
}

/// A server's daily channel as it was before a change, in case the change must be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyChannel {
    pub server: ServerId,
    pub channel: Option<ChannelId>,
    pub error: Option<(ChannelId, PostError)>,
    pub posted_date: Option<NaiveDate>,
}
