//! Who is called "you".

use mancala_bot::rules::{Pit, Side};
use mancala_bot::unstable::app::{Caller, Page, Ranking, Request};
use mancala_bot::unstable::view::{self, Language};

use crate::chat::{Chat, Member, member, view};
use crate::gallery::SECTIONS;
use crate::players::leftmost;
use mancala_bot::unstable::app::LineSource;

#[test]
fn a_public_one_player_board_names_its_player_in_the_heading_alone() {
    let chat = Chat::new();
    let ann = &member("Ann");
    let board = chat.sow(ann, &chat.play(ann), Pit::F);
    board
        .says("● **Ann** vs")
        .says("● You sowed F")
        .says("You 1 · Seedling");
    assert_eq!(board.text.matches("Ann").count(), 1);
}

#[test]
fn a_private_board_never_names_its_player() {
    let chat = Chat::new();
    let ann = &member("Ann");
    chat.open_and_win_duel(ann)
        .says("● **You** vs")
        .says("You win")
        .omits("Ann");
}

#[test]
fn a_board_between_members_names_both_in_discord_and_only_the_rival_on_a_page() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(2);
    table.board.says("● **Ann** vs ◆ **Bo**").omits("You");
    chat.send(
        &table.navy.on_a_page(),
        Request::Watch(table.board.game().id),
    )
    .says("● **Ann** vs ◆ **you**")
    .says("◆ You sowed")
    .omits("Bo");
}

#[test]
fn an_onlooker_is_not_taken_for_the_player() {
    let chat = Chat::new();
    let (ann, bo) = (&member("Ann"), &member("Bo"));
    let board = chat.sow(ann, &chat.play(ann), Pit::F);
    let watching = Caller {
        linked_games: vec![board.game().id],
        ..bo.on_a_page()
    };
    for seen in [
        chat.press(bo, &board, "Last turn"),
        chat.send(&watching, Request::Watch(board.game().id)),
    ] {
        seen.says("Ann sowed F").omits("You");
    }
}

#[test]
fn a_replay_names_its_player_only_in_public() {
    let chat = Chat::new();
    let ann = &member("Ann");
    let end = chat.play_out(ann, chat.play(ann), leftmost);
    assert!(!chat.press(ann, &end, "Replay").says("**Ann** vs").private);
    assert!(chat.press(ann, &end, "Replay").omits("Ann").private);
}

#[test]
fn a_leaderboard_names_its_asker_only_in_public() {
    let chat = Chat::new();
    let (ann, bo) = (&member("Ann"), &member("Bo"));
    chat.beat(ann, bo);
    let public = chat.send(bo, Request::Leaderboard(Ranking::Rating, None));
    let today = chat.press(ann, public.says("Bo is 2nd of 2"), "today");
    chat.press(ann, &today, "rating").says("You are 1st of 2");
}

/// A reader has no name, so a sentence that had no form for "you" would show the stand-in for one.
#[test]
fn no_sentence_in_any_language_lacks_its_form_for_the_reader() {
    let stand_ins = [
        ("en", "Someone"),
        ("de", "Jemand"),
        ("es", "Alguien"),
        ("fr", "Quelqu’un"),
        ("id", "Seseorang"),
        ("pt-BR", "Alguém"),
        ("ru", "Кто-то"),
        ("tr", "Birisi"),
    ];
    for sample in SECTIONS.iter().flat_map(|(_, samples)| samples) {
        for side in Side::BOTH {
            let mut page = sample.page.clone();
            let named = match &mut page {
                Page::Board(page) => &mut page.named,
                Page::Review(page) => &mut page.named,
                Page::BestLine(page) => match &mut page.source {
                    LineSource::Review(named, _) => named,
                    LineSource::Solution(_) => continue,
                },
                Page::Replay(named) | Page::LastTurn(named) => named,
                _ => continue,
            };
            if named.reader().is_none() {
                named.set_reader(Some(side));
            }
            for (tag, stand_in) in stand_ins {
                let language = Language::find(tag).unwrap();
                let text = view::screen(view(language, sample.now), page.clone())
                    .text
                    .plain();
                assert!(!text.contains(stand_in), "{tag}, {}: {text}", sample.title);
            }
        }
    }
}
