#![allow(dead_code, reason = "each benchmark uses its own part")]

pub mod history;

use std::process::Command;
use std::time::{Duration, Instant};

use mancala_bot::rules::{Position, Stones};
use mancala_bot::unstable::engine::Level;
use mancala_bot::unstable::game::Record;

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

/// 50 for the median, 100 for the largest.
pub fn percentile<T: Ord + Copy>(values: &[T], percent: usize) -> T {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted[(sorted.len() - 1) * percent / 100]
}

/// The program to compare with, if `PEER` holds a shell command for it.
pub fn peer() -> Option<Command> {
    let mut command = Command::new("sh");
    command.arg("-c").arg(std::env::var_os("PEER")?);
    Some(command)
}

/// A four-stone game between two levels: Purple's, then Navy's.
pub fn game_between(levels: [Level; 2], seed: u64) -> Record {
    let mut record = Record::new(Position::opening(Stones::Four));
    while let Some(side) = record.position().turn() {
        record.sow(levels[side as usize].choose(record.position(), seed).unwrap().pit).unwrap();
    }
    record
}
