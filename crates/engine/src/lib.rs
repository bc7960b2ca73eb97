#![doc = include_str!("../README.md")]

pub mod advice;
pub mod avalanche_starts;
mod best_line;
mod coach;
mod ending;
mod evaluator;
pub mod fair;
mod level;
pub mod lookahead;
mod mastermind;
mod packed;
pub mod puzzles;
pub mod reason;
mod record;
mod review;
pub mod rng;
mod rules;
pub mod sage;
pub mod solver;
mod variety;

pub use best_line::{BestLine, best_line, costs_against_smart};
pub use coach::Strength;
pub use ending::Ending;
pub use evaluator::Evaluator;
pub use level::Level;
pub use record::GameRecord;
pub use review::{Evaluation, Grade, Review};
pub use rules::{
    BySide, Capture, Hole, IllegalMove, NotationError, Outcome, Pit, Position, Rules, SetupError,
    Side, Sowing, SowingEvent, Stones, Sweep,
};

/// For this repository's tests and asset tools. Not an API: any release may change it.
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable {
    pub use crate::packed::{Avalanche, Kalah, PackedBoard, RuleSet};
    pub use crate::solver::network::{BANDS, COUNTS, HIDDEN, INPUT_SCALE, OUTPUT_SCALE, rows_for};
}
