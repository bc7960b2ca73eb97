//! The real binary under load, with SQLite on disk and a PNG on every press. The stand-in for
//! Discord runs on the same cores. Give `quick` to skip the 100,000 presses.

mod common;
mod crowd;
#[path = "../tests/support/mod.rs"]
mod support;

use crowd::{Crowd, Pressure};
use support::Discord;

fn gather_and_press(players_stored: u64) -> Crowd {
    let mut crowd = Crowd::gather(Discord::new().in_real_time(), players_stored, 1000);
    println!("idle with 1000 games open: {} MB", crowd.megabytes("VmRSS"));
    crowd.run("flat out", 8000, Pressure::Window(32));
    crowd.run("200 a second", 6000, Pressure::Rate(200));
    crowd.run("a burst", 300, Pressure::Window(300));
    crowd
}

fn main() {
    gather_and_press(100_000);
    let mut crowd = gather_and_press(10_000);
    if !std::env::args().any(|word| word == "quick") {
        for part in 1..=5 {
            crowd.run(&format!("soak {part} of 5"), 20_000, Pressure::Window(32));
        }
    }
    for _ in 0..3 {
        crowd.fill_review_queue();
        crowd.run("100 a second with reviews queued", 500, Pressure::Rate(100));
        println!(
            "reviews still unfinished: {}",
            crowd.discord.saying("Still working").len()
        );
    }
    let peak = crowd.megabytes("VmHWM");
    println!("peak memory: {peak} MB");
    assert!(peak < 256);
}
