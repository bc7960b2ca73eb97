//! One game and how it is set up: its mode, its seats and its state.

pub mod challenge;
pub mod game;
pub mod mode;
pub mod seat;
pub mod setup;
pub mod versus;
