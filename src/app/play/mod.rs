//! Starting the ladder's games, games on one device and games between members.

pub mod challenge;
pub mod challenge_message;
pub mod ladder;
pub mod local;
pub mod moves;
pub mod versus;
