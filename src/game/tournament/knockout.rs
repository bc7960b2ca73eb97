//! A knockout's bracket.
//!
//! Its nodes are numbered as in a heap. The final is 1, and the match at `n` is between the winners
//! at `2n` and `2n + 1`. The last row holds the seeds themselves.

use std::cmp::Reverse;

use super::{NewPairing, Pairing, Roster};
use crate::game::GameId;
use crate::rules::{BySide, Side};

pub const FINAL: usize = 1;
/// After this many ties the higher seed goes on.
const MAX_GAMES: usize = 2;

/// The entrant who comes out of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BracketSlot {
    Undecided,
    Empty,
    Taken(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    /// How many places its round has: 2 for the final.
    pub round_of: usize,
    pub sides: [BracketSlot; 2],
    pub winner: BracketSlot,
    /// Whether it was decided with no game, or by a short one.
    pub is_walkover: bool,
}

/// What a finished game means for its match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchResult {
    Replay,
    GoesOn(Side),
    WinsFinal(Side),
    NobodyGoesOn,
}

pub struct Bracket<'a> {
    roster: &'a Roster,
    /// The number of slots in the first round.
    size: usize,
    /// Each node's slot.
    slots: Vec<BracketSlot>,
}

/// Returns the first round's order, as seeds from 0. Each seed meets its mirror image in the list,
/// so the places that nobody fills face the top seeds, and the top two can meet only in the final.
fn draw(size: usize) -> Vec<usize> {
    let mut seeds = vec![0];
    while seeds.len() < size {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    seeds
}

impl<'a> Bracket<'a> {
    pub fn of(roster: &'a Roster) -> Bracket<'a> {
        let entrants = roster.entrants.len();
        let size = entrants.next_power_of_two().max(2);
        let mut slots = vec![BracketSlot::Undecided; size];
        for seed in draw(size) {
            slots.push(if seed < entrants {
                BracketSlot::Taken(seed)
            } else {
                BracketSlot::Empty
            });
        }
        let mut bracket = Bracket {
            roster,
            size,
            slots,
        };
        for node in (1..size).rev() {
            bracket.slots[node] = bracket.winner_at(node);
        }
        bracket
    }

    fn games_at(&self, node: usize) -> Vec<&'a Pairing> {
        self.roster
            .pairings
            .iter()
            .filter(|pairing| pairing.node == Some(node))
            .collect()
    }

    /// Returns the slot, or an empty one if its entrant has withdrawn.
    fn still_in(&self, slot: BracketSlot) -> BracketSlot {
        match slot {
            BracketSlot::Taken(entrant) if !self.roster.is_in(entrant) => BracketSlot::Empty,
            BracketSlot::Taken(_) | BracketSlot::Empty | BracketSlot::Undecided => slot,
        }
    }

    fn slots_below(&self, node: usize) -> [BracketSlot; 2] {
        [self.slots[2 * node], self.slots[2 * node + 1]]
    }

    fn contenders_at(&self, node: usize) -> [BracketSlot; 2] {
        self.slots_below(node).map(|slot| self.still_in(slot))
    }

    fn winner_at(&self, node: usize) -> BracketSlot {
        let games = self.games_at(node);
        if let Some(last) = games.last() {
            let Some(decision) = last.decision else {
                return BracketSlot::Undecided;
            };
            if decision.both_lost {
                return BracketSlot::Empty;
            }
            if let Some(winner) = last.winner() {
                return BracketSlot::Taken(winner);
            }
            // A game with no result is not replayed: its board could not be shown, or it is
            // damaged.
            if games.len() >= MAX_GAMES || last.outcome().is_none() {
                return BracketSlot::Taken(last.entrants.purple.min(last.entrants.navy));
            }
        }
        // A bye stands even if its entrant has since withdrawn, which makes the next match a walkover.
        if let [BracketSlot::Empty, other] | [other, BracketSlot::Empty] = self.slots_below(node) {
            return other;
        }
        match self.contenders_at(node) {
            [BracketSlot::Empty, other] | [other, BracketSlot::Empty] => other,
            _ => BracketSlot::Undecided,
        }
    }

    /// Returns the matches whose players are both known and free.
    pub(super) fn due_pairings(&self) -> Vec<NewPairing> {
        let mut pairings = Vec::new();
        for node in (1..self.size).filter(|&node| self.slots[node] == BracketSlot::Undecided) {
            let [BracketSlot::Taken(one), BracketSlot::Taken(other)] = self.contenders_at(node)
            else {
                continue;
            };
            let (entrants, replays) = match self.games_at(node).last() {
                None => (
                    BySide {
                        purple: one.min(other),
                        navy: one.max(other),
                    },
                    None,
                ),
                Some(tied) if tied.decision.is_some() => (tied.entrants.swapped(), Some(tied.game)),
                Some(_) => continue,
            };
            pairings.push(NewPairing {
                entrants,
                node: Some(node),
                replays,
            });
        }
        pairings
    }

    /// Returns each podium place with its entrant. It is `None` until the final is decided, and
    /// empty if nobody is left.
    pub(super) fn podium(&self) -> Option<Vec<(u8, usize)>> {
        let champion = match self.still_in(self.slots[FINAL]) {
            BracketSlot::Undecided => return None,
            BracketSlot::Empty => return Some(Vec::new()),
            BracketSlot::Taken(champion) => champion,
        };
        let mut podium = vec![(1, champion)];
        for (place, nodes) in [(2, 2..4), (3, 4..8)] {
            for slot in self.slots.get(nodes).unwrap_or_default() {
                if let BracketSlot::Taken(entrant) = *slot
                    && self.roster.is_listed(entrant)
                    && podium.iter().all(|&(_, placed)| placed != entrant)
                {
                    podium.push((place, entrant));
                }
            }
        }
        Some(podium)
    }

    /// Returns the matches that have an entrant and are no byes, from the first round on.
    pub fn matches(&self) -> Vec<Match> {
        let mut matches = Vec::new();
        for node in 1..self.size {
            let games = self.games_at(node);
            let sides = match games.first() {
                Some(game) => [game.entrants.purple, game.entrants.navy].map(BracketSlot::Taken),
                None => self.slots_below(node),
            };
            if sides.contains(&BracketSlot::Empty) || sides == [BracketSlot::Undecided; 2] {
                continue;
            }
            matches.push(Match {
                round_of: 2 << node.ilog2(),
                sides,
                winner: self.slots[node],
                is_walkover: games
                    .last()
                    .is_none_or(|game| game.decision.is_some_and(|decision| decision.is_short)),
            });
        }
        matches.sort_by_key(|played| Reverse(played.round_of));
        matches
    }

    /// Returns the number of places in the earliest round that is still being played.
    pub fn current_round(&self) -> Option<usize> {
        let node = (1..self.size).rfind(|&node| self.slots[node] == BracketSlot::Undecided)?;
        Some(2 << node.ilog2())
    }

    pub fn is_knocked_out(&self, entrant: usize) -> bool {
        let mut nodes = self
            .roster
            .pairings
            .iter()
            .filter(|game| game.has(entrant))
            .filter_map(|game| game.node);
        nodes.any(|node| {
            ![BracketSlot::Undecided, BracketSlot::Taken(entrant)].contains(&self.slots[node])
        })
    }

    pub fn result_of(&self, game: GameId) -> Option<MatchResult> {
        let pairing = self
            .roster
            .pairings
            .iter()
            .find(|pairing| pairing.game == game)?;
        let node = pairing.node?;
        let is_last = self.games_at(node).last()?.game == game;
        Some(match self.slots[node] {
            BracketSlot::Taken(winner) if is_last => {
                let side = if pairing.entrants.purple == winner {
                    Side::Purple
                } else {
                    Side::Navy
                };
                if node == FINAL {
                    MatchResult::WinsFinal(side)
                } else {
                    MatchResult::GoesOn(side)
                }
            }
            BracketSlot::Empty if is_last => MatchResult::NobodyGoesOn,
            _ => MatchResult::Replay,
        })
    }
}

/// Returns the entrants by how far they came, and then by seed.
pub(super) fn ranking(roster: &Roster) -> Vec<usize> {
    let last_round = |entrant: usize| {
        let games = roster.pairings.iter().filter(|game| game.has(entrant));
        games
            .filter_map(|game| game.node)
            .map(usize::ilog2)
            .min()
            .unwrap_or(u32::MAX)
    };
    let mut entrants = Vec::from_iter(0..roster.entrants.len());
    entrants.sort_by_cached_key(|&entrant| last_round(entrant));
    entrants
}
