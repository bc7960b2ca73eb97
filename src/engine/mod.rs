//! The computer: its levels, the exact solver, and what is worked out with them.

pub mod dice;
mod level;
mod mastermind;
pub mod packed;
mod par;
mod review;
pub mod sage;
pub mod solver;

pub use level::Level;
pub use par::{BestLine, best_line};
pub use review::{Appraisal, Review};
