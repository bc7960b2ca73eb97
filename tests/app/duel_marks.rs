//! The marks and the cheers on a duel's result.

use mancala_bot::rules::{Pit, Side};
use mancala_bot::unstable::app::Request;

use crate::chat::{Chat, Message, member};
use crate::players::{DAY, HOUR, leftmost};

/// Returns the marks of the lines that hold nothing else.
fn marks(message: &Message) -> Vec<char> {
    let lines = message.text.lines();
    let rows = lines.filter(|line| line.chars().all(|mark| "🟢🔶❌".contains(mark)));
    rows.flat_map(str::chars).collect()
}

#[test]
fn each_of_the_players_sowings_is_marked_by_its_cost() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    let end = chat.play_out(&ann, chat.daily(&ann), leftmost);
    let (summary, sowings) = (end.duel_summary(), end.game().record.sowings());
    let own = sowings.iter().filter(|sowing| sowing.side == Side::Purple);
    assert_eq!(summary.costs.len(), own.count());
    assert_eq!(
        summary.costs.iter().sum::<u8>(),
        summary.best_possible.unwrap() - end.position().store(Side::Purple)
    );
    let expected = summary.costs.iter().map(|cost| match cost {
        0 => '🟢',
        1..=3 => '🔶',
        _ => '❌',
    });
    assert_eq!(marks(&end), Vec::from_iter(expected));
    end.says(&format!(
        "lost {} stones",
        summary.costs.iter().max().unwrap()
    ));
}

#[test]
fn a_perfect_duel_has_no_costliest_sowing() {
    let end = Chat::new().open_and_win_duel(&member("Ann"));
    assert!(!marks(&end).is_empty() && marks(&end).iter().all(|&mark| mark == '🟢'));
    assert!(!end.text.contains("costliest"));
}

#[test]
fn a_shared_loss_says_so_and_has_the_same_marks() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    let end = chat.play_out(&ann, chat.daily(&ann), leftmost);
    assert_eq!(
        marks(chat.press(&ann, &end, "Share").says("Lost with")),
        marks(&end)
    );
}

#[test]
fn practice_has_no_marks_since_they_would_give_the_best_line_away() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    let practice = chat.press(&ann, &chat.open_and_win_duel(&ann), "Practice");
    assert_eq!(marks(&chat.play_out(&ann, practice, leftmost)), []);
}

#[test]
fn a_duel_that_missed_its_deadline_has_marks_too() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    let board = chat.sow(&ann, &chat.daily(&ann), Pit::A);
    chat.wait(14 * HOUR);
    assert_eq!(marks(&chat.press(&ann, &board, "B")).len(), 1);
}

#[test]
fn a_result_from_before_marks_existed_gets_them_when_it_is_opened() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    let end = chat.open_and_win_duel(&ann);
    chat.execute("UPDATE duels SET costs = NULL");
    assert_eq!(marks(&chat.daily(&ann)), marks(&end));
}

#[test]
fn the_marks_are_explained_on_the_first_result_only() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    chat.open_and_win_duel(&ann).says("Each mark");
    chat.wait(DAY);
    assert!(!chat.open_and_win_duel(&ann).text.contains("Each mark"));
}

#[test]
fn a_new_best_streak_and_a_whole_week_are_cheered() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    let mut cheers = Vec::new();
    for day in 1..=10 {
        if day != 3 {
            let text = chat.open_and_win_duel(&ann).text;
            cheers.push((text.contains("best yet"), text.contains("7 days in a row")));
        }
        chat.wait(DAY);
    }
    let (none, best, week) = ((false, false), (true, false), (false, true));
    assert_eq!(
        cheers,
        [none, best, none, none, best, best, best, best, week]
    );
}

#[test]
fn erasing_takes_the_costs_too() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    chat.open_and_win_duel(&ann);
    let export = chat.send(&ann, Request::Export).screen.download.unwrap();
    assert!(String::from_utf8(export.bytes).unwrap().contains("costs"));
    chat.erase(&ann);
    assert_eq!(chat.count("SELECT count(costs) FROM duels"), 0);
}
