//! Check-in for a full arena through the real binary, in real time, in a channel that takes five
//! messages in five seconds. Each entrant presses `Ready` as soon as they are pinged.

#[path = "../tests/support/mod.rs"]
mod support;

use std::collections::HashMap;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;

use support::{Discord, Member};

const ENTRANTS: usize = 512;
const CHECK_IN_SECONDS: i64 = 600;
/// Everyone must have been pinged by then, which leaves them eight minutes.
const DEADLINE: Duration = Duration::from_secs(120);

fn main() {
    let discord = Discord::new().in_real_time().start();
    discord.world(|world| world.rate_limits.on_channels = true);
    discord.slash_with(
        &Member::admin(),
        "admin tournament",
        json!({ "format": "arena", "starts": 120 }),
    );
    let starts_at = discord.world(|world| world.now) + 120 * 60;
    let card = discord.saying("An arena").pop().unwrap();
    let mut unpinged = HashMap::new();
    for number in 0..ENTRANTS {
        let entrant = Member::new(&format!("Member {number}"));
        discord.press(&entrant, &card, "Join").says("You are in");
        unpinged.insert(entrant.id.to_string(), entrant);
    }

    let opened = Instant::now();
    let (mut posts_read, mut least_left) = (0, CHECK_IN_SECONDS);
    while !unpinged.is_empty() {
        assert!(
            opened.elapsed() < DEADLINE,
            "{} were not pinged in time",
            unpinged.len()
        );
        discord.set_clock(starts_at - CHECK_IN_SECONDS + opened.elapsed().as_secs() as i64);
        for post in &discord.saying("I will pair you")[posts_read..] {
            posts_read += 1;
            least_left = least_left.min(starts_at - post.made_at);
            for id in &post.pinged {
                let entrant = unpinged.remove(id).expect("each is pinged once");
                discord.press(&entrant, post, "Ready").says("You are in");
            }
        }
        sleep(Duration::from_millis(50));
    }

    let exceeded = discord.world(|world| world.rate_limits.exceeded);
    println!(
        "{ENTRANTS} were pinged in {posts_read} posts, the last with {least_left} s left; {exceeded} requests went over a limit"
    );
    assert_eq!(
        discord.count("SELECT count(ready_since) FROM entrants"),
        ENTRANTS as i64
    );
    assert!(least_left >= 8 * 60 && exceeded == 0);
}
