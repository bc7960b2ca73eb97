//! What results add up to: tallies, ladder progress and ratings.

pub mod ladder;
pub mod rating;
pub mod tally;
