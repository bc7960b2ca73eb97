//! The gallery's screens as the live board is sent them.

use std::sync::LazyLock;

use mancala_bot::unstable::app::{BoardAccess, Line, Page, Prompt, Request};
use mancala_bot::unstable::game::PlayerId;
use mancala_bot::unstable::view::Language;
use mancala_bot::unstable::view::web::{Content, Viewer, Words, render};
use serde_json::{Value, json};

use crate::chat::{Chat, member, view};
use crate::gallery::{SECTIONS, Sample};
use crate::players::DAY;

/// The pages that no message has.
static ONLY_ON_THE_PAGE: LazyLock<(&str, Vec<Sample>)> = LazyLock::new(|| {
    let chat = Chat::new();
    let (ann, bo) = (member("Ann"), member(&"W".repeat(32)));
    for (winner, loser) in [(&ann, &bo), (&bo, &ann), (&ann, &bo)] {
        chat.beat(winner, loser);
        chat.open_and_win_duel(winner);
        chat.pass(DAY);
    }
    let line = |start: &str, moves: &str| Line {
        start: start.into(),
        moves: moves.into(),
        ..Line::default()
    };
    let sample = |title: &str, page| Sample {
        title: title.into(),
        page,
        now: chat.app.now(),
    };
    let mut samples = vec![
        sample("profile", chat.send(&ann, Request::Profile).page),
        sample(
            "analysis",
            chat.send(&ann, Request::Analyse(line("", "CF"))).page,
        ),
    ];
    samples.push(sample(
        "a long name",
        chat.start_versus(&ann, &bo).board.page,
    ));
    samples.push(sample(
        "withheld analysis",
        chat.send(&ann, Request::Analyse(line("", "C"))).page,
    ));
    samples.push(sample(
        "home with a game",
        chat.send(&ann, Request::Menu).page,
    ));
    ("page", samples)
});

/// Returns a sample as the player to move sees it.
fn message(language: Language, sample: &Sample) -> Content {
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
        clocks_are_stopped: false,
    };
    render(view(language, sample.now), viewer, &page).0
}

/// Only a post in Discord announces a pairing.
fn can_reach_the_page(page: &Page) -> bool {
    !matches!(page, Page::Board(board) if board.prompt == Prompt::Paired)
}

fn screens(language: Language) -> Vec<Value> {
    let mut screens = Vec::new();
    for (section, samples) in SECTIONS.iter().chain([&*ONLY_ON_THE_PAGE]) {
        for sample in samples
            .iter()
            .filter(|sample| can_reach_the_page(&sample.page))
        {
            if let Content::Screen(screen) = message(language, sample) {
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
        .find(|sample| sample["screen"]["address"] == "current-puzzle")
        .unwrap();
    let board = &first["screen"]["body"]["board"];
    assert_eq!(board["sowings"], json!([]));
    assert_eq!(board["marks"], json!([]));
}

#[test]
#[ignore = "writes the screens that the browser tests lay out"]
fn write_web_screens() {
    let all: serde_json::Map<_, _> = Language::all()
        .map(|language| {
            let words = Words::new(view(language, Default::default()), false);
            (
                language.locale().0,
                json!({ "words": words, "samples": screens(language) }),
            )
        })
        .collect();
    std::fs::write(
        concat!(env!("CARGO_TARGET_TMPDIR"), "/web-screens.json"),
        json!(all).to_string(),
    )
    .unwrap();
}
