//! Avalanche's proved starts. The usual board is won on the first turn, and so are most random deals.
//!
//! Each has both rows alike, a first turn that banks 12 at most, and a lead of at most two
//! under perfect play.

use std::sync::LazyLock;

use crate::rng::SeededRng;
use crate::rules::{Position, Rules};

#[derive(Clone, Copy, Debug)]
pub struct ProvedStart {
    pub position: Position,
    /// Purple's final lead with perfect play.
    pub lead: i8,
}

static STARTS: LazyLock<Vec<ProvedStart>> = LazyLock::new(|| {
    let lines = include_str!("../assets/avalanche-starts.txt").lines();
    lines
        .map(|line| parse(line).expect("each line is a position and its lead"))
        .collect()
});

fn parse(line: &str) -> Option<ProvedStart> {
    let (position, lead) = line.split_once(": ")?;
    let position: Position = position.parse().ok()?;
    Some(ProvedStart {
        position: position.with_rules(Rules::Avalanche),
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
