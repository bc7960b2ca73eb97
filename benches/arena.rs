//! An arena of 128 through the real binary, for three minutes of real time, in a thread that takes
//! five messages in five seconds. Members play each board out as soon as it is posted, and ask for
//! another.

mod common;
#[path = "../tests/support/mod.rs"]
mod support;

use std::collections::HashSet;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;

use support::play::{Table, greedy};
use support::{Discord, Member, Message};

const ENTRANTS: usize = 128;
const LENGTH: Duration = Duration::from_secs(180);

/// Returns the seconds from the posting of a board to the start of its clock.
fn clock_delay(discord: &Discord, board: &Message) -> i64 {
    let clock = format!(
        "FROM games JOIN tournament_games AS t ON t.game = id JOIN versus_games AS v ON v.game = id
         WHERE message = {} AND delivered",
        board.id
    );
    discord.eventually("the clock to start", || {
        discord.count(&format!("SELECT count(*) {clock}")) == 1
    });
    discord.count(&format!("SELECT waiting_since {clock}")) - board.made_at
}

fn main() {
    let discord = Discord::new().in_real_time().start();
    discord.world(|world| world.rate_limits.on_channels = true);
    let entrants: Vec<Member> = (0..ENTRANTS)
        .map(|number| Member::new(&format!("Member {number}")))
        .collect();
    let format = json!({ "format": "arena" });
    discord.slash_with(&Member::admin(), "admin tournament", format);
    let card = discord.saying("An arena").pop().unwrap();
    for entrant in &entrants {
        discord.press(entrant, &card, "Join").says("You are in");
    }
    discord.pass(600);

    let opening = discord.world(|world| world.now);
    let started = Instant::now();
    let mut seen = HashSet::new();
    let mut delays = Vec::new();
    let mut seated = HashSet::new();
    let mut all_seated_after = None;
    while started.elapsed() < LENGTH {
        discord.set_clock(opening + started.elapsed().as_secs() as i64);
        let boards = discord.saying("this is your tournament game");
        let Some(board) = boards.into_iter().find(|board| seen.insert(board.id)) else {
            sleep(Duration::from_millis(50));
            continue;
        };
        delays.push(clock_delay(&discord, &board));
        let mut table = Table::paired(board, &entrants);
        seated.extend([table.purple.id, table.navy.id]);
        if seated.len() == ENTRANTS {
            all_seated_after.get_or_insert(table.board.made_at - opening);
        }
        while !table.board.is_over() {
            table.sow(&discord, greedy(&table.board.position()));
        }
        for player in [&table.purple, &table.navy] {
            discord.press(player, &table.board, "Next game");
        }
    }

    println!(
        "{} boards played in {LENGTH:?}; all {ENTRANTS} had one after {} s",
        delays.len(),
        all_seated_after.expect("everyone got a board")
    );
    println!(
        "{} posts over the limit",
        discord.world(|world| world.rate_limits.exceeded)
    );
    let [least, most] = [0, 100].map(|percent| common::percentile(&delays, percent));
    println!("clocks started from {least} to {most} s after their boards were posted");
    assert!(least >= 0, "a clock started before its board was posted");
    assert_eq!(discord.world(|world| world.rate_limits.exceeded), 0);
}
