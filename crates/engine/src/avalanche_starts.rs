//! Avalanche's proved starts. The usual board is won on the first turn, and so are most random deals.
//!
//! Each has both rows alike, a first turn that banks [`QUIET_TURN`] at most, and a lead of at most two
//! under perfect play. The tool `make_avalanche_starts` finds them.

use std::sync::LazyLock;

use crate::rng::SeededRng;
use crate::rules::{Position, Rules, Side};

pub const QUIET_TURN: i32 = 12;

#[derive(Clone, Copy, Debug)]
pub struct ProvedStart {
    pub position: Position,
    /// Purple's final lead with perfect play.
    pub lead: i8,
}

static STARTS: LazyLock<Vec<ProvedStart>> = LazyLock::new(|| {
    let lines = include_str!("../assets/avalanche-starts.txt").lines();
    lines
        .map(|line| parse(line).expect("each line is a row and its lead"))
        .collect()
});

fn parse(line: &str) -> Option<ProvedStart> {
    let (row, lead) = line.split_once(": ")?;
    let row: Vec<u8> = row
        .split(' ')
        .map(|count| count.parse().ok())
        .collect::<Option<_>>()?;
    Some(ProvedStart {
        position: with_rows(row.try_into().ok()?)?,
        lead: lead.parse().ok()?,
    })
}

pub fn all() -> &'static [ProvedStart] {
    &STARTS
}

/// Returns a start, chosen by the seed, from which Purple can force at least this lead.
///
/// # Panics
///
/// If `least_lead` is over 2.
pub fn pick(seed: u64, least_lead: i8) -> Position {
    let mut starts = all().to_vec();
    starts.retain(|start| start.lead >= least_lead);
    let chosen = SeededRng::new(b"proved start", seed).pick(&starts);
    chosen.expect("some start has this lead").position
}

/// Returns the start in which each side has this row, in its own sowing order.
pub fn with_rows(row: [u8; 6]) -> Option<Position> {
    let holes = std::array::from_fn(|hole| row.get(hole % 7).copied().unwrap_or(0));
    Some(
        Position::new(holes, Side::Purple)
            .ok()?
            .with_rules(Rules::Avalanche),
    )
}
