//! Fair starts: the usual board after a few sowings, with Purple to move, equal stores, and a tie
//! under perfect play. From the usual board, moving first is worth 8 stones.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::solver::{Budget, Solver};
use crate::rules::{Pit, Position, Side, Stones};

const MAX_SOWINGS: usize = 6;

/// The fair starts. Dates and seeds pick one by index, so the list and its order must not change.
static STARTS: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let start = |letters| {
        let sowings = Position::opening(Stones::Four).sow_all(Pit::from_letters(letters));
        sowings.last().expect("each line has sowings").after
    };
    include_str!("../../assets/fair-starts.txt")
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

/// Returns the letters of every fair start, shortest first and then in the order of the alphabet.
pub fn find(solver: &Solver) -> Vec<String> {
    let mut found = Vec::new();
    let mut seen = HashSet::new();
    let mut lines = vec![(Position::opening(Stones::Four), String::new())];
    for _ in 0..MAX_SOWINGS {
        let mut longer = Vec::new();
        for (position, letters) in &lines {
            for sowing in position
                .sowings()
                .filter(|sowing| seen.insert(sowing.after))
            {
                longer.push((sowing.after, format!("{letters}{}", sowing.pit)));
            }
        }
        lines = longer;
        for (position, letters) in &lines {
            let is_level =
                position.turn() == Some(Side::Purple) && position.lead(Side::Purple) == 0;
            if is_level && solver.value(position, Side::Purple, &mut Budget::unlimited()) == Ok(0) {
                found.push(letters.clone());
            }
        }
    }
    found
}
