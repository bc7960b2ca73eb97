//! Scripted players.

use std::sync::LazyLock;

use chrono::NaiveDate;
use mancala_bot::rules::{Pit, Position};
use mancala_engine::Level;
use mancala_engine::solver::{Budget, Solver, TableSizes};

/// 7 March 2026, 12:00 UTC, where every test's clock starts.
pub const NOON: i64 = 1_772_884_800;
pub const HOUR: i64 = 3600;
pub const DAY: i64 = 24 * HOUR;

pub static SOLVER: LazyLock<Solver> = LazyLock::new(|| Solver::new(TableSizes::STANDARD));

/// Keeps a proved win for the side to move, which is much quicker than finding the best one.
pub fn winning(position: &Position) -> Pit {
    if let Some(sowing) = SOLVER.book_sowing(position) {
        return sowing.pit;
    }
    let mut sowings: Vec<_> = position
        .legal_pits()
        .map(|pit| position.sow(pit).unwrap())
        .collect();
    sowings.sort_by_cached_key(|sowing| -SOLVER.estimate(&sowing.after, sowing.side));
    let keeper = sowings.iter().find(|sowing| {
        SOLVER
            .can_force(&sowing.after, sowing.side, 1, &mut Budget::unlimited())
            .unwrap()
    });
    keeper.expect("the position should be won").pit
}

pub fn greedy(position: &Position) -> Pit {
    Level::Smart.choose(position, 0).unwrap().pit
}

pub fn leftmost(position: &Position) -> Pit {
    position.legal_pits().next().unwrap()
}

pub fn march(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 3, day).unwrap()
}
