//! A knockout's bracket.
//!
//! Its nodes are numbered as in a heap. The final is 1, and the match at `n` is between the winners
//! at `2n` and `2n + 1`. The last row holds the seeds themselves.

use super::{NewPairing, Pairing, Roster};
use crate::rules::BySide;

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

    fn contenders_at(&self, node: usize) -> [BracketSlot; 2] {
        [2 * node, 2 * node + 1].map(|below| self.still_in(self.slots[below]))
    }

    fn winner_at(&self, node: usize) -> BracketSlot {
        let games = self.games_at(node);
        if let Some(last) = games.last() {
            if last.decision.is_none() {
                return BracketSlot::Undecided;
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
        let champion = match self.still_in(self.slots[1]) {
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

    /// Returns the matches that have an entrant, from the final backwards.
    pub fn matches(&self) -> Vec<Match> {
        let mut matches = Vec::new();
        for node in 1..self.size {
            let played = self.games_at(node).first().map(|game| game.entrants);
            let sides = match played {
                Some(entrants) => [entrants.purple, entrants.navy].map(BracketSlot::Taken),
                None => self.contenders_at(node),
            };
            if sides
                .iter()
                .any(|side| matches!(side, BracketSlot::Taken(_)))
            {
                matches.push(Match {
                    round_of: 2 << node.ilog2(),
                    sides,
                    winner: self.slots[node],
                });
            }
        }
        matches
    }
}
