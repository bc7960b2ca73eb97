//! The puzzle ratings that scripted solvers reach.

use std::collections::HashSet;

use mancala_bot::unstable::game::learning::ExerciseState;
use mancala_bot::unstable::game::learning::puzzle::{self, PuzzleRecord};
use mancala_engine::rng::SeededRng;
use mancala_engine::{Pit, Position, lookahead};

/// Returns the pit that looks best this many sowings ahead, breaking ties by the seed.
fn choose(position: &Position, depth: u8, seed: u64) -> Pit {
    let mut rng = SeededRng::for_position(!seed, position);
    let scores = lookahead::scores(position, depth).into_iter();
    scores
        .max_by_key(|&(_, score)| (score, rng.below(1000)))
        .unwrap()
        .0
}

fn main() {
    for depth in [1, 2, 4, 6, 8, 10] {
        let mut record = PuzzleRecord::default();
        let mut tried = HashSet::new();
        for seed in 0..300 {
            let id = record.next_puzzle(None, &tried, seed);
            tried.insert(id);
            let puzzle = id.puzzle().unwrap();
            let mut pits = Vec::new();
            let mut played = puzzle::play(puzzle, &pits).unwrap();
            while played.state == ExerciseState::Open {
                pits.push(choose(played.record.position(), depth, seed));
                played = puzzle::play(puzzle, &pits).unwrap();
            }
            record.count(puzzle, played.state == ExerciseState::Passed);
        }
        println!(
            "a solver who sees {depth} ahead is rated {:.0} after 300 puzzles",
            record.rating.rating
        );
    }
}
