//! What lessons, puzzles and the coach cost the real binary, beside the ladder.

mod common;
mod crowd;
#[path = "../tests/support/mod.rs"]
mod support;

use crowd::{Crowd, Pressure};
use support::Discord;

/// Few enough that no member gets past the last lesson.
const PRESSES: usize = 3000;

/// Returns the processor time of a press, in milliseconds.
fn cost_of_a_press(command: &str) -> f64 {
    let mut crowd = Crowd::gather(Discord::new(), 1000, 300);
    crowd.run("warming up", 600, Pressure::Window(32));
    if command != "play" {
        crowd.switch_to(command);
    }
    let (_, cost) = crowd.run_and_cost(command, PRESSES, Pressure::Window(32));
    cost
}

fn main() {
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

    let mut crowd = Crowd::gather(Discord::new(), 1000, 1000);
    for _ in 0..7 {
        for games in [0, 100] {
            crowd.coach(games);
            let what = format!("the ladder, beside {games} coach games");
            crowd.run(&what, 1200, Pressure::Rate(60));
        }
    }
}
