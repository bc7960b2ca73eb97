//! What the live board costs the server: a press beside one in Discord, and 500 open pages.
//! `page.bench.js` measures the page itself.

mod common;
mod crowd;
#[path = "../tests/support/mod.rs"]
mod support;

use std::thread::sleep;
use std::time::Duration;

use mancala_bot::unstable::web::MAX_PAGES;

use crowd::{Crowd, Pressure};
use support::page::Page;
use support::{Discord, Member};

const PAGES: usize = 500;
const ROUNDS: usize = 5;
const PRESSES: usize = 1000;
const RATE: u32 = 60;

fn open_page(discord: &Discord) -> Page {
    let member = Member::new("Visitor");
    discord.open_board(&member, &discord.slash(&member, "play"))
}

/// Plays a pit, or starts the next game.
fn press(page: &mut Page, turn: usize) {
    match &page.pits()[..] {
        [] => page.press_id(&page.button("Play again").unwrap()),
        pits => page.press_id(&pits[turn % pits.len()]),
    }
    assert_eq!(page.receive()["type"], "screen");
}

/// Presses the pages in turn, at the same rate as the crowd presses in Discord.
fn press_pages(pages: &mut [Page], presses: usize) {
    for turn in 0..presses {
        let (_, time) = common::timed(|| press(&mut pages[turn % pages.len()], turn / 7));
        sleep((Duration::from_secs(1) / RATE).saturating_sub(time));
    }
}

fn cost_of_a_press(crowd: &mut Crowd) {
    let mut ratios = Vec::new();
    for _ in 0..ROUNDS {
        let (_, in_discord) = crowd.run_and_cost("in Discord", PRESSES, Pressure::Rate(RATE));
        let mut pages: Vec<Page> = (0..50).map(|_| open_page(&crowd.discord)).collect();
        let before = crowd.processor_time();
        press_pages(&mut pages, PRESSES);
        let on_page = (crowd.processor_time() - before).as_secs_f64() * 1000.0 / PRESSES as f64;
        println!(
            "processor time for a press: {on_page:.2} ms on the page, {in_discord:.2} ms in Discord"
        );
        ratios.push(on_page / in_discord);
    }
    let ratio = common::percentile(&ratios, 50);
    println!("=> a press on the page costs {ratio:.2} of one in Discord");
    assert!(ratio <= 0.6);
}

fn many_pages(crowd: &mut Crowd) {
    crowd.fill_review_queue();
    while !crowd
        .discord
        .get("/metrics")
        .contains("mancala_solver_jobs 0\n")
    {
        sleep(Duration::from_secs(1));
    }
    let (mut alone, mut beside) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        alone.push(crowd.median_time("with no page open", 600, Pressure::Rate(RATE)));
        let mut pages: Vec<Page> = (0..PAGES).map(|_| open_page(&crowd.discord)).collect();
        let (deaf, reading) = pages.split_at_mut(PAGES / 10);
        for page in deaf {
            (0..50).for_each(|_| page.open("help:faq"));
        }
        press_pages(reading, 450);
        beside.push(crowd.median_time("with 500 pages open", 600, Pressure::Rate(RATE)));
    }
    let ratio = common::percentile(&beside, 50).as_secs_f64()
        / common::percentile(&alone, 50).as_secs_f64();
    let peak = crowd.megabytes("VmHWM");
    println!(
        "=> beside {PAGES} pages, a press in Discord takes {ratio:.2} times as long; the peak is {peak} MB"
    );
    assert!(peak < 256 && ratio < 1.25);
}

fn past_the_limit(discord: &Discord) {
    let _pages: Vec<Page> = (0..MAX_PAGES).map(|_| open_page(discord)).collect();
    let member = Member::new("Latecomer");
    discord
        .hello(&discord.ticket(&member, &discord.slash(&member, "menu")))
        .is_told("Too many pages");
    println!("=> page {} is told that there are too many", MAX_PAGES + 1);
}

fn main() {
    let discord = Discord::new()
        .in_real_time()
        .with_web()
        .set("METRICS_ADDR", "127.0.0.1:0");
    let mut crowd = Crowd::gather(discord, 1000, 300);
    cost_of_a_press(&mut crowd);
    many_pages(&mut crowd);
    past_the_limit(&crowd.discord);
}
