//! The commands that need no Discord.

mod database;
mod solve;
#[path = "../support/mod.rs"]
mod support;
mod terminal;
