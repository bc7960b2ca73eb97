//! The clocks of games between members, which run only while the bot can serve them.

use mancala_bot::rules::{Hole, Outcome, Pit, Side, Stones};
use mancala_bot::unstable::app::{BoardPress, BoardVersion, Page, PingReason, Request, SendResult};
use mancala_bot::unstable::game::tournament::Format;
use mancala_bot::unstable::game::{Ending, GameError, Pace};
use mancala_bot::unstable::store::PostError;

use crate::chat::{CHANNEL, Chat, Member, Table, entrants, member, plan};
use crate::players::{DAY, HOUR, NOON, leftmost};

/// Returns how long until the waiting player may claim, going by the refusal of a claim made now.
#[track_caller]
fn seconds_left(chat: &Chat, table: &Table) -> i64 {
    let waiting = table.player(!table.board.game().turn().unwrap());
    match chat.claim(waiting, &table.board).game_error() {
        GameError::ClaimTooSoon(at) => (at - chat.app.now()).num_seconds(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_waiting_player_can_claim_after_ten_minutes() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(2);
    chat.pass(599);
    assert_eq!(seconds_left(&chat, &table), 1);
    chat.pass(1);
    assert_eq!(
        chat.claim(&table.purple, &table.board).game_error(),
        GameError::ClaimOnOwnTurn
    );
    let end = chat.claim(&table.navy, &table.board);
    assert_eq!(end.game().ending, Some(Ending::TimedOut(Side::Purple)));
    assert_eq!(chat.membership(&table.navy).tally.wins, 1);
}

#[test]
fn a_claim_before_both_have_moved_cancels_the_game() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(1);
    chat.pass(600);
    assert_eq!(
        chat.claim(&table.purple, &table.board).game().ending,
        Some(Ending::Cancelled)
    );
    assert_eq!(chat.membership(&table.purple).tally.games(), 0);
}

#[test]
fn time_takes_nothing_that_is_banked() {
    let chat = Chat::new();
    let mut table = chat.versus_after_moves(0);
    for letter in "CDCFABFECCFDAE".chars() {
        table.sow(&chat, Pit::from_letter(letter).unwrap());
    }
    assert_eq!(table.board.position().stones(Hole::Store(Side::Purple)), 25);
    chat.pass(600);
    assert_eq!(
        chat.claim(&table.navy, &table.board).game().outcome(),
        Some(Outcome::Won(Side::Purple))
    );
}

#[test]
fn asking_to_undo_does_not_touch_the_clock() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(2);
    chat.pass(599);
    chat.press(
        &table.purple,
        &chat.press(&table.navy, &table.board, "Undo"),
        "Refuse",
    );
    assert_eq!(seconds_left(&chat, &table), 1);
}

#[test]
fn allowing_an_undo_starts_the_askers_clock_afresh() {
    let chat = Chat::new();
    let mut table = chat.versus_after_moves(10);
    let asker = table.board.game().undoable().unwrap();
    let asked = chat.press(table.player(asker), &table.board, "Undo");
    chat.pass(599);
    table.board = chat.press(table.player(!asker), &asked, "Allow");
    chat.pass(1);
    assert_eq!(seconds_left(&chat, &table), 599);
}

#[test]
fn a_slow_game_allows_a_day_and_seven_silent_days_close_it() {
    let chat = Chat::new();
    let mut table = chat.start_versus_with(&member("Ann"), &member("Bo"), Pace::Slow, Stones::Four);
    table.sow_several(&chat, 2);
    assert_eq!(seconds_left(&chat, &table), DAY);
    chat.wait(7 * DAY - 1);
    assert!(!chat.current(&table.board).game().is_over());
    chat.wait(1);
    assert_eq!(
        chat.current(&table.board).game().ending,
        Some(Ending::Abandoned)
    );
    assert_eq!(chat.membership(&table.purple).tally.games(), 0);
}

#[test]
fn time_while_the_bot_is_down_counts_against_nobody() {
    let mut chat = Chat::new();
    let table = chat.versus_after_moves(2);
    chat.wait(300);
    chat.pass(8 * DAY);
    chat.restart();
    assert_eq!(seconds_left(&chat, &table), 300);
}

#[test]
fn time_while_discords_api_fails_counts_against_nobody_and_the_board_shows_the_new_deadline() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(2);
    chat.wait(100);
    chat.app.health().set_api(false);
    chat.pass(660);
    chat.app.health().set_api(true);
    chat.settle();
    assert_eq!(seconds_left(&chat, &table), 500);
    assert_eq!(
        chat.current(&table.board).versus().claimable_at().0,
        NOON + 660 + 600
    );
}

#[test]
fn a_gap_of_fifteen_seconds_is_no_outage() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(2);
    chat.app.health().set_api(false);
    chat.pass(15);
    chat.app.health().set_api(true);
    assert_eq!(seconds_left(&chat, &table), 585);
}

#[test]
fn a_lost_shard_stops_only_its_own_clocks() {
    let chat = Chat::new();
    let served = chat.versus_after_moves(2);
    let mut away = chat.start_versus(
        &member("Cy").in_other_server(),
        &member("Di").in_other_server(),
    );
    away.sow_several(&chat, 2);
    chat.app.health().set_shard(1, false);
    chat.wait(500);
    let pings = chat
        .messages_where(|page| matches!(page, Page::Ping(ping) if ping.reason == PingReason::Turn));
    assert_eq!(
        pings.iter().map(|ping| ping.channel).collect::<Vec<_>>(),
        [CHANNEL]
    );
    chat.app.health().set_shard(1, true);
    assert_eq!(seconds_left(&chat, &served), 100);
    assert_eq!(seconds_left(&chat, &away), 600);
}

/// Plays a move whose reply fails with `result`, as do the redraws that follow. Returns the table
/// as it was before that move.
fn with_move_unshown(chat: &Chat, pace: Pace, result: SendResult) -> Table {
    let mut table = chat.start_versus_with(&member("Ann"), &member("Bo"), pace, Stones::Four);
    table.sow_several(chat, 2);
    chat.edits_fail.set(Some(result));
    chat.fail(
        chat.press_unanswered(&table.purple, &table.board, "F"),
        result,
    );
    table
}

/// Lets time pass, with one attempt at each job that is due.
fn pass_with_one_attempt(chat: &Chat, seconds: i64) {
    chat.pass(seconds);
    chat.app.tick().unwrap();
    for job in chat.app.due_jobs(10, |_, _| false).unwrap() {
        chat.run_job(job);
    }
}

#[test]
fn a_clock_starts_only_once_its_move_is_shown() {
    for result in [
        SendResult::Unavailable,
        SendResult::Unknown,
        SendResult::RateLimited,
    ] {
        let chat = Chat::new();
        let mut table = with_move_unshown(&chat, Pace::Blitz, result);
        for _ in 0..20 {
            pass_with_one_attempt(&chat, 30);
        }
        chat.edits_fail.set(None);
        chat.wait(1);
        table.board = chat.current(&table.board);
        assert_eq!(seconds_left(&chat, &table), 60);
        assert_eq!(table.board.versus().claimable_at().0, NOON + 601 + 60);
    }
}

#[test]
fn a_claim_on_a_move_that_was_never_shown_only_redraws_the_board() {
    let chat = Chat::new();
    let table = with_move_unshown(&chat, Pace::Blitz, SendResult::Unknown);
    chat.pass(75);
    let version = BoardVersion {
        revision: 3,
        ..table.board.board().version
    };
    let (caller, _) = chat.pressing(&table.purple, &table.board, "Resign");
    assert!(
        !chat
            .send(&caller, Request::Board(version, BoardPress::Claim))
            .game()
            .is_over()
    );
}

#[test]
fn nobody_is_pinged_for_a_move_that_has_not_been_shown() {
    let chat = Chat::new();
    with_move_unshown(&chat, Pace::Live, SendResult::Unavailable);
    pass_with_one_attempt(&chat, 120);
    assert!(chat.attempted_posts.borrow().is_empty());
}

#[test]
fn a_move_that_cannot_be_shown_for_too_long_cancels_the_game() {
    for (pace, limit) in [(Pace::Blitz, 1800), (Pace::Live, 1800), (Pace::Slow, DAY)] {
        let chat = Chat::new();
        let table = with_move_unshown(&chat, pace, SendResult::Unavailable);
        pass_with_one_attempt(&chat, limit - 1);
        assert_eq!(chat.count("SELECT count(ending) FROM games"), 0);
        chat.edits_fail.set(None);
        chat.wait(1);
        assert_eq!(
            chat.current(&table.board)
                .says("could not show")
                .game()
                .ending,
            Some(Ending::NotShown)
        );
    }
}

#[test]
fn the_higher_seed_goes_on_from_a_knockout_game_that_cannot_be_shown() {
    let chat = Chat::new();
    let [ann, bo] = entrants();
    chat.hold(Format::Knockout, &[ann.clone(), bo]);
    let board = chat.board_of(&ann);
    let pit = leftmost(&board.position()).to_string();
    chat.edits_fail.set(Some(SendResult::Unavailable));
    chat.fail(
        chat.press_unanswered(&ann, &board, &pit),
        SendResult::Unavailable,
    );
    pass_with_one_attempt(&chat, 1800);
    chat.edits_fail.set(None);
    chat.wait(1);
    chat.podiums()[0].says("Champion: Ann");
}

#[test]
fn once_a_position_is_shown_a_deleted_board_or_a_withdrawn_permission_stops_no_clock() {
    for result in [
        SendResult::MessageGone,
        SendResult::Refused(PostError::NoAccess),
        SendResult::Refused(PostError::ChannelGone),
    ] {
        let chat = Chat::new();
        let table = chat.versus_after_moves(2);
        chat.edits_fail.set(Some(result));
        chat.fail(
            chat.press_unanswered(&table.purple, &table.board, "Resign"),
            result,
        );
        chat.wait(100);
        assert_eq!(seconds_left(&chat, &table), 500);
    }
}

#[test]
fn a_failed_answer_to_a_press_that_is_no_move_stops_no_clock() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(2);
    chat.fail(
        chat.press_unanswered(&table.purple, &table.board, "Resign"),
        SendResult::Unavailable,
    );
    chat.pass(100);
    assert_eq!(seconds_left(&chat, &table), 500);
}

#[test]
fn nobody_can_claim_during_an_outage() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(2);
    chat.app.health().set_api(false);
    chat.pass(660);
    assert_eq!(
        chat.claim(&table.navy, &table.board).game_error(),
        GameError::ClockStopped
    );
}

#[test]
fn a_connection_that_is_found_dead_has_been_away_since_it_was_last_heard() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(2);
    chat.wait(100);
    chat.pass_unheard(88);
    chat.settle();
    chat.reconnect_shard(0);
    assert_eq!(seconds_left(&chat, &table), 500);
}

#[test]
fn a_short_gap_is_given_back_with_the_silence_that_follows_it() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(2);
    chat.wait(100);
    // The connection comes back after ten seconds, but nothing is ever heard on it.
    for seconds in [10, 25] {
        chat.pass_unheard(seconds);
        chat.reconnect_shard(0);
        chat.settle();
    }
    assert_eq!(seconds_left(&chat, &table), 500);
}

#[test]
fn a_short_silence_is_given_back_with_the_outage_that_it_follows() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(2);
    chat.wait(100);
    chat.app.health().set_database(false);
    chat.pass(200);
    chat.pass_unheard(9);
    chat.app.health().set_database(true);
    chat.settle();
    chat.pass_unheard(12);
    chat.reconnect_shard(0);
    chat.pass(0);
    assert_eq!(seconds_left(&chat, &table), 500);
}

#[test]
fn a_tournament_clock_runs_out_only_once_the_gateway_has_been_heard_after_the_deadline() {
    let chat = Chat::new();
    let all @ [_, bo] = &entrants();
    chat.hold(Format::Knockout, all);
    chat.turn_up(bo);
    chat.pass_unheard(300);
    chat.app.tick().unwrap();
    assert_eq!(chat.count("SELECT count(ending) FROM games"), 0);
    chat.wait(1);
    assert_eq!(chat.count("SELECT count(ending) FROM games"), 1);
}

#[test]
fn a_short_outage_redraws_no_slow_board_but_still_gives_the_time_back() {
    let mut chat = Chat::new();
    let mut table = chat.start_versus_with(&member("Ann"), &member("Bo"), Pace::Slow, Stones::Four);
    table.sow_several(&chat, 2);
    chat.settle();
    chat.pass(600);
    chat.restart();
    assert_eq!(chat.count("SELECT count(*) FROM outbox"), 0);
    assert_eq!(seconds_left(&chat, &table), DAY);
}

#[test]
fn an_arena_gets_back_the_time_in_which_the_bot_was_down() {
    let mut chat = Chat::new();
    let [ann, bo] = entrants();
    chat.announce(plan(Format::Arena), &[ann.clone(), bo]);
    chat.pass(3 * HOUR);
    chat.restart();
    chat.settle();
    chat.board_of(&ann);
    assert_eq!(
        chat.count("SELECT ends_at FROM tournaments"),
        NOON + 4 * HOUR
    );
}
