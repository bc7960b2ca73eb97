//! Adds to the engine's `assets/puzzles.txt` until it has enough of each kind. It never changes a line
//! that is there, since a puzzle's place in the file is its id.

mod mine;

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};

use mancala_engine::Strength;
use mancala_engine::puzzles::{Idea, Puzzle};
use mancala_engine::solver::{Solver, TableSizes};
use mancala_engine::{Position, Rules, Stones};
use mancala_tools::repository_path;

const FILE: &str = "crates/engine/assets/puzzles.txt";
/// How many puzzles are wanted of each length, from one press.
const WANTED: [usize; 6] = [500, 900, 900, 600, 350, 150];
/// Larger positions take long to search, and hardly ever have a short win.
const MAX_IN_PLAY: u8 = 26;
const MAX_IN_PLAY_MID_GAME: u8 = 28;
/// The lowest difficulty of each band of mid-game puzzles, and how many are wanted in each.
const BANDS: [u16; 5] = [0, 1000, 1300, 1600, 1900];
const WANTED_IN_A_BAND: usize = 220;

fn main() -> io::Result<()> {
    let mut pool: Vec<Puzzle> = fs::read_to_string(repository_path(FILE))?
        .lines()
        .map(|line| Puzzle::parse(line).unwrap())
        .collect();
    let solver = Solver::without_book(TableSizes::STANDARD);
    solver.build_endgames(Rules::Kalah);
    mine(&solver, &mut pool, false, &WANTED)?;
    mine(&solver, &mut pool, true, &[WANTED_IN_A_BAND; BANDS.len()])
}

/// Returns which quota a puzzle counts towards: its band if it is a mid-game one, and otherwise its
/// length.
fn group(puzzle: &Puzzle) -> usize {
    if puzzle.is_mid_game {
        BANDS.partition_point(|&lowest| lowest <= puzzle.difficulty) - 1
    } else {
        puzzle.presses() - 1
    }
}

fn mine(
    solver: &Solver,
    pool: &mut Vec<Puzzle>,
    is_mid_game: bool,
    wanted: &[usize],
) -> io::Result<()> {
    let mut file = fs::OpenOptions::new()
        .append(true)
        .open(repository_path(FILE))?;
    let mut seen: HashSet<Position> = pool.iter().map(|puzzle| puzzle.start).collect();
    let mut counts = vec![0; wanted.len()];
    for puzzle in pool
        .iter()
        .filter(|puzzle| puzzle.is_mid_game == is_mid_game)
    {
        counts[group(puzzle)] += 1;
    }
    let max_in_play = if is_mid_game {
        MAX_IN_PLAY_MID_GAME
    } else {
        MAX_IN_PLAY
    };
    let mut games = 0;
    while counts
        .iter()
        .zip(wanted)
        .any(|(count, wanted)| count < wanted)
    {
        games += 1;
        // Take only each game's longest puzzle, so that none is the tail of another.
        let found = weak_game(games, max_in_play)
            .into_iter()
            .find_map(|position| mine::puzzle_in(solver, &position, is_mid_game));
        let Some(puzzle) = found.filter(|puzzle| !is_mid_game || puzzle.idea() != Idea::Endgame)
        else {
            continue;
        };
        let group = group(&puzzle);
        if counts[group] < wanted[group] && seen.insert(puzzle.start) {
            counts[group] += 1;
            writeln!(file, "{puzzle}")?;
            pool.push(puzzle);
            if pool.len().is_multiple_of(100) {
                println!("{games} games: {counts:?}");
            }
        }
    }
    Ok(())
}

/// Returns the later positions of a game between two weak players.
fn weak_game(seed: u64, max_in_play: u8) -> Vec<Position> {
    let player = Strength::new(3 + (seed % 3) as u8).unwrap();
    let mut position = Position::opening(Stones::Four);
    let mut positions = Vec::new();
    while let Some(sowing) = player.quick_choice(&position, seed) {
        let holes = position.holes();
        let (purple, navy) = (holes[6], holes[13]);
        if purple.max(navy) > 24 {
            break;
        }
        if 48 - purple - navy <= max_in_play {
            positions.push(position);
        }
        position = sowing.after;
    }
    positions
}
