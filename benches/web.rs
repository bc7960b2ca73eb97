//! What the live board costs the server: a press beside one in Discord, 500 open pages, and crowds
//! that try to keep Discord out. An argument picks one part: `cost` or `crowds`.
//! `page.bench.js` measures the page itself.

mod common;
mod crowd;
#[path = "../tests/support/mod.rs"]
mod support;

use std::io::Write;
use std::net::TcpStream;
use std::thread::{scope, sleep};
use std::time::Duration;

use mancala_bot::unstable::web::MAX_PAGES;

use crowd::{Crowd, Pressure};
use support::page::Page;
use support::{Discord, Member};

const PAGES: usize = 500;
const ROUNDS: usize = 5;
const PRESSES: usize = 1000;
const RATE: u32 = 60;
const IDLE_CONNECTIONS: usize = 6000;
const BURSTS: usize = 10;
const OPENS_IN_A_BURST: usize = 10;
/// Keeps each page within its 20 messages a second.
const BURST_EVERY: Duration = Duration::from_millis(500);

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

fn warm_solver(crowd: &mut Crowd) {
    crowd.fill_review_queue();
    while !crowd
        .discord
        .get("/metrics")
        .contains("mancala_solver_jobs 0\n")
    {
        sleep(Duration::from_secs(1));
    }
}

fn many_pages(crowd: &mut Crowd) {
    warm_solver(crowd);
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

/// Runs `load` while members press in Discord, and checks that none of them is refused or late.
fn press_beside<T: Send>(crowd: &mut Crowd, what: &str, load: impl FnOnce() -> T + Send) -> T {
    // A debug build cannot draw 60 boards a second.
    let rate = if cfg!(debug_assertions) { 10 } else { RATE };
    crowd.discord.world(|world| world.allows_lateness = false);
    let mut presses = 0;
    let outcome = scope(|scope| {
        let load = scope.spawn(load);
        while !load.is_finished() {
            let batch = 5 * rate as usize;
            crowd.run(what, batch, Pressure::Rate(rate));
            presses += batch;
        }
        load.join().unwrap()
    });
    let metrics = crowd.discord.get("/metrics");
    assert!(metrics.contains("refusals_total{limit=\"busy\"} 0\n"));
    assert!(!crowd.discord.log().contains("clocks are stopped"));
    let peak = crowd.megabytes("VmHWM");
    println!("=> {what}, none of {presses} presses in Discord was refused; the peak is {peak} MB");
    assert!(peak < 256);
    outcome
}

/// Opens connections that stay. Half of them finish one request, and half never do.
fn idle_connections(crowd: &mut Crowd) {
    let address = crowd.discord.web_address();
    let connect = |n: usize| {
        let mut stream = TcpStream::connect(&address).unwrap();
        let end = ["", "\r\n"][n % 2];
        write!(stream, "GET / HTTP/1.1\r\nHost: localhost\r\n{end}").ok();
        stream
    };
    let what = format!("beside {IDLE_CONNECTIONS} idle connections");
    let _idle = press_beside(crowd, &what, || {
        Vec::from_iter((0..IDLE_CONNECTIONS).map(connect))
    });
    let (_, time) = common::timed(|| open_page(&crowd.discord));
    println!("=> a page then opens in {time:.1?}");
}

/// Fills every place for a page. Two play a timed game, and the rest ask for screens in bursts.
fn busy_pages(crowd: &mut Crowd, flood_limit: &str) {
    let discord = &crowd.discord;
    let table = discord.start_versus(&Member::new("Ann"), &Member::new("Bo"));
    let mut pages = discord.open_pages(MAX_PAGES - 2);
    let mut players = [&table.purple, &table.navy].map(|who| discord.open_board(who, &table.board));
    let what = format!("beside {MAX_PAGES} busy pages with PRESSES_PER_MINUTE={flood_limit}");
    let moves = press_beside(crowd, &what, || {
        let mut moves = Vec::new();
        for _ in 0..BURSTS {
            for _ in 0..OPENS_IN_A_BURST {
                pages.iter_mut().for_each(|page| page.open("settings"));
            }
            moves.push(common::timed(|| play_a_move(&mut players)).1);
            pages.iter_mut().for_each(read_answers);
            sleep(BURST_EVERY);
        }
        moves
    });
    let [median, slowest] = [50, 100].map(|percent| common::percentile(&moves, percent));
    println!("=> a timed move reaches both its pages in {median:.1?}, and at most {slowest:.1?}");
}

/// Reads the answers to a burst.
fn read_answers(page: &mut Page) {
    let mut answers = 0;
    while answers < OPENS_IN_A_BURST {
        let message = page.receive();
        assert!(!message.is_null(), "a page was dropped");
        answers += usize::from(message["type"] == "dialog" || page.address() == "settings");
    }
}

fn play_a_move(players: &mut [Page; 2]) {
    let before = players[0].holes();
    let mover = players.iter_mut().find(|page| !page.pits().is_empty());
    let mover = mover.expect("the game is still open");
    mover.press_id(&mover.pits()[0]);
    for page in players {
        while page.holes() == before {
            assert_eq!(page.receive()["type"], "screen");
        }
    }
}

fn gather(flood_limit: &str) -> Crowd {
    let discord = Discord::new()
        .in_real_time()
        .with_web()
        .set("METRICS_ADDR", "127.0.0.1:0")
        .set("PRESSES_PER_MINUTE", flood_limit);
    Crowd::gather(discord, 1000, 300)
}

fn main() {
    rlimit::increase_nofile_limit(2 * IDLE_CONNECTIONS as u64).unwrap();
    if common::is_wanted("cost") {
        let mut crowd = gather("0");
        cost_of_a_press(&mut crowd);
        many_pages(&mut crowd);
        past_the_limit(&crowd.discord);
    }
    if common::is_wanted("crowds") {
        // With the usual limit most requests are refused, and with none all reach the database.
        for flood_limit in ["120", "0"] {
            let mut crowd = gather(flood_limit);
            warm_solver(&mut crowd);
            idle_connections(&mut crowd);
            busy_pages(&mut crowd, flood_limit);
        }
    }
}
