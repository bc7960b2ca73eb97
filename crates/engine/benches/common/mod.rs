#![allow(dead_code, reason = "each benchmark uses its own part")]

#[path = "../../tests/engine/seeded_games.rs"]
pub mod seeded_games;

use std::process::Command;
use std::time::{Duration, Instant};

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

/// Returns a percentile: 50 for the median, 100 for the largest.
pub fn percentile<T: PartialOrd + Copy>(values: &[T], percent: usize) -> T {
    let mut sorted = values.to_vec();
    sorted.sort_by(|one, other| one.partial_cmp(other).unwrap());
    sorted[(sorted.len() - 1) * percent / 100]
}

/// Returns whether the command line names this part of a benchmark, or names none.
pub fn is_wanted(part: &str) -> bool {
    let words = std::env::args().skip(1);
    let named: Vec<String> = words.filter(|word| !word.starts_with('-')).collect();
    named.is_empty() || named.iter().any(|name| name == part)
}

/// Returns the program to compare with, if `PEER` holds a shell command for it.
pub fn peer() -> Option<Command> {
    let mut command = Command::new("sh");
    command.arg("-c").arg(std::env::var_os("PEER")?);
    Some(command)
}
