//! Pictures, with their English words. `PEER` may be a command that draws a board and prints "median N ms".

mod common;

use std::time::Duration;

use mancala_bot::rules::{Side, Stones};
use mancala_bot::unstable::game::{Ending, GameRecord};
use mancala_bot::unstable::view::Language;
use mancala_engine::{Level, Sowing};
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

/// Returns what each board of a game against the computer shows: a sowing, and the whole reply.
fn presses(game: &GameRecord) -> impl Iterator<Item = &[Sowing]> {
    game.sowings().chunk_by(|_, next| next.side == Side::Navy)
}

fn scene(sowings: &[Sowing]) -> Scene {
    Scene::new(&sowings[sowings.len() - 1].after, sowings, None)
}

fn main() {
    let games: Vec<GameRecord> = (0..100)
        .map(|seed| game_between([Level::Seedling, Level::Smart], Stones::Four, seed))
        .collect();
    let (board, kilobytes) = encode(
        "boards",
        games
            .iter()
            .flat_map(presses)
            .map(|sowings| Picture::Board(scene(sowings))),
    );
    assert!(kilobytes <= 45);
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
    let animated = |sowings: &[Sowing]| Picture::Animated(scene(sowings), sowings.to_vec());
    let (_, kilobytes) = encode(
        "animated boards",
        games.iter().take(30).flat_map(presses).map(animated),
    );
    assert!(kilobytes <= 150);
    let long_games = (0..30).map(random_game);
    encode(
        "replays",
        long_games.map(|game| Picture::Replay(game, Some(Ending::PlayedOut))),
    );
}
