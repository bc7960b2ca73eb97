#![allow(dead_code, reason = "each benchmark uses its own part")]

pub mod history;
#[path = "../../tests/core/seeded_games.rs"]
pub mod seeded_games;

use std::process::Command;
use std::time::{Duration, Instant};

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
