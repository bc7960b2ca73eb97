#![allow(dead_code, unused_imports, reason = "each benchmark uses its own part")]

pub mod history;
#[path = "../../crates/engine/benches/common/mod.rs"]
mod shared;

pub use shared::{is_wanted, peer, percentile, seeded_games, timed};
