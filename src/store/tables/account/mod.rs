//! Players' settings, names and ranks, and the export and erasure of their data.

pub mod data;
pub mod language;
pub mod leaderboard;
pub mod names;
pub mod players;
pub mod sign_ins;
pub mod stats;
