//! The engine against known values, and against a second, plain solver.

mod avalanche;
mod duel_costs;
mod levels;
mod plain_advice;
mod plain_puzzles;
mod plain_solver;
mod positions;
mod reasons;
mod rules;
mod seeded_games;
mod solver;
mod teaching;

use mancala_engine::Side;
use serde_json::Value;

use self::seeded_games::{game_between, random_game};

fn json_lines(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

fn side(name: &Value) -> Option<Side> {
    Side::BOTH
        .into_iter()
        .find(|side| *name == side.to_string().to_lowercase())
}

fn holes(board: &Value) -> [u8; 14] {
    serde_json::from_value(board.clone()).unwrap()
}
