//! Posts that answer no interaction, against Discord's limits.

use std::time::Duration;

use serde_json::json;

use crate::support::play::Table;
use crate::support::{CHANNEL, Discord, Fault, HOUR, Member, NOON, Seen};

/// Starts a bot whose servers 1 to `count` each want a post at 01:00, in the channel of their own
/// number.
fn with_daily_cards(count: u32) -> Discord {
    let discord = Discord::with_bot();
    let sql = "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
               INSERT INTO servers (id, timezone, daily_channel, post_due_at) SELECT n, 'UTC', n, ? FROM numbers";
    discord
        .database()
        .execute(sql, (count, NOON + 13 * HOUR))
        .unwrap();
    discord
}

/// Starts a game between members, and waits until its clock runs, so that a test may move the time.
fn start_clock(discord: &Discord) -> Table {
    let table = discord.start_versus(&Member::new("Ann"), &Member::new("Bo"));
    discord.await_running_clocks();
    table
}

fn posts(discord: &Discord) -> usize {
    discord.saying("Daily Duel ·").len()
}

#[test]
fn a_ping_notifies_its_player_and_the_move_deletes_it() {
    let discord = Discord::with_bot();
    let mut table = start_clock(&discord);
    discord.pass_and_settle(60);
    assert_eq!(
        discord.saying("it's your move")[0].pinged,
        [table.purple.id.to_string()]
    );
    table.sow_several(&discord, 1);
    discord.settle();
    assert!(discord.saying("it's your move").is_empty());
}

#[test]
fn a_post_whose_reply_is_lost_is_made_once() {
    let discord = with_daily_cards(1);
    discord.fail_next(
        Seen::is_channel_post,
        &[Fault::LoseReply, Fault::Refuse(429, 0)],
    );
    discord.pass_and_settle(13 * HOUR);
    assert_eq!(discord.count_requests(Seen::is_channel_post), 3);
    assert_eq!(posts(&discord), 1);
}

#[test]
fn posts_due_in_an_outage_come_late_and_once() {
    let discord = with_daily_cards(5);
    discord.inject_fault(|_| Some(Fault::Refuse(503, 0)));
    discord.pass(13 * HOUR);
    discord.await_log("API is failing");
    discord.pass(HOUR);
    discord.stop_failing();
    discord.settle();
    assert_eq!(posts(&discord), 5);
}

#[test]
fn a_kill_in_mid_batch_loses_and_doubles_no_post() {
    let mut discord = with_daily_cards(80);
    discord.pass(13 * HOUR);
    discord.eventually("the first posts", || posts(&discord) > 10);
    discord.restart();
    discord.settle();
    assert_eq!(posts(&discord), 80);
}

#[test]
fn a_limited_channel_delays_only_itself() {
    let discord = with_daily_cards(40);
    let is_limited = |seen: &Seen| seen.path.ends_with("0/messages");
    discord.inject_fault(move |seen| {
        is_limited(seen).then_some(Fault::Limit {
            seconds: 600.0,
            global: false,
        })
    });
    discord.pass(13 * HOUR);
    discord.eventually("the other posts", || posts(&discord) == 36);
    assert!(discord.count_requests(is_limited) <= 4);
}

#[test]
fn a_ping_overtakes_thousands_of_daily_cards() {
    let discord = with_daily_cards(5000);
    discord.pass(13 * HOUR);
    start_clock(&discord);
    discord.eventually("the first posts", || posts(&discord) > 0);
    discord.pass(60);
    discord.eventually("the ping", || !discord.saying("it's your move").is_empty());
    assert!(posts(&discord) < 1000);
}

#[test]
fn nothing_new_is_sent_during_a_global_rate_limit() {
    let discord = with_daily_cards(80);
    discord.fail_next(
        Seen::is_channel_post,
        &[Fault::Limit {
            seconds: 3.0,
            global: true,
        }],
    );
    discord.pass_and_settle(13 * HOUR);
    assert_eq!(posts(&discord), 80);
    let times = discord.times_of(Seen::is_channel_post);
    let during = times
        .iter()
        .filter(|&&at| at < times[0] + Duration::from_secs(3));
    // Only those that were already in flight.
    assert!(during.count() <= 16);
}

#[test]
fn a_channel_whose_rate_limit_is_used_up_is_left_alone() {
    let discord = Discord::with_bot();
    for _ in 0..2 {
        start_clock(&discord);
    }
    discord.fail_next(Seen::is_channel_post, &[Fault::LastAllowed(2.0)]);
    discord.pass_and_settle(60);
    let times = discord.times_of(Seen::is_channel_post);
    assert_eq!(times.len(), 2);
    assert!(times[1] - times[0] >= Duration::from_secs(2));
}

#[test]
fn a_deleted_daily_channel_is_reported_by_setup() {
    let discord = Discord::with_bot();
    let admin = Member::admin();
    discord
        .slash_with(
            &admin,
            "admin setup",
            json!({ "daily-channel": CHANNEL + 5 }),
        )
        .says("Saved");
    discord.fail_next(Seen::is_channel_post, &[Fault::Refuse(404, 10003)]);
    discord.pass_and_settle(13 * HOUR);
    discord
        .slash(&admin, "admin setup")
        .says("its channel was deleted");
}

#[test]
fn a_daily_channel_is_tried_when_it_is_set() {
    let discord = Discord::with_bot();
    discord.inject_fault(|seen| seen.is_channel_post().then_some(Fault::Refuse(403, 50001)));
    let answer = discord.slash_with(
        &Member::admin(),
        "admin setup",
        json!({ "daily-channel": CHANNEL }),
    );
    answer
        .privately_says("I can't post in")
        .says("oauth2/authorize");
}

#[test]
fn failing_channels_delay_only_themselves_and_are_no_outage() {
    let discord = with_daily_cards(100);
    discord.inject_fault(|seen| {
        ["1/messages", "2/messages", "3/messages"]
            .iter()
            .any(|end| seen.path.ends_with(end))
            .then_some(Fault::Refuse(500, 0))
    });
    discord.pass(13 * HOUR);
    discord.eventually("the other posts", || posts(&discord) == 70);
    assert!(!discord.log().contains("is failing"));
}

#[test]
fn a_limit_on_one_route_leaves_the_channels_other_routes_free() {
    let discord = Discord::with_bot();
    discord.inject_fault(|seen| {
        seen.path.ends_with("/threads").then_some(Fault::Limit {
            seconds: 600.0,
            global: false,
        })
    });
    discord.slash_with(
        &Member::admin(),
        "admin tournament",
        json!({ "format": "arena" }),
    );
    discord.eventually("the thread's limit", || {
        discord.count_requests(|seen| seen.path.ends_with("/threads")) == 1
    });
    start_clock(&discord);
    discord.pass(60);
    discord.eventually("the ping", || !discord.saying("it's your move").is_empty());
}

#[test]
fn a_move_that_is_unshown_in_an_archived_thread_is_posted_afresh() {
    let discord = Discord::with_bot();
    let table = start_clock(&discord);
    discord.world(|world| world.archived_threads.insert(CHANNEL));
    discord.fail_next(Seen::is_callback, &[Fault::Refuse(404, 10062)]);
    discord.send_press(&table.purple, &table.board, "C");
    discord.eventually("the new board", || {
        discord
            .saying("free turn")
            .iter()
            .any(|board| board.id != table.board.id)
    });
}
