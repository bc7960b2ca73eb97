//! Seeded random numbers. Only the raw ChaCha stream is used, since it alone is the same in every
//! version of the crate.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::rules::{Position, Side};

pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    /// Returns a generator for one purpose. Generators with different tags are independent.
    pub fn new(tag: &[u8; 12], seed: u64) -> SeededRng {
        SeededRng::keyed(tag, seed, [[0; 6]; 2])
    }

    /// Returns a generator that depends only on the seed and the pits, so that an undo or a restart
    /// meets the same reply.
    pub fn for_position(seed: u64, position: &Position) -> SeededRng {
        SeededRng::for_rows(seed, Side::BOTH.map(|side| position.row(side)))
    }

    /// The same, given Purple's row and Navy's.
    pub(crate) fn for_rows(seed: u64, rows: [[u8; 6]; 2]) -> SeededRng {
        SeededRng::keyed(b"kalah reply ", seed, rows)
    }

    fn keyed(tag: &[u8; 12], seed: u64, rows: [[u8; 6]; 2]) -> SeededRng {
        let mut key = [0; 32];
        key[..12].copy_from_slice(tag);
        key[12..20].copy_from_slice(&seed.to_le_bytes());
        key[20..].copy_from_slice(rows.as_flattened());
        SeededRng(ChaCha8Rng::from_seed(key))
    }

    /// Returns a number in `0..limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }
}
