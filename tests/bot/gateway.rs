use std::time::{Duration, Instant};

use mancala_bot::rules::Pit;
use serde_json::json;

use crate::support::{Discord, Fault, Member};

#[test]
fn each_shard_that_discord_asks_for_identifies_with_no_intents() {
    let discord = Discord::new();
    discord.world(|world| world.shards = 2);
    let identifies = discord.start().world(|world| world.identifies.clone());
    let mut shards: Vec<_> = identifies
        .iter()
        .map(|identify| identify["shard"].clone())
        .collect();
    // Each shard has a thread of its own, so either may be first.
    shards.sort_by_key(|shard| shard[0].as_u64());
    assert_eq!(shards, [json!([0, 2]), json!([1, 2])]);
    assert!(identifies.iter().all(|identify| identify["intents"] == 0));
}

#[test]
fn the_gateway_url_never_falls_back_to_discords_own() {
    let discord = Discord::new();
    discord.inject_fault(|seen| (seen.path == "gateway").then_some(Fault::Refuse(500, 0)));
    discord
        .start()
        .slash(&Member::new("Ann"), "menu")
        .says("Levels");
}

#[test]
fn a_cut_gateway_is_resumed_with_no_new_identify() {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    let mut board = discord.slash(&ann, "play");
    for (code, pit) in [(Some(4000), Pit::C), (None, Pit::F)] {
        discord.cut_gateway(0, code);
        discord.await_bot();
        board = discord.sow(&ann, &board, pit);
    }
    assert_eq!(discord.world(|world| world.identifies.len()), 1);
}

#[test]
fn close_code_4003_leads_to_a_new_connection() {
    let discord = Discord::with_bot();
    discord.cut_gateway(0, Some(4003));
    discord.await_bot();
    discord.slash(&Member::new("Ann"), "menu").says("Levels");
}

#[test]
fn a_close_code_that_cannot_be_mended_ends_the_bot_with_a_reason() {
    for (code, reason) in [
        (4004, "refused the token"),
        (4010, "4010"),
        (4011, "needs more shards"),
        (4012, "Upgrade"),
        (4014, "intents"),
    ] {
        let mut discord = Discord::with_bot();
        discord.cut_gateway(0, Some(code));
        assert!(
            !discord.exit_status().success() && discord.log().contains(reason),
            "{code}: {}",
            discord.log()
        );
    }
}

#[test]
#[ignore = "slow: serenity waits five seconds before each new session"]
fn rejected_sessions_back_off_within_the_identify_budget() {
    let mut discord = Discord::new().in_real_time();
    discord.world(|world| world.rejects_sessions = true);
    discord.spawn(discord.command());
    discord.await_log("the next attempt will wait");
    discord.until("the fourth Identify", |world| {
        (world.identifies.len() == 4).then_some(())
    });
    let log = discord.log();
    let (_, wait) = log.split_once("will wait ").unwrap();
    assert!(
        wait.split(' ').next().unwrap().parse::<u32>().unwrap() > 30,
        "{log}"
    );
}

/// This is what shows that holding serenity's URL does delay its next connection.
#[test]
fn a_gateway_that_keeps_dropping_is_resumed_no_faster_than_the_bot_allows() {
    let discord = Discord::new().with_speedup(4, 1).start();
    let started = Instant::now();
    for _ in 0..6 {
        discord.cut_gateway(0, Some(4000));
        discord.await_bot();
    }
    // Four at once, and then one in five seconds.
    assert!(started.elapsed() >= Duration::from_secs(10) / 4);
}

#[test]
fn a_socket_that_stalls_is_logged_and_opened_afresh() {
    let mut discord = Discord::new().with_timeouts_divided_by(6);
    discord.world(|world| world.socket_fault = Some(Fault::Hang));
    discord.spawn(discord.command());
    discord.await_log("cannot connect to the gateway (no answer");
    discord.world(|world| world.socket_fault = None);
    discord.await_bot();
}

#[test]
fn a_bot_whose_socket_never_opens_exits_with_the_cause() {
    let mut discord = Discord::new().with_timeouts_divided_by(10);
    discord.world(|world| world.socket_fault = Some(Fault::Refuse(502, 0)));
    discord.spawn(discord.command());
    discord.await_log("cannot connect to the gateway");
    assert!(!discord.exit_status().success());
    assert!(discord.log().contains("502") && discord.log().contains("lets WebSockets through"));
}

#[test]
fn check_tries_the_socket_without_identifying() {
    let discord = Discord::new();
    discord.run(&["check"]).prints("socket opens");
    discord.world(|world| world.socket_fault = Some(Fault::Refuse(502, 0)));
    discord
        .run(&["check"])
        .fails_with("lets WebSockets through");
    assert!(discord.world(|world| world.identifies.is_empty()));
}

#[test]
fn a_request_to_reconnect_is_resumed_at_the_resume_url_with_no_warning() {
    let discord = Discord::with_bot();
    discord.end_session(0, 7);
    discord.await_bot();
    assert_eq!(discord.world(|world| world.resumes.clone()), [true]);
    assert!(!discord.log().contains("WARN"), "{}", discord.log());
}

#[test]
#[ignore = "slow: serenity waits five seconds before each new session"]
fn shards_that_lose_their_sessions_together_identify_five_seconds_apart() {
    let discord = Discord::new().in_real_time();
    discord.world(|world| world.shards = 2);
    let discord = discord.start();
    for shard in 0..2 {
        discord.end_session(shard, 9);
    }
    discord.await_bot();
    let times = discord.world(|world| world.identify_times.clone());
    assert_eq!(times.len(), 4);
    // A starved bot can be late with the earlier of two, which shortens the gap.
    assert!(times[3] - times[2] > Duration::from_secs(3));
}

#[test]
fn a_new_sessions_heartbeats_do_not_carry_the_old_sessions_number() {
    let discord = Discord::new().with_speedup(20, 1);
    discord.world(|world| world.heartbeat_interval_ms = 1000);
    let discord = discord.start();
    discord.slash(&Member::new("Ann"), "menu");
    discord.until("serenity's own heartbeat", |world| {
        world.heartbeats.contains(&Some(2)).then_some(())
    });
    discord.world(|world| world.heartbeat_interval_ms = 41_250);
    discord.cut_gateway(0, Some(4003));
    discord.await_bot();
    discord.world(|world| world.heartbeats.clear());
    let sequence = discord.until("a heartbeat", |world| world.heartbeats.first().copied());
    assert!(sequence <= Some(1), "{sequence:?}");
}

#[test]
fn the_bot_does_not_start_on_the_days_last_fifty_identifies() {
    let mut discord = Discord::new();
    discord.world(|world| world.identifies_left = 50);
    discord.spawn(discord.command());
    assert!(!discord.exit_status().success());
    assert!(discord.log().contains("nearly used up"));
    assert!(discord.world(|world| world.identifies.is_empty()));
    discord.world(|world| world.identifies_left = 51);
    discord.restart();
}
