//! The layers below the front ends, called directly.

mod avalanche;
mod engine;
mod layers;
mod pairing;
mod parsers;
mod pictures;
mod plain_advice;
mod plain_puzzles;
mod plain_solver;
mod policy;
mod reasons;
mod rules;
mod seeded_games;
mod solver;
mod teaching;
mod translations;
mod typed_times;

use mancala_bot::rules::Side;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use self::seeded_games::{game_between, random_game};

/// Returns a configuration that gives the same cases on every run.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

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
