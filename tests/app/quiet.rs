//! Keeping a channel tidy.

use mancala_bot::rules::Pit;
use mancala_bot::unstable::app::{BoardVisibility, Page, Ranking, Request, SetupChanges, Start};
use mancala_bot::unstable::game::Setup;

use crate::chat::{Chat, member};
use crate::players::leftmost;

fn quiet() -> Chat {
    let chat = Chat::new();
    chat.change_setup(SetupChanges {
        quiet: Some(true),
        ..SetupChanges::default()
    });
    chat
}

#[test]
fn in_a_quiet_server_one_player_games_leaderboards_and_replays_are_private() {
    let chat = quiet();
    let ann = &member("Ann");
    let between_members = chat.beat(ann, &member("Bo"));
    assert!(!between_members.private);
    let leaderboard = chat.send(ann, Request::Leaderboard(Ranking::Today, None));
    for answer in [
        chat.play(ann),
        chat.local(ann),
        leaderboard,
        chat.press(ann, &between_members, "Replay"),
    ] {
        assert!(answer.private, "{}", answer.text);
    }
}

#[test]
fn private_false_still_makes_a_ladder_game_public() {
    let start = Start::Ladder {
        level: None,
        visibility: BoardVisibility::Public,
        setup: Setup::CLASSIC,
    };
    assert!(!quiet().send(&member("Ann"), Request::Start(start)).private);
}

#[test]
fn a_replay_is_posted_publicly_once() {
    let chat = Chat::new();
    let ann = &member("Ann");
    let end = chat.play_out(ann, chat.play(ann), leftmost);
    assert_eq!(
        [(); 2].map(|()| chat.press(ann, &end, "Replay").private),
        [false, true]
    );
}

#[test]
fn typed_moves_leave_one_board_in_the_channel() {
    let chat = Chat::new();
    let ann = &member("Ann");
    chat.play(ann);
    for pit in [Pit::C, Pit::F] {
        chat.send(ann, Request::Move { pit, game: None });
    }
    chat.wait(60);
    let [board] =
        &chat.messages_where(|page| matches!(page, Page::Board(_) | Page::MovedBoard(..)))[..]
    else {
        panic!("expected one")
    };
    assert!(board.game().record.letters().starts_with("CF"));
}
