//! When a board has `Claim win`.

use mancala_bot::rules::{Pit, Side};
use mancala_bot::unstable::app::{Caller, Prompt, Request, SendResult};
use mancala_bot::unstable::game::Ending;
use mancala_bot::unstable::store::PostError;

use crate::chat::{Chat, Member, Message, Table, member};
use crate::players::HOUR;

const TIME_TO_MOVE: i64 = 600;

fn has_button(board: &Message) -> bool {
    board.button("Claim win").is_some()
}

/// Returns a game in which Purple's time has just run out.
fn overdue(chat: &Chat) -> Table {
    let table = chat.versus_after_moves(2);
    chat.wait(TIME_TO_MOVE);
    table
}

#[test]
fn an_edit_adds_it_at_the_deadline_and_it_works() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(2);
    chat.wait(TIME_TO_MOVE - 1);
    assert!(!has_button(&chat.current(&table.board)));
    chat.wait(1);
    let edited = chat.current(&table.board);
    let end = chat.press(&table.navy, edited.says("Time is up"), "Claim win");
    assert_eq!(end.game().ending, Some(Ending::TimedOut(Side::Purple)));
}

#[test]
fn the_edit_leaves_the_clock_as_it_was() {
    let chat = Chat::new();
    let table = overdue(&chat);
    let edited = chat.current(&table.board);
    assert!(has_button(&edited));
    let redrawn = chat.repost(&table.purple, None);
    assert_eq!(redrawn.versus().clock, table.board.versus().clock);
}

#[test]
fn a_press_on_the_board_from_before_the_edit_plays_and_takes_the_button_away() {
    let chat = Chat::new();
    let table = overdue(&chat);
    let played = chat.sow(&table.purple, &table.board, Pit::F);
    assert_eq!(played.board().prompt, Prompt::None);
    assert!(!has_button(&played));
    chat.wait(TIME_TO_MOVE);
    assert!(has_button(&chat.current(&played)));
}

#[test]
fn the_board_is_edited_once() {
    let chat = Chat::new();
    overdue(&chat);
    chat.pass(HOUR);
    chat.app.tick().unwrap();
    assert_eq!(chat.count("SELECT count(*) FROM outbox"), 0);
}

#[test]
fn it_waits_until_discord_has_been_heard_after_the_deadline() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(2);
    chat.wait(TIME_TO_MOVE - 2);
    chat.pass_unheard(3);
    chat.settle();
    assert!(!has_button(&chat.current(&table.board)));
    chat.wait(1);
    assert!(has_button(&chat.current(&table.board)));
}

#[test]
fn time_that_the_bot_was_down_puts_it_off() {
    let mut chat = Chat::new();
    let table = chat.versus_after_moves(2);
    chat.wait(100);
    chat.pass(HOUR);
    chat.restart();
    chat.wait(TIME_TO_MOVE - 101);
    assert!(!has_button(&chat.current(&table.board)));
    chat.wait(1);
    assert!(has_button(&chat.current(&table.board)));
}

#[test]
fn it_is_there_from_the_start_where_the_bot_is_only_an_app() {
    let chat = Chat::new();
    let [ann, bo] = ["Ann", "Bo"].map(|name| member(name).as_user_app());
    assert!(has_button(&chat.start_versus(&ann, &bo).board));
}

#[test]
fn if_the_edit_is_refused_a_press_on_a_pit_brings_it_and_it_stays() {
    let chat = Chat::new();
    chat.edits_fail
        .set(Some(SendResult::Refused(PostError::NoAccess)));
    let table = overdue(&chat);
    assert!(has_button(&chat.press(&table.navy, &table.board, "F")));
    assert!(has_button(&chat.sow(&table.purple, &table.board, Pit::F)));
}

#[test]
fn in_an_archived_thread_it_comes_on_a_new_board() {
    let chat = Chat::new();
    chat.edits_fail.set(Some(SendResult::Archived));
    let table = overdue(&chat);
    let posted = chat.location_of(&table.board).message().unwrap();
    let boards = chat.messages_where(|_| true);
    assert!(
        boards
            .iter()
            .any(|board| board.id == posted && has_button(board))
    );
}

#[test]
fn on_a_page_only_the_waiting_player_has_it() {
    let chat = Chat::new();
    let table = overdue(&chat);
    let page_of = |who: &Caller| chat.send(&who.on_a_page(), Request::Watch(table.board.game().id));
    assert!(has_button(&page_of(&table.navy)) && !has_button(&page_of(&table.purple)));
}
