//! A small neural network that guesses a board's share. It orders moves and gives estimates; no
//! proof rests on it.
//!
//! The tool `train_network` fits the weights to exactly solved boards.

use std::sync::LazyLock;

use super::hardware;
use crate::packed::{Kalah, PackedBoard};

pub const HIDDEN: usize = 128;
/// How many counts the network distinguishes in a pit. Larger ones are read as the largest.
pub const COUNTS: usize = 24;
/// There is one row of output weights for each band of four stones in play.
pub const BANDS: usize = 9;
/// The integer that stands for 1.0 in each layer's weights.
pub const INPUT_SCALE: i32 = 256;
pub const OUTPUT_SCALE: i32 = 512;
/// Guesses are in this many parts of a stone.
pub const STONE: i32 = 64;

#[repr(align(64))]
struct Row([i16; HIDDEN]);

/// The input rows, by pit and then count, followed by the output rows.
static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let (weights, _) = include_bytes!("../../assets/network.bin").as_chunks();
    weights
        .chunks_exact(HIDDEN)
        .map(|row| Row(std::array::from_fn(|unit| i16::from_le_bytes(row[unit]))))
        .collect()
});

/// Returns the input rows that a board switches on, and its output row.
#[inline(always)]
pub fn rows_for(board: PackedBoard<Kalah>) -> ([usize; 12], usize) {
    let pits = board.pits();
    let band = (board.stones() as usize / 4).clamp(1, BANDS) - 1;
    (
        std::array::from_fn(|pit| pit * COUNTS + usize::from(pits[pit]).min(COUNTS - 1)),
        12 * COUNTS + band,
    )
}

#[derive(Clone, Copy)]
pub struct Network(&'static [Row; 12 * COUNTS + BANDS]);

impl Network {
    pub fn load() -> Network {
        Network(
            ROWS.as_slice()
                .try_into()
                .expect("the compiled-in weights have the network's shape"),
        )
    }

    /// Returns the mover's likely share, in parts of a [`STONE`].
    #[inline(always)]
    pub fn guess(self, board: PackedBoard<Kalah>) -> i32 {
        hardware::vectorised(
            #[inline(always)]
            || {
                let (inputs, output) = rows_for(board);
                let inputs: [_; 12] = std::array::from_fn(|pit| &self.0[inputs[pit]].0);
                let mut above_half = 0i32;
                for (unit, &weight) in self.0[output].0.iter().enumerate() {
                    let sum = inputs
                        .iter()
                        .fold(0i16, |sum, row| sum.wrapping_add(row[unit]));
                    above_half = above_half.wrapping_add(i32::from(sum.max(0)) * i32::from(weight));
                }
                board.stones() * STONE / 2 + above_half / (INPUT_SCALE * OUTPUT_SCALE / STONE)
            },
        )
    }
}
