//! Buttons' ids, and what a press does when its id cannot be read.

use mancala_bot::unstable::app::{
    BoardVisibility, Caller, Page, Pressed, Request, Start, TournamentPart,
};
use mancala_bot::unstable::game::tournament::Format;
use mancala_bot::unstable::game::{GameId, Pace, PlayerId, Setup};
use mancala_bot::unstable::view::{self, Language};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::chat::{Chat, Message, admin, member, plan, view};
use crate::gallery;

/// Returns the request of every button on every kind of screen.
fn shown_requests() -> Vec<Request> {
    let samples = gallery::SECTIONS.iter().flat_map(|(_, samples)| samples);
    samples
        .map(|sample| view::screen(view(Language::english(), sample.now), sample.page.clone()))
        .map(|screen| screen.with_menu_as_buttons())
        .flat_map(|screen| screen.rows.concat().into_iter().chain(screen.member_picker))
        .map(|button| button.request)
        .collect()
}

fn press_unreadable(chat: &Chat, who: &Caller, message: &Message) -> Message {
    let pressed = Some(Pressed {
        message: message.id,
        button_still_shown: true,
        is_private: message.private,
    });
    chat.send(
        &Caller {
            pressed,
            ..who.clone()
        },
        Request::UnreadableButton,
    )
}

#[test]
fn every_button_is_read_back_from_its_id() {
    for request in shown_requests() {
        assert_eq!(Request::from_id(&request.id()), Some(request));
    }
}

#[test]
fn the_longest_ids_are_within_discords_limit() {
    let challenge = Start::Challenge {
        opponent: Some(PlayerId(u64::MAX)),
        pace: Pace::Blitz,
        setup: Setup::AVALANCHE,
    };
    let local = Start::Local {
        setup: Setup::AVALANCHE,
        after: Some(GameId(u64::MAX)),
    };
    let ladder = Start::Ladder {
        level: None,
        setup: Setup::AVALANCHE,
        visibility: BoardVisibility::Default,
    };
    for start in [challenge, local, ladder] {
        let request = Request::ResignAndStart(GameId(u64::MAX), start);
        assert!(request.id().len() <= 100, "{}", request.id());
        assert_eq!(Request::from_id(&request.id()), Some(request));
    }
}

#[test]
fn two_buttons_that_do_the_same_get_different_ids() {
    let ids = Request::unique_ids([&Request::Menu, &Request::Menu]);
    assert_ne!(ids[0], ids[1]);
    assert_eq!(Request::from_id(&ids[1]), Some(Request::Menu));
}

#[test]
fn an_id_that_is_malformed_or_impossible_is_not_read() {
    let long = "b:".repeat(100_000);
    for id in [
        "",
        ":",
        "menu:",
        "b:1:0:0",
        "b:+1:0:0:show",
        "b:18446744073709551616:0:0:show",
        "settings:language:de",
        "start:one-device:avalanche:3:fair:-",
        &long,
    ] {
        assert_eq!(Request::from_id(id), None, "{id}");
    }
}

#[test]
fn a_damaged_id_is_never_taken_for_the_original() {
    let requests = shown_requests();
    let config = Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::with_cases(500)
    };
    proptest!(config, |(which: prop::sample::Index, at: prop::sample::Index, noise in "[^~]{1,3}")| {
        let request = which.get(&requests);
        let mut id = request.id();
        id.insert_str(at.index(id.len() + 1), &noise);
        prop_assert_ne!(Request::from_id(&id), Some(request.clone()));
    });
}

#[test]
fn an_unreadable_button_redraws_its_board_and_plays_nothing() {
    let chat = Chat::new();
    let game = chat.versus_after_moves(2);
    let redrawn = press_unreadable(&chat, &member("Cy"), &game.board);
    assert_eq!(redrawn.id, game.board.id);
    assert_eq!(redrawn.game().record, game.board.game().record);
}

#[test]
fn an_unreadable_button_redraws_its_challenge() {
    let chat = Chat::new();
    let challenge = chat.challenge(&member("Ann"), &member("Bo"));
    let redrawn = press_unreadable(&chat, &member("Bo"), &challenge);
    assert_eq!((redrawn.id, redrawn.text), (challenge.id, challenge.text));
}

#[test]
fn an_unreadable_button_redraws_its_card_in_the_servers_language() {
    let chat = Chat::new();
    let card = chat.announce(plan(Format::Arena), &[]);
    let german = Caller {
        locale: "de".into(),
        ..admin()
    };
    let redrawn = press_unreadable(&chat, &german, &card);
    assert_eq!((redrawn.id, &redrawn.text), (card.id, &card.text));
    assert!(matches!(redrawn.page, Page::Tournament(page) if page.part == TournamentPart::Card));
}

#[test]
fn an_unreadable_button_on_any_other_message_opens_the_menu_privately() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    let stats = chat.send(&ann, Request::Stats(None));
    let answer = press_unreadable(&chat, &ann, &stats);
    assert!(matches!(answer.page, Page::Menu(_)) && answer.private);
    assert_ne!(answer.id, stats.id);
}
