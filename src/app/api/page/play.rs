//! The pages of a game: its board, its pings and the challenge that began it.

use crate::app::api::{AwaitedPosition, BoardVersion, DuelSummary};
use crate::engine::Strength;
use crate::game::tournament::Tournament;
use crate::game::tournament::knockout::MatchResult;
use crate::game::{Challenge, Game, LevelRecord, PlayerId};
use crate::rules::{BySide, Side};
use crate::store::Location;

/// A game, with its members' names where it is to be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedGame {
    pub game: Game,
    /// Each member's name. One who is the page's only reader has none, and is called "you".
    pub names: BySide<Option<String>>,
}

impl NamedGame {
    /// Makes it a page that only the player of this side will read.
    pub fn set_reader(&mut self, reader: Option<Side>) {
        if let Some(side) = reader {
            self.names[side] = None;
        }
    }

    /// Returns the side of the page's only reader, if they play in the game.
    pub fn reader(&self) -> Option<Side> {
        let is_reader =
            |&side: &Side| self.game.seats[side].member().is_some() && self.names[side].is_none();
        Side::BOTH.into_iter().find(is_reader)
    }
}

/// A game in a list that one of its players is looking at.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedGame {
    pub named: NamedGame,
    pub seat: Side,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoardPage {
    pub named: NamedGame,
    pub version: BoardVersion,
    pub prompt: Prompt,
    /// Whether either player wants the position in sentences.
    pub text_board: bool,
    /// Whether every player has `sound` on.
    pub sound: bool,
    /// Whether a player has yet to finish a game or the lessons, and so is shown the lines that
    /// teach.
    pub teaches: bool,
    /// Whether its one player wants to see the stones move.
    pub animate: bool,
    pub details: BoardDetails,
    /// Whether Discord refused the latest turn ping.
    pub ping_refused: bool,
    /// Whether the computer is paused, because this game copies one of the player's counted games.
    pub paused: bool,
    pub access: BoardAccess,
    /// Each member's rating here, in a game between members.
    pub ratings: BySide<Option<i32>>,
    /// The position whose clock starts once this page has been shown, if one is waiting.
    pub awaited: Option<AwaitedPosition>,
}

/// What the viewer of a board may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardAccess {
    /// The board is a message, with the same buttons for everyone. Each press is checked.
    Message,
    /// It is the viewer's own page, on which they act for this side.
    Play(Side),
    /// The game is theirs, but the bot cannot edit its message, so the page only watches.
    PlayInDiscord,
    Watch,
}

/// What a board shows that only its mode has.
#[derive(Clone, Debug, PartialEq)]
pub enum BoardDetails {
    None,
    /// The player's record against this level.
    Ladder(LevelRecord),
    /// A duel that has no move yet.
    NewDuel {
        best_possible: Option<u8>,
    },
    FinishedDuel(DuelSummary),
    /// The player's usual strength, which the next game will have.
    Coach {
        usual_strength: Strength,
    },
    /// The tournament, and what a knockout's finished game means for its match.
    Tournament(Tournament, Option<MatchResult>),
}

/// A note or question about the press that the board answers. It is not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    None,
    Outdated,
    Undone,
    WarnOfUndo,
    ConfirmResigning(Side),
    /// A tournament is posting the board, and pings both players.
    Paired,
}

/// A short message that calls players back to a board.
#[derive(Clone, Debug, PartialEq)]
pub struct PingPage {
    pub reason: PingReason,
    pub players: Vec<PlayerId>,
    pub named: NamedGame,
    pub board: Location,
}

/// Why a board was not brought to the caller's channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StayReason {
    Tournament,
    NotYourTurn,
    /// A typed move was played, and the board is redrawn where it is.
    MovePlayed,
    /// A typed move was played, and Discord refused to show it on the board.
    MoveRefused,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengePage {
    /// The challenge, with its state as of now.
    pub challenge: Challenge,
    pub challenger: String,
    pub opponent: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PingReason {
    Turn,
    /// A rival has run out of time, and the win must be claimed.
    Claim,
    End,
    Rematch,
}
