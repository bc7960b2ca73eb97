//! Whole games between levels, for tests and benchmarks.

use mancala_engine::GameRecord;
use mancala_engine::Level;
use mancala_engine::{Position, Stones};

/// Returns a whole game between two levels: Purple's, then Navy's.
pub fn game_between(levels: [Level; 2], stones: Stones, seed: u64) -> GameRecord {
    let mut record = GameRecord::new(Position::opening(stones));
    while let Some(side) = record.position().turn() {
        record
            .sow(
                levels[side as usize]
                    .choose(record.position(), seed)
                    .unwrap()
                    .pit,
            )
            .unwrap();
    }
    record
}

pub fn random_game(seed: u64) -> GameRecord {
    game_between([Level::Seedling; 2], Stones::Four, seed)
}
