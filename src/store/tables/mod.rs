//! The queries, by feature. Each file adds methods to `Reader` and `Writer`.

pub mod account;
pub mod admin;
pub mod delivery;
pub mod duel;
pub mod learning;
pub mod metadata;
pub mod play;
pub mod tournament;
