//! The coach's ten strengths.
//!
//! A weak one errs as people do. It sees only a few sowings ahead, and takes sowings that differ by a stone
//! or two for equals, so it never overlooks a large capture that is right in front of it.

use super::rng::SeededRng;
use super::solver::{Budget, Solver};
use super::{Level, lookahead, sage};
use crate::rules::{Position, Sowing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u8);

#[derive(Clone, Copy)]
enum SearchMode {
    /// `noise` is the most, in tenths of a stone, that it misjudges a sowing by.
    Ahead {
        depth: u8,
        noise: usize,
    },
    Mastermind,
    /// Past this many nodes it plays the most promising sowing that it has not disproved.
    Solver {
        nodes: u64,
    },
}

/// For each strength, its usual sight, and a keener one that it has for some percentage of its sowings.
const SEARCH_MODES: [(SearchMode, SearchMode, usize); 10] = [
    (RANDOM, RANDOM, 0),
    (RANDOM, ahead(1, 10), 40),
    (ahead(1, 33), ahead(1, 33), 0),
    (ahead(1, 20), ahead(2, 15), 50),
    (ahead(2, 15), ahead(3, 10), 30),
    (ahead(3, 10), ahead(5, 10), 35),
    (ahead(5, 10), SearchMode::Mastermind, 32),
    (ahead(5, 10), SearchMode::Mastermind, 88),
    (SearchMode::Mastermind, QUICK_SOLVER, 70),
    (FULL_SOLVER, FULL_SOLVER, 0),
];

const RANDOM: SearchMode = ahead(1, 100_000);
const QUICK_SOLVER: SearchMode = SearchMode::Solver { nodes: 20_000 };
const FULL_SOLVER: SearchMode = SearchMode::Solver { nodes: 500_000 };

const fn ahead(depth: u8, noise: usize) -> SearchMode {
    SearchMode::Ahead { depth, noise }
}

impl Strength {
    pub const WEAKEST: Strength = Strength(1);
    pub const STRONGEST: Strength = Strength(10);
    /// For a player whom the coach has never met.
    pub const FIRST: Strength = Strength(3);

    pub fn new(number: u8) -> Option<Strength> {
        (Strength::WEAKEST.0..=Strength::STRONGEST.0)
            .contains(&number)
            .then_some(Strength(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn stronger(self) -> Strength {
        Strength::new(self.0 + 1).unwrap_or(self)
    }

    pub fn weaker(self) -> Strength {
        Strength::new(self.0 - 1).unwrap_or(self)
    }

    /// A pure function of the seed and the pits. `None` if this sowing needs the solver, or the game is over.
    pub fn quick_choice(self, position: &Position, seed: u64) -> Option<Sowing> {
        let mut rng = SeededRng::for_position(seed, position);
        match self.search_mode(&mut rng) {
            SearchMode::Ahead { depth, noise } => {
                let scores = lookahead::scores(position, depth).into_iter();
                let noisy =
                    scores.map(|(pit, stones)| (10 * stones + rng.below(noise) as i32, pit));
                position.sow(noisy.max()?.1).ok()
            }
            SearchMode::Mastermind => Level::Mastermind.choose(position, seed),
            SearchMode::Solver { .. } => None,
        }
    }

    /// `None` if the game is over.
    pub fn choose(self, solver: &Solver, position: &Position, seed: u64) -> Option<Sowing> {
        match self.search_mode(&mut SeededRng::for_position(seed, position)) {
            SearchMode::Solver { nodes } => {
                Some(sage::choose(solver, position, &mut Budget::nodes(nodes))?.sowing)
            }
            SearchMode::Ahead { .. } | SearchMode::Mastermind => self.quick_choice(position, seed),
        }
    }

    fn search_mode(self, rng: &mut SeededRng) -> SearchMode {
        let (usual, stronger, percent) = SEARCH_MODES[usize::from(self.0 - 1)];
        if rng.below(100) < percent {
            stronger
        } else {
            usual
        }
    }
}
