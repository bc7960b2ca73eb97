//! What a button does.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::app::api::{Ranking, Topic};
use crate::engine::puzzles::{Idea, PuzzleId};
use crate::engine::{Level, Strength};
use crate::game::learning::lesson::Lesson;
use crate::game::learning::puzzle::Aid;
use crate::game::{ChallengeId, GameId, Pace, PlayerId, Setup, TournamentId};
use crate::rules::{Pit, Side};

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
    /// The sound button of an earlier menu.
    Sound(bool),
    OpenSettings,
    Switch(Setting, bool),
    Stats,
    Erase,
    KeepData,
    StopDailyPost,
    /// `Menu` and `MoreMenu` switch between the two halves of the start screen.
    Menu,
    MoreMenu,
    AvalancheMenu,
    /// The duel's button on an earlier menu.
    AskAboutDuel,
    /// Opens the ways to play another person.
    OpenChallenge,
    /// The list of members to challenge. A front end turns a pick into a challenge.
    PickOpponent,
    Learn,
    ListLessons,
    /// A lesson after these pits.
    Lesson(Lesson, Pits),
    OpenPuzzle,
    /// A press on the player's current puzzle, with the revision that the button was drawn for.
    Puzzle(u32, PuzzlePress),
    /// A puzzle that was chosen by its id or its idea.
    Unrated(UnratedPuzzle),
    /// Goes on from an unrated puzzle: to another of this idea, or to the player's current puzzle.
    NextPuzzle(Option<Idea>),
    SharePuzzle(PuzzleId),
    TryPuzzle(PuzzleId),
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
    /// A page of the server's finished tournaments, from 0.
    EarlierTournaments(u16),
    /// Gives the server's `ping-role` to the presser, or takes it away.
    Notify,
    /// A page of the server's hides and bans, from 0.
    Sanctions(u16),
    /// Asks for a link to the live board, at this game or at the menu.
    OpenWeb(Option<GameId>),
    SignOut,
    /// Shows a game on the live board, and leaves its message where it is.
    Watch(GameId),
    Export,
    AskToErase,
    /// Makes the admin's language the server's.
    UseOwnLanguage,
}

impl Action {
    /// Returns the pit that this action sows, if any.
    pub fn pit(self) -> Option<Pit> {
        match self {
            Action::Board(_, BoardPress::Sow(pit)) | Action::Puzzle(_, PuzzlePress::Sow(pit)) => {
                Some(pit)
            }
            Action::Lesson(_, pits)
            | Action::Unrated(UnratedPuzzle {
                pits,
                aid: Aid::None,
                ..
            }) => pits.to_vec().pop(),
            _ => None,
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

/// The whole state of an unrated puzzle. It lives in the buttons, so the player's current puzzle is
/// left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnratedPuzzle {
    pub id: PuzzleId,
    pub pits: Pits,
    pub aid: Aid,
    /// The idea that was asked for, if one was.
    pub idea: Option<Idea>,
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Sound,
    TextBoard,
    Challenges,
    Animate,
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
pub struct Pits(pub(super) u32);

impl Pits {
    pub fn of(pits: &[Pit]) -> Pits {
        pits.iter().copied().fold(Pits::default(), Pits::then)
    }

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
        setup: Setup,
        visibility: Visibility,
    },
    /// A game on one device. `after` is the game whose match score it continues.
    Local {
        setup: Setup,
        after: Option<GameId>,
    },
    Duel,
    Challenge {
        opponent: Option<PlayerId>,
        pace: Pace,
        setup: Setup,
    },
    Accept(ChallengeId),
    Rematch(GameId),
    /// A coach game. With no strength, the strength adapts to the player.
    Coach {
        strength: Option<Strength>,
        first: FirstMover,
        setup: Setup,
    },
    /// A coach game from just before this sowing of a finished game.
    TryAgain(GameId, u16),
}

impl Start {
    /// Returns the usual ladder game. With no level, it is at the player's default level.
    pub fn ladder(level: Option<Level>) -> Start {
        Start::Ladder {
            level,
            setup: Setup::CLASSIC,
            visibility: Visibility::Default,
        }
    }

    /// Returns a challenge that anyone may accept.
    pub fn open_challenge(setup: Setup) -> Start {
        Start::Challenge {
            opponent: None,
            pace: Pace::Live,
            setup,
        }
    }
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
    /// One turn of the best line from a step.
    PlayOut(u16, u16),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentPress {
    Join,
    /// Checks in. It does what `Join` does, so that a latecomer may press it too.
    Ready,
    /// Leaves, or asks first if that would forfeit something.
    Leave,
    ConfirmLeave,
    NextGame,
    /// Asks whether to call it off.
    Cancel,
    ConfirmCancel,
    /// Answers no to either question.
    Keep,
    /// Replaces a list of tournaments with this one's card.
    Show,
    /// The first page, in a new message.
    Standings,
    /// Another page of the standings, from 0.
    Page(u16),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FirstMover {
    #[default]
    #[strum(serialize = "me")]
    Player,
    Computer,
}
