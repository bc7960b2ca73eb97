//! Puzzle progress and saved reviews.

pub mod puzzle;
pub mod review;
