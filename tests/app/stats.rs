//! What a member's stats show, and in which order.

use mancala_bot::unstable::app::{Caller, PuzzleChoice, Ranking, Request};
use mancala_bot::unstable::store::PlayKind;

use crate::chat::{Chat, Member, Message, member};
use crate::players::{DAY, leftmost};
use crate::puzzles;

fn stats(chat: &Chat, who: &Caller) -> Message {
    chat.send(who, Request::Stats(None))
}

fn miss_a_puzzle(chat: &Chat, who: &Caller) -> Message {
    puzzles::fail(
        chat,
        who,
        &chat.send(who, Request::OpenPuzzle(PuzzleChoice::default())),
    )
}

#[test]
fn five_duels_won_and_nothing_else_show_the_duel_alone() {
    let chat = Chat::new();
    let ann = &member("Ann");
    for _ in 0..5 {
        chat.pass(DAY);
        chat.open_and_win_duel(ann);
    }
    let lines = [
        "**Your stats**",
        "",
        "**Daily Duel**",
        "Streak: 5 · Best streak: 5",
        "Played: 5 · Won: 5",
        "⭐ Stars: 15",
        "⬜⬜⬜⬜⬜⬜⬜",
        "⬜⬜⬜⬜⬜⬜⬜",
        "⬜⬜⬜⬜⬜⬜⬜",
        "⬜⬜🟩🟩🟩🟩🟩",
        "-# The last four weeks, up to today: 🟩 won, 🟨 played.",
    ];
    assert_eq!(stats(&chat, ann).text, lines.join("\n"));
}

#[test]
fn the_squares_go_back_four_weeks_and_no_further() {
    let chat = Chat::new();
    let ann = &member("Ann");
    chat.play_out(ann, chat.daily(ann), leftmost);
    chat.pass(27 * DAY);
    stats(&chat, ann).says("Won: 0\n🟨⬜⬜⬜⬜⬜⬜\n");
    chat.pass(DAY);
    stats(&chat, ann).says("Played: 1").omits("⬜");
}

#[test]
fn the_most_recent_kind_of_play_comes_first() {
    let chat = Chat::new();
    let ann = &member("Ann");
    let first_heading = || {
        chat.pass(1);
        stats(&chat, ann).text.lines().nth(2).unwrap().to_owned()
    };
    chat.open_and_win_duel(ann);
    assert_eq!(first_heading(), "**Daily Duel**");
    chat.beat(ann, &member("Bo"));
    assert_eq!(first_heading(), "**Against members here**");
    chat.play_out(ann, chat.play(ann), leftmost);
    assert_eq!(first_heading(), "**Levels**");
    miss_a_puzzle(&chat, ann);
    assert_eq!(first_heading(), "**Puzzles**");
}

#[test]
fn a_game_in_another_server_does_not_change_the_order() {
    let chat = Chat::new();
    let (ann, bo) = (&member("Ann"), &member("Bo"));
    chat.beat(ann, bo);
    chat.pass(1);
    chat.open_and_win_duel(ann);
    chat.pass(1);
    chat.beat(&ann.in_other_server(), &bo.in_other_server());
    assert_eq!(
        chat.stats(ann).order[..2],
        [PlayKind::Duel, PlayKind::Members]
    );
}

#[test]
fn a_puzzle_rating_is_shown_nowhere_until_the_fifth() {
    let chat = Chat::new();
    let ann = &member("Ann");
    for _ in 0..4 {
        miss_a_puzzle(&chat, ann).omits("rating");
    }
    stats(&chat, ann).says("Tried: 4").omits("Rating");
    assert_eq!(chat.leaderboard(ann, Ranking::Puzzles).players, 0);

    let fifth = miss_a_puzzle(&chat, ann);
    let rating = chat.stats(ann).puzzles.unwrap().rating.rating.round();
    fifth.says(&format!("Puzzle rating: {rating} · "));
    stats(&chat, ann).says(&format!("Rating: {rating} · "));
    assert_eq!(chat.ranked(ann, Ranking::Puzzles), ["Ann"]);
    miss_a_puzzle(&chat, ann).says(") · Run: 0");
}
