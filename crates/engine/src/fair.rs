//! Fair starts: the usual board after a few sowings, with Purple to move, equal stores, and a tie
//! under perfect play. From the usual board, moving first is worth 8 stones.

use std::sync::LazyLock;

use crate::rules::{Pit, Position, Stones};

/// The fair starts. Dates and seeds pick one by index, so the list and its order must not change.
static STARTS: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let start = |letters| {
        let sowings = Position::opening(Stones::Four).sow_all(Pit::from_letters(letters));
        sowings.last().expect("each line has sowings").after
    };
    include_str!("../assets/fair-starts.txt")
        .lines()
        .map(start)
        .collect()
});

pub fn count() -> usize {
    STARTS.len()
}

/// Returns the fair start with this number, wrapping around the list.
pub fn start(number: u64) -> Position {
    STARTS[(number % count() as u64) as usize]
}

pub fn is_start(position: &Position) -> bool {
    STARTS.contains(position)
}
