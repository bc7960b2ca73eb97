//! The clocks of games between members, which run only while the bot can serve them.

use mancala_bot::rules::{Hole, Outcome, Pit, Side, Stones};
use mancala_bot::unstable::app::{Page, Ranking};
use mancala_bot::unstable::delivery::PingReason;
use mancala_bot::unstable::game::{Ending, GameError, Pace};

use crate::chat::{CHANNEL, Chat, Member, Table, member};
use crate::players::{DAY, HOUR, NOON};

/// Returns how long until the waiting player may claim, going by the refusal of a claim made now.
#[track_caller]
fn seconds_left(chat: &Chat, table: &Table) -> i64 {
    let waiting = table.player(!table.board.game().turn().unwrap());
    match chat.press(waiting, &table.board, "Claim win").game_error() {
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
        chat.press(&table.purple, &table.board, "Claim win")
            .game_error(),
        GameError::ClaimOnOwnTurn
    );
    let end = chat.press(&table.navy, &table.board, "Claim win");
    assert_eq!(end.game().ending, Some(Ending::TimedOut(Side::Purple)));
    assert_eq!(chat.membership(&table.navy).tally.wins, 1);
}

#[test]
fn a_claim_before_both_have_moved_cancels_the_game() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(1);
    chat.pass(600);
    assert_eq!(
        chat.press(&table.purple, &table.board, "Claim win")
            .game()
            .ending,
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
        chat.press(&table.navy, &table.board, "Claim win")
            .game()
            .outcome(),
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
    chat.app.health().set_rest(false);
    chat.pass(660);
    chat.app.health().set_rest(true);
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
    chat.app.health().set_rest(false);
    chat.pass(15);
    chat.app.health().set_rest(true);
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

#[test]
fn a_clock_that_jumps_a_year_ahead_and_back_harms_nothing() {
    let chat = Chat::new();
    let cy = member("Cy");
    chat.set_up(None, Some(CHANNEL));
    let table = chat.versus_after_moves(2);
    let duel = chat.daily(&cy);
    for now in [NOON + 365 * DAY, NOON + 1] {
        chat.set_clock(now);
        chat.settle();
    }
    assert!(seconds_left(&chat, &table) >= 599);
    chat.win_duel(&cy, duel);
    chat.wait(13 * HOUR);
    assert_eq!(
        chat.messages_where(|page| matches!(page, Page::DailyPost(_)))
            .len(),
        1
    );
    chat.open_and_win_duel(&cy);
    assert_eq!(chat.ranked(&cy, Ranking::Today), ["Cy"]);
}
