//! The most stones that can be won against a seeded Smart, whose replies are known in advance.

use std::collections::HashMap;

use super::Level;
use super::packed::{AnyBoard, PackedBoard, RuleSet};
use super::rng::SeededRng;
use crate::rules::{Pit, Position, Side, Sowing};

pub struct BestLine {
    /// Purple's final store.
    pub stones: u8,
    /// Purple's sowings. Smart's are implied.
    pub pits: Vec<Pit>,
}

/// Finds the best line against Smart. It asks whether Smart can be held to 0 stones, then 1, and so
/// on, and drops a line as soon as it gives up more.
pub fn best_line(start: &Position, seed: u64) -> BestLine {
    let mut search = Search::new(seed);
    let conceded = search.fewest_conceded(start);
    search.line.reverse();
    BestLine {
        stones: start.holes().iter().sum::<u8>() - conceded,
        pits: search.line,
    }
}

/// Returns how many stones each of Purple's sowings took off the best score still possible against
/// Smart. `sowings` are both sides', and Navy's must be those of the Smart with this seed.
///
/// It works backwards. What Smart could be held to after a sowing, it could be held to before, so
/// only lower limits need a search.
pub fn costs_against_smart(sowings: &[Sowing], seed: u64) -> Vec<u8> {
    let Some(last) = sowings.last() else {
        return Vec::new();
    };
    let mut search = Search::new(seed);
    let mut conceded = search.fewest_conceded(&last.after);
    let mut costs = Vec::new();
    for sowing in sowings.iter().rev() {
        if sowing.side == Side::Purple {
            let conceded_after = conceded;
            while conceded > 0 && search.holds_to(sowing.before, conceded - 1) {
                conceded -= 1;
            }
            costs.push(conceded_after - conceded);
        }
    }
    costs.reverse();
    costs
}

struct Search {
    seed: u64,
    /// For each board, the largest limit on Smart's further stones that has been shown to fail.
    failed_limits: HashMap<u64, i32>,
    line: Vec<Pit>,
}

/// The stones that Smart banks before Purple's next move, and Purple's board then, if the game goes on.
type Reply<R> = (i32, Option<PackedBoard<R>>);

impl Search {
    fn new(seed: u64) -> Search {
        Search {
            seed,
            failed_limits: HashMap::new(),
            line: Vec::new(),
        }
    }

    /// Returns the smallest final store that Smart can be held to.
    fn fewest_conceded(&mut self, position: &Position) -> u8 {
        let total = position.holes().iter().sum();
        (0..=total)
            .find(|&limit| self.holds_to(*position, limit))
            .unwrap_or(total)
    }

    /// Returns whether Smart's final store can be kept within `limit`.
    fn holds_to(&mut self, mut position: Position, limit: u8) -> bool {
        while position.turn() == Some(Side::Navy)
            && let Some(reply) = Level::Smart.choose(&position, self.seed)
        {
            position = reply.after;
        }
        let remaining = i32::from(limit) - i32::from(position.store(Side::Navy));
        if remaining < 0 || position.turn().is_none() {
            return remaining >= 0;
        }
        match AnyBoard::new(&position, Side::Purple) {
            AnyBoard::Kalah(board) => self.concedes_at_most(board, remaining),
            AnyBoard::Avalanche(board) => self.concedes_at_most(board, remaining),
        }
    }

    fn concedes_at_most<R: RuleSet>(&mut self, board: PackedBoard<R>, limit: i32) -> bool {
        let key = board.key();
        if self
            .failed_limits
            .get(&key)
            .is_some_and(|&tried| tried >= limit)
        {
            return false;
        }
        // Purple's pits are in sowing order from A to F.
        for (index, pit) in Pit::ALL.into_iter().enumerate() {
            if board.pit(index) == 0 {
                continue;
            }
            let (conceded, next) = match board.sow(index) {
                result if result.over => (board.stones() - result.gain, None),
                result if result.again => (0, Some(result.next)),
                result => self.smart_turn(result.next),
            };
            if conceded <= limit
                && next.is_none_or(|next| self.concedes_at_most(next, limit - conceded))
            {
                self.line.push(pit);
                return true;
            }
        }
        self.failed_limits.insert(key, limit);
        false
    }

    fn smart_turn<R: RuleSet>(&self, mut board: PackedBoard<R>) -> Reply<R> {
        let mut banked = 0;
        loop {
            let result = board.sow(self.smart_choice(board));
            banked += result.gain;
            if result.over || !result.again {
                return (banked, (!result.over).then_some(result.next));
            }
            board = result.next;
        }
    }

    /// Makes the choice of [`Level::Smart`] for Navy. On a packed board it is several times faster.
    fn smart_choice<R: RuleSet>(&self, board: PackedBoard<R>) -> usize {
        let (mut favourites, mut count, mut top) = ([0; 6], 0, 0);
        for pit in board.moves() {
            let result = board.sow(pit);
            let score = result.gain + i32::from(result.again && !result.over);
            if score > top {
                (count, top) = (0, score);
            }
            if score == top {
                favourites[count] = pit;
                count += 1;
            }
        }
        if count == 1 {
            return favourites[0];
        }
        let pits = board.pits();
        let row = |first: usize| std::array::from_fn(|pit| pits[first + pit]);
        favourites[SeededRng::for_rows(self.seed, [row(6), row(0)]).below(count)]
    }
}
