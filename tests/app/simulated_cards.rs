//! A 300-member server's daily cards, through restarts, outages and changes of zone.

use std::collections::BTreeMap;

use mancala_bot::unstable::app::{Caller, SendResult};
use mancala_bot::unstable::game::duel::{self, DailyStart};
use mancala_bot::unstable::store::Store;
use mancala_engine::best_line;
use mancala_engine::rng::SeededRng;

use crate::chat::{CHANNEL, Chat, member};
use crate::page;
use crate::players::{HOUR, greedy, march};

fn server() -> (Chat, Vec<Caller>) {
    let chat = Chat::starting(DailyStart::Fair);
    // No card shows the costs, so the solver is spared them.
    chat.execute(
        "CREATE TRIGGER no_costs AFTER INSERT ON duels
         BEGIN UPDATE duels SET costs = '[]' WHERE player = new.player AND date = new.date; END",
    );
    chat.set_up(None, Some(CHANNEL));
    (chat, (0..300).map(|n| member(&format!("M{n}"))).collect())
}

fn assert_cards_equal_their_leaderboards(chat: &Chat) {
    let store = Store::open(&chat.path("mancala.db")).unwrap();
    for card in chat.daily_cards() {
        let card = page!(DailyCard, card);
        let standings = store
            .read(|db| db.duel_standings(card.server, card.date))
            .unwrap();
        let shown = Vec::from_iter(card.today.entries.iter().map(|entry| entry.standing));
        assert_eq!(shown, standings[..standings.len().min(5)], "{}", card.date);
        assert_eq!(card.today.players, standings.len(), "{}", card.date);
    }
}

#[test]
fn three_hundred_results_in_a_minute_cause_at_most_three_edits() {
    let (chat, members) = server();
    chat.wait(HOUR);
    for five in members.chunks(5) {
        for who in five {
            chat.resign(who, &chat.daily(who));
        }
        chat.wait(1);
    }
    (0..120).for_each(|_| chat.wait(1));
    assert!(chat.attempted_edits.borrow().len() <= 3);
    assert_cards_equal_their_leaderboards(&chat);
}

/// Opens a member's duel, and wins it, plays it out, resigns it or leaves it open.
fn play(chat: &Chat, who: &Caller, rng: &mut SeededRng) {
    let board = chat.daily(who);
    if board.button("Resign").is_none() {
        return;
    }
    match rng.below(8) {
        0 => {
            let seed = duel::seed(board.game().mode.date().unwrap());
            let pits = best_line(&board.position(), seed).pits;
            pits.into_iter()
                .fold(board, |board, pit| chat.sow(who, &board, pit));
        }
        1 | 2 => drop(chat.play_out(who, board, greedy)),
        3 => {}
        _ => drop(chat.resign(who, &board)),
    }
}

/// Lets time pass while Discord takes no post and no edit.
fn outage(chat: &Chat, seconds: i64) {
    chat.pass(seconds);
    chat.app.tick().unwrap();
    for outgoing in chat.app.due_jobs(100, |_, _| false).unwrap() {
        chat.app
            .report(outgoing.receipt, SendResult::Unavailable, chat.app.now())
            .unwrap();
    }
}

fn simulate(days: usize) {
    let (mut chat, members) = server();
    let mut rng = SeededRng::new(b"daily cards ", 1);
    for day in 0..days {
        if day == days / 3 {
            chat.set_up(Some("America/New_York"), None);
        } else if day == 2 * days / 3 {
            chat.set_up(Some("Europe/Berlin"), None);
        }
        for _hour in 0..24 {
            let next_hour = chat.app.now().0 + HOUR;
            for _ in 0..rng.below(5) {
                play(&chat, &members[rng.below(members.len())], &mut rng);
                match rng.below(12) {
                    0 => chat.restart(),
                    1 | 2 => outage(&chat, 300),
                    _ => chat.wait(rng.below(50) as i64 + 1),
                }
            }
            chat.wait(next_hour - chat.app.now().0);
        }
    }
    chat.wait(60);

    let dates = Vec::from_iter(
        chat.daily_cards()
            .iter()
            .map(|card| page!(DailyCard, card).date),
    );
    assert_eq!(dates, Vec::from_iter(march(7).iter_days().take(days + 1)));
    assert_cards_equal_their_leaderboards(&chat);
    let mut last_edits = BTreeMap::new();
    for &(at, message) in chat.attempted_edits.borrow().iter() {
        let last = last_edits.insert(message, at);
        assert!(
            last.is_none_or(|last| at - last >= 30),
            "two edits within 30 s"
        );
    }
}

#[test]
fn each_of_three_dates_gets_one_card_that_ends_equal_to_its_leaderboard() {
    simulate(3);
}

#[test]
#[ignore = "slow: it plays over a thousand duels"]
fn each_date_of_a_month_gets_one_card_that_ends_equal_to_its_leaderboard() {
    simulate(31);
}
