//! The commands that need no Discord.

mod database;
#[path = "../../crates/render/tests/pictures/decoded.rs"]
mod decoded;
mod interruptions;
mod solve;
#[path = "../support/mod.rs"]
mod support;
mod terminal;
