use std::fmt;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::mastermind;
use super::rng::SeededRng;
use crate::rules::{Pit, Position, Sowing};

/// A computer player. Seedling sows at random, Smart looks one sowing ahead and Mastermind eight, and
/// [Sage](crate::sage) plays perfectly.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Seedling = 1,
    Smart,
    Mastermind,
    Sage,
}

impl Level {
    pub const ALL: [Level; 4] = [
        Level::Seedling,
        Level::Smart,
        Level::Mastermind,
        Level::Sage,
    ];

    pub fn number(self) -> u8 {
        self as u8
    }

    pub fn from_number(number: u8) -> Option<Level> {
        Level::ALL
            .into_iter()
            .find(|level| level.number() == number)
    }

    pub fn next(self) -> Option<Level> {
        Level::from_number(self.number() + 1)
    }

    /// Returns this level's sowing, which depends only on the seed and the pits. It is `None` once
    /// the game is over, and for Sage, which needs the solver.
    pub fn choose(self, position: &Position, seed: u64) -> Option<Sowing> {
        let favourites = match self {
            Level::Seedling => position.legal_pits().collect(),
            Level::Smart => highest(position.sowings().map(smart_score).collect()),
            Level::Mastermind => highest(mastermind::scores(position, mastermind::DEPTH)),
            Level::Sage => return None,
        };
        let pit = match favourites[..] {
            [only] => only,
            _ => SeededRng::for_position(seed, position).pick(&favourites)?,
        };
        position.sow(pit).ok()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// Scores a sowing as Smart does. Every past Daily Duel depends on this and on the order of ties,
/// so neither may change.
fn smart_score(sowing: Sowing) -> (Pit, i32) {
    let score = sowing.gain() + u8::from(sowing.free_turn());
    (sowing.pit, score.into())
}

/// Returns the pits that share the top score, from A to F.
fn highest(scores: Vec<(Pit, i32)>) -> Vec<Pit> {
    let top = scores.iter().map(|&(_, score)| score).max();
    scores
        .into_iter()
        .filter(|&(_, score)| Some(score) == top)
        .map(|(pit, _)| pit)
        .collect()
}
