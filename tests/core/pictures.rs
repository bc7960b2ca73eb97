//! Pictures with their English words. They are compared as decoded pixels, since their bytes change
//! with the compressor.

use mancala_bot::unstable::view::Language;
use mancala_engine::{Ending, GameRecord, Level, Position, Side, Sowing, Stones};
use mancala_render::{Picture, Scene};

use crate::decoded::decode;
use crate::seeded_games::{game_between, random_game};

fn png(position: &Position, sowings: &[Sowing], ending: Option<Ending>) -> Vec<u8> {
    Language::english().draw(&Picture::Board(Scene::new(position, sowings, ending)))
}

#[test]
fn no_board_is_over_60_kb() {
    let crowded = [
        "6 6 6 6 0 0 0 6 6 6 6 0 0 0 navy",
        "20 1 1 1 1 1 0 20 1 1 1 0 0 0 purple",
        "1 0 0 0 0 0 45 2 0 0 0 0 0 0 navy",
    ];
    let mut sizes = Vec::from(crowded.map(|line| png(&line.parse().unwrap(), &[], None).len()));
    for seed in 0..20 {
        let record = game_between([Level::Seedling, Level::Smart], Stones::Four, seed);
        // As against the computer: the player's last sowing, and the whole reply.
        let mut so_far = GameRecord::new(*record.start());
        for sowing in record.sowings() {
            so_far.sow(sowing.pit).unwrap();
            sizes.push(png(&sowing.after, so_far.since_last_by(Side::Purple), None).len());
        }
    }
    assert!(
        sizes.iter().all(|&size| size <= 60_000),
        "{:?}",
        sizes.iter().max()
    );
}

/// After a change of look, run with `UPDATE_GOLDEN=1`, and look at the new files.
#[test]
fn pictures_match_their_golden_images() {
    let opening = Position::opening(Stones::Four);
    let game = random_game(7);
    let capture = game
        .sowings()
        .iter()
        .find(|sowing| sowing.capture.is_some())
        .unwrap();
    let chain = game.turns().find(|turn| turn.len() > 1).unwrap();
    let last_turn = game.turns().next_back().unwrap();
    for (name, drawn) in [
        ("opening", png(&opening, &[], None)),
        ("capture", png(&capture.after, &[*capture], None)),
        ("chain", png(&chain[chain.len() - 1].after, chain, None)),
        (
            "result",
            png(game.position(), last_turn, Some(Ending::PlayedOut)),
        ),
        (
            "rules",
            Language::english().draw(&Picture::BeforeAndAfter(*capture)),
        ),
    ] {
        let path = format!(
            "{}/tests/data/golden/{name}.png",
            env!("CARGO_MANIFEST_DIR")
        );
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            std::fs::write(&path, &drawn).unwrap();
        }
        let (drawn, golden) = (decode(&drawn), decode(&std::fs::read(&path).unwrap()));
        assert_eq!(
            (drawn.width, drawn.pixels.len()),
            (golden.width, golden.pixels.len()),
            "{name}"
        );
        // Another processor may round a few edge pixels differently.
        let differing = drawn
            .pixels
            .iter()
            .zip(&golden.pixels)
            .filter(|(one, other)| one != other)
            .count();
        assert!(differing <= 20, "{differing} pixels differ from {path}");
    }
}
