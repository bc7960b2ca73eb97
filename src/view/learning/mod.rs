//! Help, lessons, the coach, puzzles and reviews.

pub mod coach;
pub mod help;
pub mod lesson;
pub mod puzzle;
pub mod reason;
pub mod review;
