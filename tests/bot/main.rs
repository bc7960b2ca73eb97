//! The real binary, played through the stand-in for Discord.

mod admin;
mod board;
mod data;
mod duel;
mod faults;
mod hosting;
mod ladder;
mod matches;
mod perfect_play;
mod simulation;
#[path = "../support/mod.rs"]
mod support;
mod timing;
