//! A player's own pages: the menu, settings, records and data.

pub mod data;
pub mod history;
pub mod leaderboard;
pub mod menu;
pub mod profile;
pub mod settings;
pub mod sign_in;
pub mod stats;
pub mod subscription;
