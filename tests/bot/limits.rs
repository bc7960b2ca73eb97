//! A slow line, floods and crowds.

use std::time::Duration;

use serde_json::json;

use crate::support::{Discord, Fault, Line, Member, Seen, UploadTimes};

/// The `real_world` benchmark checks that they are all acknowledged in time.
#[test]
fn sixty_presses_at_once_on_a_slow_line_all_get_their_boards() {
    let discord = Discord::with_bot();
    let members: Vec<Member> = (0..60)
        .map(|n| Member::new(&format!("Member {n}")))
        .collect();
    let boards: Vec<_> = members
        .iter()
        .map(|who| discord.slash(who, "play"))
        .collect();
    discord.world(|world| {
        world.line = Some(Line::new(5.0, Duration::from_millis(100)));
        world.allows_lateness = true;
    });
    for (who, board) in members.iter().zip(&boards) {
        discord.send_press(who, board, "C");
    }
    for board in &boards {
        discord
            .once(board, |board| board.text.contains("free turn"))
            .position();
    }
    assert!(discord.count_requests(Seen::is_deferral) > 0);
}

#[test]
fn an_idle_slow_line_gets_its_board_in_the_first_answer() {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    discord.world(|world| world.line = Some(Line::new(10.0, Duration::from_millis(100))));
    discord
        .press(&ann, &discord.slash(&ann, "play"), "C")
        .position();
    assert_eq!(discord.count_requests(Seen::is_deferral), 0);
}

#[test]
fn a_flood_is_refused_for_that_member_alone() {
    let discord = Discord::new().set("PRESSES_PER_MINUTE", "3").start();
    let ann = Member::new("Ann");
    let answers = [(); 10]
        .map(|()| discord.send_slash(&ann, "help", json!({})))
        .map(|sent| discord.answer(sent));
    assert_eq!(
        answers
            .iter()
            .filter(|answer| answer.private && answer.text.contains("too fast"))
            .count(),
        7
    );
    discord.slash(&Member::new("Bo"), "play").position();
}

#[test]
fn a_member_has_two_costly_requests_in_flight_at_most_and_can_still_play() {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    discord.inject_fault(|seen| {
        seen.body["data"]["content"]
            .as_str()?
            .contains("Be the first")
            .then_some(Fault::Hang)
    });
    for _ in 0..2 {
        discord.send_slash(&ann, "leaderboard", json!({}));
    }
    discord.eventually("both to be in flight", || {
        discord.count_requests(Seen::is_callback) == 2
    });
    discord
        .slash_with(&ann, "data", json!({ "action": "export" }))
        .privately_says("still working");
    discord.slash(&ann, "play").position();
}

#[test]
#[ignore = "slow: it floods the bot with 650 commands, which must all arrive in four seconds"]
fn past_its_capacity_the_bot_says_it_is_busy() {
    let discord = Discord::with_bot();
    // Answers that never arrive keep their places until they time out.
    discord.inject_fault(|seen| {
        seen.body["data"]["content"]
            .as_str()?
            .contains("Your stats")
            .then_some(Fault::Hang)
    });
    discord.world(|world| world.allows_lateness = true);
    for _ in 0..650 {
        discord.send_slash(&Member::new("Ann"), "stats", json!({}));
    }
    discord.eventually("the bot to fill up", || {
        discord.count_requests(|seen| {
            seen.body["data"]["content"]
                .as_str()
                .is_some_and(|text| text.contains("too busy"))
        }) > 0
    });
    discord
        .slash(&Member::new("Bo"), "play")
        .privately_says("too busy");
    assert_eq!(discord.count("SELECT count(*) FROM games"), 0);
}

#[test]
#[ignore = "slow: uploads must really outlast Discord's three seconds"]
fn after_a_late_first_answer_the_bot_acknowledges_first_until_uploads_are_quick() {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    let board = discord.slash(&ann, "local");
    discord.world(|world| {
        world.allows_lateness = true;
        world.upload_times = Some(UploadTimes::new(3.2, 3.2));
    });
    discord.send_press(&ann, &board, "C");
    discord.await_log("an answer was not delivered");
    discord.slash(&ann, "play").position();
    assert_eq!(discord.count_requests(Seen::is_deferral), 1);
    discord.world(|world| world.upload_times = None);
    discord.eventually("a picture as the first answer", || {
        let deferrals = discord.count_requests(Seen::is_deferral);
        discord.slash(&Member::new("Bo"), "play");
        discord.count_requests(Seen::is_deferral) == deferrals
    });
}

#[test]
fn slow_processing_at_discord_is_not_taken_for_a_full_uplink() {
    let discord = Discord::with_bot();
    let games: Vec<_> = (0..20)
        .map(|_| Member::new("Ann"))
        .map(|who| (discord.slash(&who, "play"), who))
        .collect();
    discord.world(|world| world.allows_lateness = true);
    discord.inject_fault(|seen| (seen.files > 0).then_some(Fault::Delay(Duration::from_secs(9))));
    for (board, who) in &games {
        discord.send_press(who, board, "C");
    }
    // None has finished, so all twenty are in flight at once.
    discord.eventually("twenty uploads", || {
        discord.count_requests(|seen| seen.files > 0) >= 40
    });
    assert!(discord.saying("free turn").is_empty());
}

#[test]
fn a_limit_on_the_route_that_times_the_line_is_kept_and_blocks_no_answer() {
    for fault in [Fault::Ban { seconds: 3600 }, Fault::LastAllowed(3600.0)] {
        let is_probe = |seen: &Seen| seen.path == "gateway";
        let discord = Discord::new().with_speedup(1, 1);
        discord.world(|world| world.allows_lateness = true);
        discord.inject_fault(move |seen| match seen.files {
            0 => is_probe(seen).then_some(fault),
            _ => Some(Fault::Delay(Duration::from_millis(500))),
        });
        let discord = discord.start();
        // serenity asks once as it starts, and so does the bot.
        discord.eventually("both", || discord.count_requests(is_probe) == 2);
        let sent = [(); 20].map(|()| discord.send_slash(&Member::new("Ann"), "play", json!({})));
        for sent in sent {
            discord.answer(sent).position();
        }
        assert_eq!(discord.count_requests(is_probe), 2);
    }
}
