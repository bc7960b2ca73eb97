//! Avalanche's screens.

use mancala_bot::unstable::app::Request;
use mancala_bot::unstable::game::Setup;
use mancala_bot::unstable::game::learning::ExerciseState;

use super::Gallery;
use crate::avalanche::{
    avalanche_menu, challenge, coached, longest_relay, longest_turn, replay_of,
};
use crate::chat::member;
use crate::coach::explained_hint;
use crate::lessons::end_lesson;
use crate::players::leftmost;

/// Few enough stones that every proof is quick.
const LATE_START: &str =
    "UPDATE games SET start = '2 0 3 1 2 1 15 1 2 0 3 1 1 16 purple' WHERE ending IS NULL";

pub fn tour(gallery: &mut Gallery) {
    let (ann, bo) = (&member("Ann"), &member("Bo"));
    let menu = gallery.show("the menu", |chat| avalanche_menu(chat, ann));
    let lesson = gallery.show("the lesson", |chat| chat.press(ann, &menu, "Learn"));
    let failed = gallery.show("the lesson failed", |chat| {
        end_lesson(chat, lesson, ExerciseState::Failed)
    });
    let passed = gallery.show("the lesson passed", |chat| {
        end_lesson(
            chat,
            chat.press(ann, &failed, "Try again"),
            ExerciseState::Passed,
        )
    });
    gallery.show("a first game", |chat| chat.press(ann, &passed, "Play"));
    gallery.chat.execute(LATE_START);
    let board = gallery.chat.repost(ann, None);
    let board = gallery.show("a relay", |chat| {
        chat.sow(ann, &board, leftmost(&board.position()))
    });
    let ended = gallery.show("the end", |chat| chat.play_out(ann, board, leftmost));
    gallery.show("the replay", |chat| chat.press(ann, &ended, "Replay"));
    gallery.show("the review", |chat| {
        let review = chat.press(ann, &ended, "Review");
        chat.await_proofs();
        chat.current(&review)
    });
    gallery.show("stats", |chat| chat.send(ann, Request::Stats(None)));
    gallery.show("history", |chat| {
        chat.send(ann, Request::History(None, None))
    });
    gallery.show("the coach", |chat| coached(chat, ann));
    gallery.chat.execute(LATE_START);
    gallery.show("a hint", |chat| {
        explained_hint(chat, ann, &chat.repost(ann, Some("coach")))
    });
    let open = gallery.show("a challenge", |chat| {
        challenge(chat, ann, bo, Setup::AVALANCHE)
    });
    gallery.show("accepted", |chat| chat.press(bo, &open, "Accept"));
    for (name, play) in [
        ("relay", longest_relay as fn(&_, &_) -> _),
        ("turn", longest_turn),
    ] {
        let who = &member(name);
        let board = gallery.show(&format!("the longest {name}"), |chat| play(chat, who));
        gallery.show(&format!("a replay of the longest {name}"), |chat| {
            replay_of(chat, who, &board)
        });
    }
}
