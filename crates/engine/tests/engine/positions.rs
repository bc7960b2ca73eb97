//! Positions for property tests.

use mancala_engine::{Position, Side};
use proptest::prelude::*;

/// Generates any open position, with piles far larger than play usually makes.
pub fn any_position() -> impl Strategy<Value = Position> {
    let heaps = prop::collection::vec((0..14usize, prop_oneof![4 => 1..4u8, 1 => 4..47u8]), 2..16);
    (heaps, any::<bool>()).prop_filter_map("an open game", |(heaps, purple)| {
        let mut holes = [0; 14];
        for (hole, stones) in heaps {
            holes[hole] += stones.min(48 - holes.iter().sum::<u8>());
        }
        Position::new(holes, if purple { Side::Purple } else { Side::Navy }).ok()
    })
}
