//! What lessons, puzzles and the coach cost the real binary, beside the ladder, and how many words
//! a duel's board has beside those of the binary `RELEASE`. Give `words` or `cost` to run only that
//! part.

mod common;
mod crowd;
#[path = "../tests/support/mod.rs"]
mod support;

use std::path::PathBuf;

use crowd::{Crowd, Pressure};
use support::play::greedy;
use support::{DAY, Discord, Member};

/// Few enough that no member gets past the last lesson.
const PRESSES: usize = 3000;

/// Returns the processor time of a press, in milliseconds.
fn cost_of_a_press(command: &str) -> f64 {
    let mut crowd = Crowd::gather(Discord::new().in_real_time(), 1000, 300);
    crowd.run("warming up", 600, Pressure::Window(32));
    if command != "play" {
        crowd.switch_to(command);
    }
    let (_, cost) = crowd.run_and_cost(command, PRESSES, Pressure::Window(32));
    cost
}

/// Returns the words on a returning player's boards, over thirty duels.
fn words_in_duels(program: Option<PathBuf>) -> usize {
    let mut discord = Discord::new().in_real_time().set("PRESSES_PER_MINUTE", "0");
    discord.program = program;
    let discord = discord.start();
    let ann = Member::new("Ann");
    discord.play_out(&ann, discord.slash(&ann, "play"), greedy);
    let mut words = 0;
    for _ in 0..30 {
        let mut board = discord.slash(&ann, "daily");
        loop {
            words += board
                .text
                .split_whitespace()
                .filter(|word| word.contains(char::is_alphanumeric))
                .count();
            if board.is_over() {
                break;
            }
            board = discord.sow(&ann, &board, greedy(&board.position()));
        }
        discord.pass(DAY);
    }
    words
}

fn main() {
    if common::is_wanted("words")
        && let Some(release) = std::env::var_os("RELEASE")
    {
        let (ours, theirs) = (words_in_duels(None), words_in_duels(Some(release.into())));
        let ratio = ours as f64 / theirs as f64;
        println!("=> {ours} words: {ratio:.2} times the release's {theirs}");
        assert!(ratio <= 0.6);
    }
    if common::is_wanted("cost") {
        costs();
    }
}

fn costs() {
    let ladder = cost_of_a_press("play");
    for command in ["learn", "puzzle"] {
        let cost = cost_of_a_press(command);
        println!(
            "=> a press in {command} takes {cost:.2} ms: {:.2} times the ladder's",
            cost / ladder
        );
        assert!(
            cost < 2.0 * ladder,
            "{command} costs twice what the ladder does"
        );
    }

    let mut crowd = Crowd::gather(Discord::new().in_real_time(), 1000, 1000);
    for _ in 0..7 {
        for games in [0, 100] {
            crowd.coach(games);
            let what = format!("the ladder, beside {games} coach games");
            crowd.run(&what, 1200, Pressure::Rate(60));
        }
    }
}
