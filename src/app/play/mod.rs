//! Starting games, playing them and counting their results.

pub mod board;
pub mod challenge;
pub mod choose;
pub mod fair_play;
pub mod games;
pub mod ladder;
pub mod local;

pub mod press;
pub mod repost;
pub mod results;
pub mod start;
pub mod versus;
