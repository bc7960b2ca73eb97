//! The layers below the front ends, called directly.

mod engine;
mod layers;
mod parsers;
mod pictures;
mod policy;
mod rules;
mod solver;

use mancala_bot::rules::{Position, Side, Stones};
use mancala_bot::unstable::engine::Level;
use mancala_bot::unstable::game::Record;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn json_lines(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

fn side(name: &Value) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| *name == side.to_string().to_lowercase())
}

fn holes(board: &Value) -> [u8; 14] {
    serde_json::from_value(board.clone()).unwrap()
}

/// A whole game between two levels: Purple's, then Navy's.
fn game_between(levels: [Level; 2], start: Position, seed: u64) -> Record {
    let mut record = Record::new(start);
    while let Some(side) = record.position().turn() {
        record.sow(levels[side as usize].choose(record.position(), seed).unwrap().pit).unwrap();
    }
    record
}

fn random_game(seed: u64) -> Record {
    game_between([Level::Seedling; 2], Position::opening(Stones::Four), seed)
}
