//! One game and how it is set up: its mode, seats, moves and ending.

pub mod challenge;
pub mod ending;
pub mod game;
pub mod mode;
pub mod record;
pub mod seat;
pub mod setup;
pub mod versus;
