//! The parts of requests: which button of a board, a puzzle or a card, and which game to start.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::engine::puzzles::{Idea, PuzzleId};
use crate::engine::{Level, Strength};
use crate::game::learning::puzzle::Aid;
use crate::game::{ChallengeId, Game, GameId, Pace, PlayerId, Setup};
use crate::rules::{Pit, Position, Rules, Side, Stones};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzlePress {
    Sow(Pit),
    Hint,
    TryAgain,
    Solution,
    Next,
}

id_codec!(PuzzlePress {
    "sow" => Sow(pit),
    "hint" => Hint,
    "again" => TryAgain,
    "solution" => Solution,
    "next" => Next,
});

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
pub struct BoardVersion {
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

id_codec!(BoardPress {
    "sow" => Sow(pit),
    "undo" => Undo,
    "undo-anyway" => UndoAnyway,
    "allow" => AllowUndo,
    "refuse" => RefuseUndo,
    "ask-resign" => AskToResign,
    "resign" => Resign(side),
    "show" => Show,
    "claim" => Claim,
    "menu" => Menu,
    "next" => NextLevel,
    "again" => PlayAgain,
    "rematch" => Rematch,
    "withdraw" => WithdrawRematch,
    "share" => Share,
    "practice" => Practice,
    "review" => Review,
    "replay" => Replay,
    "last-turn" => LastTurn,
    "hint" => Hint,
    "take-back" => TakeBack,
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// A ladder game. With no level, the player's default level.
    Ladder {
        level: Option<Level>,
        setup: Setup,
        visibility: BoardVisibility,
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
    /// A coach game from a position of the analysis board.
    PlayOn(Position),
}

id_codec!(Start {
    "level" => Ladder { level, setup, visibility },
    "one-device" => Local { setup, after },
    "duel" => Duel,
    "member" => Challenge { opponent, pace, setup },
    "accept" => Accept(challenge),
    "rematch" => Rematch(game),
    "coached" => Coach { strength, first, setup },
    "try-again" => TryAgain(game, step),
    "play-on" => PlayOn(position),
});

impl Start {
    /// Returns the usual ladder game. With no level, it is at the player's default level.
    pub fn ladder(level: Option<Level>) -> Start {
        Start::Ladder {
            level,
            setup: Setup::CLASSIC,
            visibility: BoardVisibility::Default,
        }
    }

    /// Returns a live challenge. With no opponent, anyone may accept it.
    pub fn challenge(opponent: Option<PlayerId>, setup: Setup) -> Start {
        Start::Challenge {
            opponent,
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

/// What the analysis board shows: a start, and the sowings from it. Anyone can type one into an
/// address, so it is kept as text until its flow has checked it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub rules: Rules,
    /// The game that is its main line, and whose start it has.
    pub game: Option<GameId>,
    /// Fourteen counts and the side to move, with dots between them. It is empty for the usual board.
    pub start: String,
    /// Pit letters. Those after a dot are yet to be played out.
    pub moves: String,
}

impl Line {
    pub const MAX_MOVES: usize = 300;

    pub fn from_start(start: &Position) -> Line {
        let is_usual = start.holes() == Position::opening(Stones::Four).holes()
            && start.turn() == Some(Side::Purple);
        Line {
            rules: start.rules(),
            start: if is_usual {
                String::new()
            } else {
                start.to_string().replace(' ', ".")
            },
            ..Line::default()
        }
    }

    /// Returns the line of a game, up to this many of its sowings.
    pub fn of_game(game: &Game, sowings: usize) -> Line {
        Line {
            game: Some(game.id),
            moves: game.record.letters()[..sowings].into(),
            // The start is for a member who is sent the address, and may not see the game.
            ..Line::from_start(game.record.start())
        }
    }

    /// Returns this line, with `pits` to be played out from its end. The first is played at once.
    pub fn playing_on(&self, pits: &[Pit]) -> Line {
        let (first, rest) = pits.split_at(pits.len().min(1));
        self.with_moves(format!(
            "{}{}.{}",
            self.moves,
            Pit::letters(first),
            Pit::letters(rest)
        ))
    }

    pub fn with_moves(&self, moves: impl Into<String>) -> Line {
        Line {
            moves: moves.into(),
            ..self.clone()
        }
    }
}

/// A part of a review. Steps count sowings from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewPart {
    Chart,
    Step(u16),
    BiggestMistake,
    /// A step of the line that scores a duel's best possible. It counts only Purple's sowings.
    BestLine(u16),
    /// One turn of the best line from a step.
    PlayOut(u16, u16),
}

id_codec!(ReviewPart {
    "chart" => Chart,
    "step" => Step(step),
    "biggest" => BiggestMistake,
    "best-line" => BestLine(step),
    "play-out" => PlayOut(step, turn),
});

/// Who sees a new ladder game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BoardVisibility {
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

id_codec!(TournamentPress {
    "join" => Join,
    "leave" => Leave,
    "next" => NextGame,
    "call-off" => Cancel,
    "standings" => Standings,
    "page" => Page(page),
    "ready" => Ready,
    "yes-leave" => ConfirmLeave,
    "yes-call-off" => ConfirmCancel,
    "keep" => Keep,
    "show" => Show,
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FirstMover {
    #[default]
    #[strum(serialize = "me")]
    Player,
    Computer,
}
