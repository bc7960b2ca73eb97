//! The layers below the front ends, called directly.

mod layers;
mod pairing;
mod parsers;
mod pictures;
mod policy;
mod puzzles;
mod starts;
mod translations;
mod typed_times;

#[path = "../../crates/render/tests/pictures/decoded.rs"]
mod decoded;
#[path = "../../crates/engine/tests/engine/positions.rs"]
mod positions;
#[path = "../../crates/engine/tests/engine/seeded_games.rs"]
mod seeded_games;

use proptest::test_runner::{Config, RngSeed};

/// Returns a configuration that gives the same cases on every run.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
