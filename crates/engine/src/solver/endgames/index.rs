//! Where each board's byte is.
//!
//! A layer has a block for each way to split its stones between the rows, and a block is a grid of
//! the mover's rows by the rival's. Rows are numbered so that sowing within a row lowers its
//! number.

use crate::packed::{PackedBoard, RuleSet};

const LIMIT: usize = 32;

/// `WAYS[pits][stones]`: the ways to put fewer than `stones` stones into `pits + 1` pits.
static WAYS: [[u32; LIMIT + 1]; 5] = {
    let mut ways = [[0; LIMIT + 1]; 5];
    let mut entry = 0;
    while entry < 5 * LIMIT {
        let (pits, stones) = (entry / LIMIT, entry % LIMIT);
        ways[pits][stones + 1] = ways[pits][stones]
            + if pits == 0 {
                1
            } else {
                ways[pits - 1][stones + 1]
            };
        entry += 1;
    }
    ways
};

/// `BLOCKS[stones][own]`: where the boards with `own` stones in the mover's row begin in their
/// layer.
static BLOCKS: [[u32; LIMIT + 1]; LIMIT] = {
    let mut blocks = [[0; LIMIT + 1]; LIMIT];
    let mut entry = 0;
    while entry < LIMIT * LIMIT {
        let (stones, own) = (entry / LIMIT, entry % LIMIT);
        let size = if own <= stones {
            row_count(own) * row_count(stones - own)
        } else {
            0
        };
        blocks[stones][own + 1] = blocks[stones][own] + size;
        entry += 1;
    }
    blocks
};

pub const fn row_count(stones: usize) -> u32 {
    WAYS[4][stones + 1]
}

/// Returns how many boards hold exactly this many stones.
pub fn layer_size(stones: usize) -> usize {
    BLOCKS[stones][LIMIT] as usize
}

/// A row's number among those with as many stones.
#[derive(Clone, Copy, Default)]
pub struct RowRank {
    pub stones: u32,
    pub number: u32,
}

impl RowRank {
    /// Returns the mover's row and the rival's.
    #[inline(always)]
    pub fn of<R: RuleSet>(board: PackedBoard<R>) -> [RowRank; 2] {
        let rank = |totals: [u8; 8]| RowRank {
            stones: totals[5].into(),
            number: (0..5)
                .map(|pit| WAYS[pit][usize::from(totals[pit]) % LIMIT])
                .sum(),
        };
        let [own, rival] = board.row_totals();
        [rank(own), rank(rival)]
    }

    /// Returns the index, within its layer, of the board where this row is to move.
    #[inline(always)]
    pub fn facing(self, rival: RowRank) -> usize {
        let block =
            BLOCKS[(self.stones + rival.stones) as usize % LIMIT][self.stones as usize % LIMIT];
        (block + self.number * row_count(rival.stones as usize % LIMIT) + rival.number) as usize
    }
}

/// Returns a board's index within its layer.
#[inline(always)]
pub fn rank<R: RuleSet>(board: PackedBoard<R>) -> usize {
    let [own, rival] = RowRank::of(board);
    own.facing(rival)
}

/// Returns every row of six pits that holds exactly this many stones, in the order of their
/// numbers.
pub fn rows_of(stones: u8) -> Vec<[u8; 6]> {
    let mut rows = vec![[stones, 0, 0, 0, 0, 0]];
    for pit in (1..6).rev() {
        let split = |row: [u8; 6]| {
            (0..=row[0]).rev().map(move |moved| {
                let mut row = row;
                (row[0], row[pit]) = (row[0] - moved, moved);
                row
            })
        };
        rows = rows.into_iter().flat_map(split).collect();
    }
    rows
}
