//! The exact share of every board with few stones: one byte each, in one layer for each number of
//! stones.

pub mod avalanche;
mod index;
pub mod kalah;

use std::marker::PhantomData;
use std::sync::{Mutex, OnceLock};

use self::index::layer_size;
pub use self::index::rank;
use super::Solvable;

pub struct EndgameTable<R> {
    rules: PhantomData<R>,
    layers: Box<[OnceLock<Box<[u8]>>]>,
    builder: Mutex<()>,
}

impl<R: Solvable> EndgameTable<R> {
    pub fn new(max_stones: usize) -> EndgameTable<R> {
        EndgameTable {
            rules: PhantomData,
            layers: (0..=max_stones).map(|_| OnceLock::new()).collect(),
            builder: Mutex::new(()),
        }
    }

    /// Returns the layers built so far, by number of stones.
    pub fn ready(&self) -> Vec<&[u8]> {
        self.layers
            .iter()
            .map_while(|layer| layer.get().map(AsRef::as_ref))
            .collect()
    }

    /// Builds each missing layer of up to `boards` entries, unless another thread is building.
    pub fn grow(&self, boards: usize) {
        let Ok(_building) = self.builder.try_lock() else {
            return;
        };
        for (stones, layer) in self
            .layers
            .iter()
            .enumerate()
            .take_while(|&(stones, _)| layer_size(stones) <= boards)
        {
            layer.get_or_init(|| R::endgame_layer(stones, &self.ready()));
        }
    }
}
