//! Pictures, with their English words. `PEER` may be a command that draws a board and prints "median N ms".

mod common;

use std::time::Duration;

use mancala_bot::rules::{Side, Stones};
use mancala_bot::unstable::game::{Ending, GameRecord};
use mancala_bot::unstable::view::Language;
use mancala_engine::Level;
use mancala_render::{Picture, Scene};

use common::seeded_games::{game_between, random_game};
use common::{peer, percentile, timed};

/// Returns the median time, and the median size in KB.
fn encode(what: &str, pictures: impl Iterator<Item = Picture>) -> (Duration, usize) {
    let (sizes, times): (Vec<usize>, Vec<Duration>) = pictures
        .map(|picture| timed(|| Language::english().draw(&picture).len()))
        .unzip();
    let ([median, largest], time) = (
        [50, 100].map(|percent| percentile(&sizes, percent) / 1000),
        percentile(&times, 50),
    );
    println!(
        "{} {what}: median {time:.2?} and {median} KB; at most {:.2?} and {largest} KB",
        sizes.len(),
        percentile(&times, 100)
    );
    (time, median)
}

fn main() {
    let games: Vec<GameRecord> = (0..100)
        .map(|seed| game_between([Level::Seedling, Level::Smart], Stones::Four, seed))
        .collect();
    let turns = games.iter().flat_map(GameRecord::turns);
    let (board, _) = encode(
        "boards",
        turns.map(|turn| Picture::Board(Scene::new(&turn[turn.len() - 1].after, turn, None))),
    );
    if let Some(mut peer) = peer() {
        let report = String::from_utf8(peer.output().unwrap().stdout).unwrap();
        let milliseconds: f64 = report
            .split_once("median ")
            .unwrap()
            .1
            .split(' ')
            .next()
            .unwrap()
            .parse()
            .unwrap();
        println!(
            "{}\n{:.1} times as fast as the peer",
            report.trim(),
            milliseconds / 1000.0 / board.as_secs_f64()
        );
    }
    let animated = |game: &GameRecord| -> Vec<Picture> {
        let presses = game.sowings().chunk_by(|_, next| next.side == Side::Navy);
        presses
            .map(|sowings| {
                Picture::Animated(
                    Scene::new(&sowings[sowings.len() - 1].after, sowings, None),
                    sowings.to_vec(),
                )
            })
            .collect()
    };
    let (time, kilobytes) = encode("animated boards", games.iter().take(30).flat_map(animated));
    assert!(time <= Duration::from_millis(25) && kilobytes <= 150);
    let long_games = (0..30).map(random_game);
    encode(
        "replays",
        long_games.map(|game| Picture::Replay(game, Some(Ending::PlayedOut))),
    );
}
