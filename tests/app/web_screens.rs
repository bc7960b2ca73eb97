//! The gallery's screens as the live board is sent them.

use mancala_bot::unstable::app::{BoardAccess, Page, Prompt};
use mancala_bot::unstable::game::PlayerId;
use mancala_bot::unstable::view::Language;
use mancala_bot::unstable::web::protocol::ServerMessage;
use mancala_bot::unstable::web::screen::{Viewer, render};
use serde_json::{Value, json};

use crate::chat::view;
use crate::gallery::{SECTIONS, Sample};

/// Returns a sample as the player to move sees it.
fn message(language: Language, sample: &Sample) -> ServerMessage {
    let (mut page, mut player) = (sample.page.clone(), None);
    if let Page::Board(board) = &mut page {
        let game = &board.named.game;
        player = game
            .turn()
            .and_then(|turn| game.seats[turn].member())
            .or(game.members().pop());
        let side = player.and_then(|player| game.acting_side(player));
        board.access = side.map_or(BoardAccess::Watch, BoardAccess::Play);
        board.named.set_reader(side);
    }
    let viewer = Viewer {
        player: player.unwrap_or(PlayerId::LOCAL),
        is_local: true,
    };
    render(view(language, sample.now), viewer, &page).message
}

/// Only a post in Discord announces a pairing.
fn can_reach_the_page(page: &Page) -> bool {
    !matches!(page, Page::Board(board) if board.prompt == Prompt::Paired)
}

fn screens(language: Language) -> Vec<Value> {
    let mut screens = Vec::new();
    for (section, samples) in SECTIONS.iter() {
        for sample in samples
            .iter()
            .filter(|sample| can_reach_the_page(&sample.page))
        {
            if let ServerMessage::Screen { screen } = message(language, sample) {
                screens.push(
                    json!({ "name": format!("{section}: {}", sample.title), "screen": screen }),
                );
            }
        }
    }
    screens
}

#[test]
fn an_open_puzzle_carries_no_sowing_or_mark_that_was_not_asked_for() {
    let first = screens(Language::english())
        .into_iter()
        .find(|sample| sample["screen"]["address"] == "open-puzzle:-:-")
        .unwrap();
    let board = &first["screen"]["content"]["board"];
    assert_eq!(board["sowings"], json!([]));
    assert!(
        board["marks"]
            .as_array()
            .unwrap()
            .iter()
            .all(|mark| mark["kind"] == "glow")
    );
}

#[test]
#[ignore = "writes the screens that the browser tests lay out"]
fn write_web_screens() {
    let all: serde_json::Map<_, _> = Language::all()
        .map(|language| (language.locale().0, screens(language).into()))
        .collect();
    std::fs::write(
        concat!(env!("CARGO_TARGET_TMPDIR"), "/web-screens.json"),
        json!(all).to_string(),
    )
    .unwrap();
}
