//! Messages that answer no interaction: pings, and boards that are redrawn.

use mancala_bot::rules::{Pit, Stones};
use mancala_bot::unstable::app::{Change, Page, PingReason, Request, SendResult, Setting};
use mancala_bot::unstable::game::{Ending, Pace};
use mancala_bot::unstable::store::{ChannelId, PostError};

use crate::chat::{CHANNEL, Chat, Message, member};
use crate::players::{DAY, HOUR};

fn pings(chat: &Chat) -> Vec<Message> {
    chat.messages_where(|page| matches!(page, Page::Ping(ping) if ping.reason == PingReason::Turn))
}

#[test]
fn a_turn_is_pinged_once_after_a_minute() {
    let mut chat = Chat::new();
    let table = chat.versus_after_moves(0);
    chat.wait(59);
    assert!(pings(&chat).is_empty());
    chat.wait(1);
    chat.restart();
    chat.wait(120);
    let [ping] = &pings(&chat)[..] else {
        panic!("expected one ping")
    };
    assert_eq!(
        ping.says(&format!("/channels/200/300/{}", table.board.id))
            .screen
            .pings,
        [table.purple.player]
    );
}

#[test]
fn a_move_removes_the_ping_and_a_free_turn_gets_no_other() {
    let chat = Chat::new();
    let mut table = chat.versus_after_moves(0);
    chat.wait(60);
    table.sow(&chat, Pit::C);
    chat.wait(120);
    assert!(pings(&chat).is_empty());
    table.sow(&chat, Pit::A);
    chat.wait(60);
    assert_eq!(pings(&chat)[0].screen.pings, [table.navy.player]);
}

#[test]
fn a_player_with_sound_off_is_not_pinged() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(0);
    chat.send(
        &table.purple,
        Request::Settings(vec![Setting::Sound(false)]),
    );
    chat.wait(120);
    assert!(pings(&chat).is_empty());
}

#[test]
fn a_refused_ping_is_not_retried_and_the_board_names_the_permission() {
    let chat = Chat::new();
    let mut table = chat.versus_after_moves(0);
    chat.posts_fail
        .set(Some(SendResult::Refused(PostError::Refused)));
    chat.wait(60);
    chat.wait(120);
    table.sow(&chat, Pit::A);
    table.board.says("Send Messages");
    assert_eq!(chat.attempted_posts.borrow().len(), 1);
}

#[test]
fn a_ping_goes_before_daily_cards_that_were_due_earlier() {
    let chat = Chat::new();
    chat.set_up(None, Some(ChannelId(301)));
    chat.wait(13 * HOUR - 30);
    chat.versus_after_moves(0);
    for _ in 0..2 {
        chat.pass(30);
        chat.app.tick().unwrap();
    }
    let due = chat.app.due_jobs(2, |_, _| false).unwrap();
    let changes: Vec<&Change> = due.iter().map(|outgoing| &outgoing.change).collect();
    assert!(matches!(
        changes[..],
        [
            Change::Post(Page::Ping(_)),
            Change::Post(Page::DailyCard(_))
        ]
    ));
}

#[test]
fn a_board_whose_answer_was_lost_is_redrawn() {
    let chat = Chat::new();
    let ann = member("Ann");
    let board = chat.play(&ann);
    chat.press_unanswered(&ann, &board, "C");
    chat.wait(20);
    assert_eq!(chat.current(&board).game().record.letters(), "C");
}

#[test]
fn a_board_whose_answer_arrived_is_not_drawn_again() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.sow(&ann, &chat.play(&ann), Pit::C);
    chat.pass(20);
    assert!(chat.app.due_jobs(10, |_, _| false).unwrap().is_empty());
}

#[test]
fn after_a_kill_just_after_a_typed_move_the_old_board_plays_on() {
    let mut chat = Chat::new();
    let ann = member("Ann");
    let old = chat.play(&ann);
    chat.app
        .handle(
            &ann,
            &Request::Move {
                pit: Pit::C,
                game: None,
            },
        )
        .unwrap();
    chat.restart();
    chat.settle();
    assert_eq!(
        chat.sow(&ann, &chat.current(&old), Pit::F)
            .game()
            .record
            .letters()[..2],
        *"CF"
    );
}

#[test]
fn a_game_that_closes_in_an_archived_thread_is_posted_afresh() {
    let chat = Chat::new();
    let table = chat.start_versus_with(&member("Ann"), &member("Bo"), Pace::Slow, Stones::Four);
    chat.wait(DAY);
    chat.edits_fail.set(Some(SendResult::Archived));
    chat.wait(6 * DAY);
    let newest = chat
        .messages_where(|page| matches!(page, Page::Board(_)))
        .pop()
        .unwrap();
    assert!(newest.id != table.board.id && newest.channel == CHANNEL);
    assert_eq!(newest.game().ending, Some(Ending::Abandoned));
}

#[test]
fn a_job_that_cannot_be_read_stops_no_other() {
    let chat = Chat::new();
    chat.versus_after_moves(0);
    chat.execute("INSERT INTO outbox (id, job, priority, channel, attempts, due_at) VALUES (1, 'nonsense', 0, 300, 0, 0)");
    chat.wait(60);
    assert_eq!(pings(&chat).len(), 1);
}

#[test]
fn a_slow_games_end_pings_the_other_player_and_a_live_ones_nobody() {
    for pace in [Pace::Slow, Pace::Live] {
        let chat = Chat::new();
        let table = chat.start_versus_with(&member("Ann"), &member("Bo"), pace, Stones::Four);
        chat.resign(&table.navy, &table.board);
        chat.settle();
        let ends = chat.messages_where(
            |page| matches!(page, Page::Ping(ping) if ping.reason == PingReason::End),
        );
        let pinged: Vec<_> = ends
            .into_iter()
            .flat_map(|ping| ping.screen.pings)
            .collect();
        assert_eq!(
            pinged,
            Vec::from_iter((pace == Pace::Slow).then_some(table.purple.player))
        );
    }
}

#[test]
fn a_slow_rematch_pings_once_however_often_it_is_withdrawn_and_offered() {
    let chat = Chat::new();
    let table = chat.start_versus_with(&member("Ann"), &member("Bo"), Pace::Slow, Stones::Four);
    let mut end = chat.resign(&table.navy, &table.board);
    for label in ["Rematch", "Withdraw", "Rematch"] {
        end = chat.press(&table.navy, &end, label);
        chat.settle();
    }
    let [ping] = &chat.messages_where(
        |page| matches!(page, Page::Ping(ping) if ping.reason == PingReason::Rematch),
    )[..] else {
        panic!("expected one ping")
    };
    assert_eq!(ping.screen.pings, [table.purple.player]);
}
