//! The coach's ten strengths.

use std::time::Instant;

use super::rng::SeededRng;
use super::solver::{Budget, Solver};
use super::{Level, lookahead, sage};
use crate::rules::{Position, Sowing};

/// A computer player for learners, from 1 (random) to 10 (nearly perfect).
///
/// A weak one errs as people do. It sees only a few sowings ahead, and takes sowings that differ by
/// a stone or two for equals, so it never overlooks a large capture that is right in front of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u8);

#[derive(Clone, Copy)]
enum SearchMode {
    /// A fixed-depth search. `noise` is the most that it misjudges a sowing by, in tenths of a
    /// stone.
    Ahead {
        depth: u8,
        noise: usize,
    },
    Mastermind,
    /// The solver with a node budget. When that runs out, it plays the best sowing not yet
    /// disproved.
    Solver {
        nodes: u64,
    },
}

/// For each strength: its usual search, a deeper one, and the percentage of sowings that use the
/// deeper one.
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
    /// The strength for a player's first coach game.
    pub const FIRST: Strength = Strength(3);

    pub fn new(number: u8) -> Option<Strength> {
        (1..=10).contains(&number).then_some(Strength(number))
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

    /// Returns the coach's sowing, or `None` if that needs the solver or the game is over. It
    /// depends only on the seed and the pits.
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

    /// Returns the coach's sowing, or `None` if the game is over. Any search stops at the deadline.
    pub fn choose(
        self,
        solver: &Solver,
        position: &Position,
        seed: u64,
        deadline: Option<Instant>,
    ) -> Option<Sowing> {
        match self.search_mode(&mut SeededRng::for_position(seed, position)) {
            SearchMode::Solver { nodes } => {
                let budget = &mut Budget::nodes(nodes).with_deadline(deadline);
                Some(sage::choose(solver, position, budget)?.sowing)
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
