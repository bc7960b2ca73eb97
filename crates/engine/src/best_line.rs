//! The most stones that can be won against a seeded Smart, whose replies are known in advance.

use std::collections::HashMap;

use super::Level;
use super::packed::AnyBoard;
use crate::rules::{Pit, Position, Side};

pub struct BestLine {
    /// Purple's final store.
    pub stones: u8,
    /// Purple's sowings. Smart's are implied.
    pub pits: Vec<Pit>,
}

/// Finds the best line against Smart. It asks whether Smart can be held to 0 stones, then 1, and so
/// on, and drops a line as soon as it gives up more.
pub fn best_line(start: &Position, seed: u64) -> BestLine {
    let mut search = Search {
        seed,
        failed_limits: HashMap::new(),
        line: Vec::new(),
    };
    let total: u8 = start.holes().iter().sum();
    let conceded = (0..=total)
        .find(|&limit| search.holds_to(*start, limit))
        .unwrap_or(total);
    search.line.reverse();
    BestLine {
        stones: total - conceded,
        pits: search.line,
    }
}

struct Search {
    seed: u64,
    /// For each board, the largest limit on Smart's further stones that has been shown to fail.
    failed_limits: HashMap<u64, u8>,
    line: Vec<Pit>,
}

impl Search {
    fn holds_to(&mut self, mut position: Position, limit: u8) -> bool {
        while position.turn() == Some(Side::Navy) && position.store(Side::Navy) <= limit {
            position = Level::Smart
                .choose(&position, self.seed)
                .map_or(position, |reply| reply.after);
        }
        let Some(remaining) = limit.checked_sub(position.store(Side::Navy)) else {
            return false;
        };
        if position.turn().is_none() {
            return true;
        }
        let key = AnyBoard::new(&position, Side::Purple).key();
        if self
            .failed_limits
            .get(&key)
            .is_some_and(|&tried| tried >= remaining)
        {
            return false;
        }
        let winning = position
            .sowings()
            .find(|sowing| self.holds_to(sowing.after, limit));
        match winning {
            Some(sowing) => self.line.push(sowing.pit),
            None => drop(self.failed_limits.insert(key, remaining)),
        }
        winning.is_some()
    }
}
