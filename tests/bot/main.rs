//! The real binary, played through the stand-in for Discord.

mod backups;
mod commands;
mod daily_card;
mod faults;
mod games;
mod gateway;
mod hosting;
mod kills;
mod languages;
mod limits;
mod listener;
mod live_board;
mod live_board_access;
mod live_check;
mod log;
mod outages;
mod outbox;
mod races;
mod registration;
mod restoring;
#[cfg(unix)]
mod setup;
#[path = "../support/mod.rs"]
mod support;
mod tournaments;
mod upgrades;
