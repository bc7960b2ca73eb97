//! Where the stones move.

use mancala_bot::rules::Pit;
use mancala_bot::unstable::app::{PuzzleChoice, Request, Setting, Start};
use mancala_bot::unstable::game::Setup;
use mancala_render::Picture;

use crate::chat::{Chat, Message, Table, member};
use crate::page;
use crate::players::leftmost;

fn is_animated(message: &Message) -> bool {
    matches!(
        message.screen.image.as_ref().unwrap().picture,
        Picture::Animated(..)
    )
}

/// Returns whether stones move in a lesson, a solution, a ladder game, and Avalanche on one
/// device and between members.
fn where_stones_move(animate: Option<bool>) -> [bool; 5] {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.send(&ann, Request::Settings(vec![Setting::Animate(animate)]));
    let failed = crate::puzzles::fail(
        &chat,
        &ann,
        &chat.send(&ann, Request::OpenPuzzle(PuzzleChoice::default())),
    );
    let local = Start::Local {
        setup: Setup::AVALANCHE,
        after: None,
    };
    let avalanche = chat.send(&ann, Request::Start(local));
    let challenge = chat.send(
        &ann,
        Request::Start(Start::challenge(None, Setup::AVALANCHE)),
    );
    let bo = member("Bo");
    let mut table = Table::seated(chat.press(&bo, &challenge, "Accept"), &ann, &bo);
    table.sow_several(&chat, 1);
    [
        chat.press(&ann, &chat.send(&ann, Request::Learn), "C"),
        chat.press(&ann, &failed, "Solution"),
        chat.sow(&ann, &chat.play(&ann), Pit::A),
        chat.sow(&ann, &avalanche, leftmost(&avalanche.position())),
        table.board,
    ]
    .each_ref()
    .map(is_animated)
}

#[test]
fn by_default_stones_move_only_in_lessons_solutions_and_avalanche() {
    assert_eq!(where_stones_move(None), [true, true, false, true, false]);
}

#[test]
fn switched_on_they_move_on_one_player_boards_too() {
    assert_eq!(
        where_stones_move(Some(true)),
        [true, true, true, true, false]
    );
}

#[test]
fn switched_off_they_move_nowhere() {
    assert_eq!(where_stones_move(Some(false)), [false; 5]);
}

#[test]
fn its_button_switches_it_on_and_off_in_place_and_then_unsets_it() {
    let chat = Chat::new();
    let ann = member("Ann");
    let settings = chat.send(&ann, Request::Settings(Vec::new()));
    let chosen = ["automatic", "on", "off"].map(|state| {
        let switched = chat.press(
            &ann,
            &chat.current(&settings),
            &format!("Animation: {state}"),
        );
        page!(Settings, switched).preferences.animate
    });
    assert_eq!(chosen, [Some(true), Some(false), None]);
}
