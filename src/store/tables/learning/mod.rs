//! Puzzle progress and saved reviews.

pub mod comparison;
pub mod puzzle;
pub mod review;
