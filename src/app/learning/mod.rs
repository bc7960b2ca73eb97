//! Lessons, the coach, puzzles and reviews.

pub mod analysis;
pub mod coach;
pub mod lesson;
pub mod puzzle;
pub mod replay;
pub mod review;
pub mod solution;
pub mod unrated_puzzle;
