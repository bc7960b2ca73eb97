//! What a button does.

mod id;

use strum::{EnumString, IntoStaticStr};

use crate::app::learning::coach::FirstMover;
use crate::app::tournament::TournamentPress;
use crate::app::{Ranking, Topic};
use crate::engine::{Level, Strength};
use crate::game::learning::lesson::Lesson;
use crate::game::{ChallengeId, GameId, Opening, Pace, PlayerId, TournamentId};
use crate::rules::{Pit, Side, Stones};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Board(Ticket, BoardPress),
    Start(Start),
    ResignAndStart(GameId, Start),
    Resume(GameId),
    Challenge(ChallengeId, ChallengeAnswer),
    Review(GameId, ReviewPart),
    Replay(GameId),
    Leaderboard(Ranking),
    Help(Topic),
    /// The menu's sound button.
    Sound(bool),
    Stats,
    Erase,
    KeepData,
    StopDailyPost,
    /// `Menu` and `MoreMenu` switch between the two halves of the start screen.
    Menu,
    MoreMenu,
    AskAboutDuel,
    Learn,
    /// A lesson after these pits.
    Lesson(Lesson, Pits),
    OpenPuzzle,
    /// A press on the player's current puzzle, with the revision that the button was drawn for.
    Puzzle(u32, PuzzlePress),
    OpenHistory,
    /// Another page of a member's games, or with `None` of one's own.
    History(Option<PlayerId>, u16),
    /// Opens a review in a new message. `Review` updates the pressed one.
    OpenReview(GameId),
    Rules(RulesExample),
    /// A leaderboard's second page, in a new message.
    MoreLeaders(Ranking),
    /// Another page of a leaderboard, from 0.
    Leaders(Ranking, u16),
    Tournament(TournamentId, TournamentPress),
    /// Makes the admin's language the server's.
    UseOwnLanguage,
}

impl Action {
    /// Returns the pit that this action sows, if any.
    pub fn pit(self) -> Option<Pit> {
        if let Action::Board(_, BoardPress::Sow(pit)) | Action::Puzzle(_, PuzzlePress::Sow(pit)) =
            self
        {
            Some(pit)
        } else if let Action::Lesson(_, pits) = self {
            pits.to_vec().pop()
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzlePress {
    Sow(Pit),
    Hint,
    TryAgain,
    Solution,
    Next,
}

/// A picture of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RulesExample {
    FreeTurn,
    Capture,
    Sweep,
}

/// A few pits in order, as the digits of a number: 1 for A, and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pits(u32);

impl Pits {
    pub fn then(self, pit: Pit) -> Pits {
        Pits(self.0.saturating_mul(10).saturating_add(pit as u32 + 1))
    }

    pub fn to_vec(self) -> Vec<Pit> {
        let pit = |digit: u8| Pit::ALL.get(usize::from(digit.wrapping_sub(b'1'))).copied();
        self.0.to_string().bytes().filter_map(pit).collect()
    }
}

/// Identifies the board that a button was drawn on, so that an outdated press can be recognised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub game: GameId,
    pub copy: u32,
    pub revision: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardPress {
    Sow(Pit),
    Undo,
    UndoAnyway,
    AllowUndo,
    RefuseUndo,
    AskToResign,
    Resign(Side),
    /// Changes nothing, and draws the board as it is.
    Show,
    Claim,
    Menu,
    NextLevel,
    PlayAgain,
    Rematch,
    WithdrawRematch,
    Share,
    Practice,
    Review,
    Replay,
    LastTurn,
    Hint,
    /// Undoes the sowing that the coach warned of.
    TakeBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// A ladder game. With no level, the player's default level.
    Ladder {
        level: Option<Level>,
        stones: Stones,
        visibility: Visibility,
    },
    /// A game on one device. `after` is the game whose match score it continues.
    Local {
        stones: Stones,
        after: Option<GameId>,
    },
    Duel,
    Challenge {
        opponent: Option<PlayerId>,
        pace: Pace,
        stones: Stones,
        opening: Opening,
    },
    Accept(ChallengeId),
    Rematch(GameId),
    /// A coach game. With no strength, the strength adapts to the player.
    Coach {
        strength: Option<Strength>,
        first: FirstMover,
        opening: Opening,
    },
    /// A coach game from just before this sowing of a finished game.
    TryAgain(GameId, u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ChallengeAnswer {
    Accept,
    Decline,
    Cancel,
}

/// A part of a review. Steps count sowings from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewPart {
    Chart,
    TurningPoint,
    Step(u16),
    BiggestMistake,
    /// A step of the line that scores a duel's best possible. It counts only Purple's sowings.
    BestLine(u16),
}

/// Who sees a new ladder game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    /// Public, except in a quiet server.
    Default,
    Private,
    /// Public even in a quiet server.
    Public,
}
