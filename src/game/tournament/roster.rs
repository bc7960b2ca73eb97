//! A tournament's entrants and their games. An entrant is identified by their index in the list.

use strum::{EnumString, IntoStaticStr};

use crate::game::{GameId, PlayerId, Timestamp};
use crate::rules::{BySide, Outcome, Side};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// The entrants in the order that they joined, or in seed order once a knockout has begun.
    pub entrants: Vec<Entrant>,
    /// The games, oldest first.
    pub pairings: Vec<Pairing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// The member, or `None` once they have erased their data.
    pub player: Option<PlayerId>,
    pub status: Status,
    /// Since when they have been ready to play. Before the start, `None` means not checked in.
    pub ready_since: Option<Timestamp>,
    /// Whether their readiness has expired, and they are owed a ping when a rival turns up.
    pub awaits_rival: bool,
    /// Whether they have pressed anything on one of their boards, or typed a move.
    pub present: bool,
    /// Their place on the podium, from 1.
    pub place: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    In,
    /// They are not paired, but keep their place in the standings.
    Left,
    /// Banned or erased, and so out of the standings too.
    Removed,
}

/// A game that is to begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewPairing {
    pub entrants: BySide<usize>,
    /// Its match in a knockout's bracket.
    pub node: Option<usize>,
    /// The tied game whose start it uses again.
    pub replays: Option<GameId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub game: GameId,
    pub entrants: BySide<usize>,
    pub node: Option<usize>,
    /// The result, or `None` while the game is open.
    pub decision: Option<PairingResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairingResult {
    /// 1 for the tournament's first game to end, and so on.
    pub order: u32,
    /// `None` if the game ended with no result.
    pub outcome: Option<Outcome>,
    /// Whether it ended before each side had three turns.
    pub is_short: bool,
    /// Whether both players lost it, by being absent.
    pub both_lost: bool,
}

impl Entrant {
    pub fn new(player: PlayerId, now: Timestamp) -> Entrant {
        Entrant {
            player: Some(player),
            status: Status::In,
            ready_since: Some(now),
            awaits_rival: false,
            present: false,
            place: None,
        }
    }
}

impl Pairing {
    pub fn has(&self, entrant: usize) -> bool {
        Side::BOTH
            .iter()
            .any(|&side| self.entrants[side] == entrant)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.decision?.outcome
    }

    pub fn winner(&self) -> Option<usize> {
        match self.outcome()? {
            Outcome::Won(side) => Some(self.entrants[side]),
            Outcome::Tied => None,
        }
    }
}

impl Roster {
    pub fn number_of(&self, player: PlayerId) -> Option<usize> {
        self.entrants
            .iter()
            .position(|entrant| entrant.player == Some(player))
    }

    pub fn is_in(&self, entrant: usize) -> bool {
        self.entrants[entrant].status == Status::In
    }

    pub fn is_listed(&self, entrant: usize) -> bool {
        self.entrants[entrant].status != Status::Removed
    }

    /// Returns the entrants who appear in the standings.
    pub fn listed(&self) -> Vec<usize> {
        let all = 0..self.entrants.len();
        all.filter(|&entrant| self.is_listed(entrant)).collect()
    }

    pub fn open_pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings
            .iter()
            .filter(|pairing| pairing.decision.is_none())
    }

    pub fn open_game_of(&self, entrant: usize) -> Option<GameId> {
        self.open_pairings()
            .find(|pairing| pairing.has(entrant))
            .map(|pairing| pairing.game)
    }

    pub fn has_won_a_game(&self, entrant: usize) -> bool {
        self.pairings
            .iter()
            .any(|pairing| pairing.winner() == Some(entrant))
    }

    pub fn champion(&self) -> Option<PlayerId> {
        self.entrants
            .iter()
            .find(|entrant| entrant.place == Some(1))?
            .player
    }

    /// Returns each place with its entrant, best first.
    pub fn podium(&self) -> Vec<(u8, usize)> {
        let placed = |(number, entrant): (usize, &Entrant)| Some((entrant.place?, number));
        let mut podium: Vec<_> = self
            .entrants
            .iter()
            .enumerate()
            .filter_map(placed)
            .collect();
        podium.sort_unstable();
        podium
    }
}
