//! The exact share of every board with few stones: one byte each, in one layer for each number of
//! stones.

mod avalanche;
mod index;
mod kalah;

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, OnceLock};

use self::index::layer_size;
pub use self::index::rank;
use crate::rules::Rules;

/// A layer of up to this many boards is built before any search.
const BOARDS_BUILT_AT_ONCE: u64 = 50_000;

/// One game's endgames. A layer is built once that game's searches have cost about what building it
/// will.
pub struct Endgames {
    rules: Rules,
    layers: Box<[OnceLock<Box<[u8]>>]>,
    builder: Mutex<()>,
    /// The nodes that this game's searches have cost.
    pub nodes: AtomicU64,
}

impl Endgames {
    pub fn new(rules: Rules, max_stones: usize) -> Endgames {
        Endgames {
            rules,
            layers: (0..=max_stones).map(|_| OnceLock::new()).collect(),
            builder: Mutex::new(()),
            nodes: AtomicU64::new(0),
        }
    }

    /// Returns the layers built so far, by number of stones.
    pub fn ready(&self) -> Vec<&[u8]> {
        self.layers
            .iter()
            .map_while(|layer| layer.get().map(AsRef::as_ref))
            .collect()
    }

    /// Builds the layers that the searches so far justify.
    pub fn grow(&self) {
        // This many boards can be built in the time that one node takes to search.
        let boards_per_node = match self.rules {
            Rules::Kalah => 40,
            Rules::Avalanche => 2,
        };
        self.build(BOARDS_BUILT_AT_ONCE + boards_per_node * self.nodes.load(Relaxed));
    }

    /// Builds each missing layer of up to `boards` entries, unless another thread is building.
    pub fn build(&self, boards: u64) {
        let Ok(_building) = self.builder.try_lock() else {
            return;
        };
        for stones in
            (0..self.layers.len()).take_while(|&stones| layer_size(stones) as u64 <= boards)
        {
            self.layers[stones].get_or_init(|| match self.rules {
                Rules::Kalah => kalah::layer(stones, &self.ready()),
                Rules::Avalanche => avalanche::layer(stones, &self.ready()),
            });
        }
    }
}
