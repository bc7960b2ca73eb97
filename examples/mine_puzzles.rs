//! Adds to `assets/puzzles.txt` until it has enough of each length: `cargo run --release --example
//! mine_puzzles`. It never changes a line that is there, since a puzzle's place in the file is its
//! id.

use std::collections::{HashMap, HashSet};
use std::fs;

use mancala_bot::rules::{Position, Stones};
use mancala_bot::unstable::engine::Strength;
use mancala_bot::unstable::engine::puzzles::{Puzzle, mine};
use mancala_bot::unstable::engine::solver::{Solver, TableSizes};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/puzzles.txt");
/// How many puzzles are wanted of each length, from one press.
const WANTED: [usize; 6] = [500, 900, 900, 600, 350, 150];
/// Larger positions take long to search, and hardly ever have a short win.
const MAX_IN_PLAY: u8 = 26;

fn main() -> std::io::Result<()> {
    let mut text = fs::read_to_string(FILE)?;
    let mut pool: Vec<Puzzle> = text
        .lines()
        .map(|line| Puzzle::parse(line).unwrap())
        .collect();
    let mut counts = [0; 6];
    let mut seen = HashSet::new();
    for puzzle in &pool {
        counts[puzzle.presses() - 1] += 1;
        seen.insert(puzzle.start);
    }
    let solver = Solver::new(TableSizes::STANDARD, None);
    solver.build_endgames();

    let mut games = 0;
    while counts
        .iter()
        .zip(WANTED)
        .any(|(&count, wanted)| count < wanted)
    {
        games += 1;
        // Take only each game's longest puzzle, so that none is the tail of another.
        let found = weak_game(games)
            .into_iter()
            .find_map(|position| mine::puzzle_in(&solver, &position));
        let Some(puzzle) = found else { continue };
        let length = puzzle.presses() - 1;
        if counts[length] < WANTED[length] && seen.insert(puzzle.start) {
            counts[length] += 1;
            text += &format!("{puzzle}\n");
            pool.push(puzzle);
        }
    }

    let mut ideas = HashMap::new();
    for puzzle in &pool {
        *ideas.entry(puzzle.idea()).or_insert(0) += 1;
    }
    println!("{games} games; by presses {counts:?}; by idea {ideas:?}");
    fs::write(FILE, text)
}

/// Returns the later positions of a game between two weak players.
fn weak_game(seed: u64) -> Vec<Position> {
    let player = Strength::new(3 + (seed % 3) as u8).unwrap();
    let mut position = Position::opening(Stones::Four);
    let mut positions = Vec::new();
    while let Some(sowing) = player.quick_choice(&position, seed) {
        let holes = position.holes();
        let (purple, navy) = (holes[6], holes[13]);
        if purple.max(navy) > 24 {
            break;
        }
        if 48 - purple - navy <= MAX_IN_PLAY {
            positions.push(position);
        }
        position = sowing.after;
    }
    positions
}
