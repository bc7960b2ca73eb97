//! The computer: its levels, the coach, the exact solver, and what is worked out with them.

pub mod advice;
pub mod avalanche_starts;
mod best_line;
pub mod coach;
mod evaluator;
pub mod fair;
mod level;
pub mod lookahead;
mod mastermind;
pub mod packed;
pub mod puzzles;
pub mod reason;
mod review;
pub mod rng;
pub mod sage;
pub mod solver;
mod variety;

pub use best_line::{BestLine, best_line};
pub use coach::Strength;
pub use evaluator::Evaluator;
pub use level::Level;
pub use review::{Evaluation, Review};
