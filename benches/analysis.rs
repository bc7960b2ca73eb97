//! How soon the analysis board has its values, and what 50 members who analyse cost everyone else.

mod common;
mod crowd;
#[path = "../tests/support/mod.rs"]
mod support;

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::scope;
use std::time::{Duration, Instant};

use mancala_engine::{GameRecord, Pit, Position, Stones, Strength};
use serde_json::json;

use crowd::{Crowd, Pressure};
use support::page::Page;
use support::{Discord, Member};

const GAMES: u64 = 4;
const ANALYSTS: u64 = 50;
const COACH_GAMES: usize = 40;
const BOOK_SOWINGS: usize = 4;

/// Returns the moves of a game between two of the coach's middle strengths.
fn real_game(seed: u64) -> String {
    let player = Strength::new(3 + (seed % 4) as u8).unwrap();
    let mut record = GameRecord::new(Position::opening(Stones::Four));
    while let Some(sowing) = player.quick_choice(record.position(), seed) {
        record.sow(sowing.pit).unwrap();
    }
    record.letters()
}

fn open_page(discord: &Discord) -> Page {
    let member = Member::new("Analyst");
    discord.open_board(&member, &discord.slash(&member, "menu"))
}

fn go_to(page: &mut Page, moves: &str) {
    let address = format!("analysis:kalah:-:{moves}:");
    page.open(&address);
    while page.receive()["screen"]["address"] != address {}
}

fn shows(page: &Page, words: &str) -> bool {
    page.screen["body"]["advice"].to_string().contains(words)
}

/// Waits until the values are exact, or are left as estimates.
fn await_values(page: &mut Page) {
    while shows(page, "proving now") {
        page.receive();
    }
}

fn values(discord: &Discord) {
    let mut page = open_page(discord);
    let (mut shown, mut settled, mut unproved) = (Vec::new(), Vec::new(), 0);
    for game in (0..GAMES).map(real_game) {
        for count in 0..game.len() {
            let started = Instant::now();
            go_to(&mut page, &game[..count]);
            shown.push(started.elapsed());
            await_values(&mut page);
            settled.push(started.elapsed());
            unproved += usize::from(shows(&page, "could not prove"));
        }
    }
    let [median, slowest] = [50, 100].map(|percent| common::percentile(&settled, percent));
    println!(
        "=> of {} positions, a move shows in a median {:.1?}; values settle in a median {median:.1?}, and at most {slowest:.1?}; {unproved} stay estimates",
        settled.len(),
        common::percentile(&shown, 50)
    );
    assert!(median < Duration::from_millis(200) && slowest < Duration::from_secs(10));
}

fn opening_book(discord: &Discord) {
    let start = Position::opening(Stones::Four);
    let mut lines = vec![String::new()];
    for length in 0..=BOOK_SOWINGS {
        let mut estimated = 0;
        // A page may send only so many messages at once.
        for some in lines.chunks(50) {
            let mut page = open_page(discord);
            for line in some {
                go_to(&mut page, line);
                estimated += usize::from(shows(&page, "≈"));
            }
        }
        println!(
            "=> after {length} sowings, {estimated} of {} lines first show an estimate",
            lines.len()
        );
        assert_eq!(estimated, 0);
        let longer = lines
            .iter()
            .flat_map(|line| Pit::ALL.map(|pit| format!("{line}{pit}")));
        lines = longer
            .filter(|line| GameRecord::replay(start, line).is_some())
            .collect();
    }
}

/// Returns the median time of the replies in some games against a strong coach.
fn coach_replies(discord: &Discord) -> Duration {
    let mut times = Vec::new();
    for _ in 0..COACH_GAMES {
        let member = Member::new("Pupil");
        let board = discord.slash_with(&member, "coach", json!({ "strength": 9 }));
        let mut page = discord.open_board(&member, &board);
        while !page.pits().is_empty() {
            let started = Instant::now();
            page.sow_first();
            while page.pits().is_empty() && page.screen["body"]["result"].is_null() {
                page.receive();
            }
            times.push(started.elapsed());
        }
    }
    common::percentile(&times, 50)
}

fn beside_analysts(crowd: &mut Crowd) {
    let measure = |crowd: &mut Crowd, what| {
        (
            crowd.median_time(what, 600, Pressure::Rate(60)),
            coach_replies(&crowd.discord),
        )
    };
    let alone = measure(crowd, "alone");
    let pages: Vec<Page> = (0..ANALYSTS).map(|_| open_page(&crowd.discord)).collect();
    let is_done = &AtomicBool::new(false);
    let beside = scope(|scope| {
        for (seed, mut page) in (100..).zip(pages) {
            scope.spawn(move || {
                let game = real_game(seed);
                for count in (seed as usize % 12..game.len())
                    .take_while(|_| !is_done.load(Ordering::Relaxed))
                {
                    go_to(&mut page, &game[..count]);
                    std::thread::sleep(Duration::from_secs(2));
                }
            });
        }
        let beside = measure(crowd, "beside the analysts");
        is_done.store(true, Ordering::Relaxed);
        beside
    });
    let (press, coach) = (
        beside.0.div_duration_f64(alone.0),
        beside.1.div_duration_f64(alone.1),
    );
    let peak = crowd.megabytes("VmHWM");
    println!(
        "=> beside {ANALYSTS} analysts, a press takes {press:.2} times as long ({:.1?}) and the coach {coach:.2} ({:.1?}); the peak is {peak} MB",
        beside.0, beside.1
    );
    assert!(press <= 1.2 && peak < 256);
}

fn main() {
    let discord = Discord::new()
        .in_real_time()
        .with_web()
        .set("METRICS_ADDR", "127.0.0.1:0");
    let mut crowd = Crowd::gather(discord, 1000, 300);
    if common::is_wanted("values") {
        values(&crowd.discord);
    }
    if common::is_wanted("crowd") {
        beside_analysts(&mut crowd);
    }
    if common::is_wanted("book") {
        opening_book(&crowd.discord);
    }
}
