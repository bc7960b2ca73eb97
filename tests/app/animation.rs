//! Where the stones move.

use mancala_bot::rules::Pit;
use mancala_bot::unstable::app::{PuzzleChoice, Request, Setting};
use mancala_render::Picture;

use crate::chat::{Chat, Message, member};

fn is_animated(message: &Message) -> bool {
    matches!(
        message.screen.image.as_ref().unwrap().picture,
        Picture::Animated(..)
    )
}

/// Returns whether stones move in a lesson, a solution, a ladder game and a game between members.
fn where_stones_move(animate: Option<bool>) -> [bool; 4] {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.send(
        &ann,
        Request::Settings(Vec::from_iter(animate.map(Setting::Animate))),
    );
    let failed = crate::puzzles::fail(
        &chat,
        &ann,
        &chat.send(&ann, Request::OpenPuzzle(PuzzleChoice::default())),
    );
    [
        chat.press(&ann, &chat.send(&ann, Request::Learn), "C"),
        chat.press(&ann, &failed, "Solution"),
        chat.sow(&ann, &chat.play(&ann), Pit::A),
        chat.versus_after_moves(1).board,
    ]
    .each_ref()
    .map(is_animated)
}

#[test]
fn by_default_stones_move_only_in_lessons_and_solutions() {
    assert_eq!(where_stones_move(None), [true, true, false, false]);
}

#[test]
fn switched_on_they_move_on_one_player_boards_too() {
    assert_eq!(where_stones_move(Some(true)), [true, true, true, false]);
}

#[test]
fn switched_off_they_move_nowhere() {
    assert_eq!(where_stones_move(Some(false)), [false; 4]);
}

#[test]
fn a_settings_button_switches_it_in_place() {
    let chat = Chat::new();
    let ann = member("Ann");
    let settings = chat.send(&ann, Request::Settings(Vec::new()));
    let switched = chat.press(&ann, &settings, "Animation: lessons");
    assert!(switched.id == settings.id && switched.button("Animation: on").is_some());
}
