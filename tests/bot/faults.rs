//! One answer goes wrong: Discord misbehaves, the database does, or the bot is killed.

use mancala_bot::rules::Pit;
use serde_json::json;

use crate::support::play::leftmost;
use crate::support::{Discord, Fault, Member, Message, Seen, Sent};

fn in_a_game() -> (Discord, Member, Message) {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    let board = discord.slash(&ann, "play");
    // Until the bot has saved where the board is, it could not redraw it.
    discord.eventually("the board's place", || {
        discord.count("SELECT count(message) FROM games") == 1
    });
    (discord, ann, board)
}

fn await_free_turn(discord: &Discord, board: &Message) {
    discord.once(board, |board| board.text.contains("free turn"));
}

#[test]
fn rate_limits_and_server_errors_are_retried_in_time() {
    let (discord, ann, board) = in_a_game();
    discord.fail_next(
        Seen::is_callback,
        &[
            Fault::Refuse(429, 0),
            Fault::Refuse(502, 0),
            Fault::LoseReply,
        ],
    );
    discord.sow(&ann, &discord.sow(&ann, &board, Pit::C), Pit::F);
    assert_eq!(discord.count("SELECT revision FROM games"), 2);
}

#[test]
fn a_board_whose_first_answer_is_refused_or_never_arrives_is_redrawn() {
    for fault in [Fault::Refuse(404, 10062), Fault::Hang] {
        let (discord, ann, board) = in_a_game();
        discord.fail_next(Seen::is_callback, &[fault]);
        discord.send_press(&ann, &board, "C");
        await_free_turn(&discord, &board);
        discord.await_log("an answer was not delivered");
    }
}

#[test]
fn after_a_kill_between_saving_and_showing_the_board_is_redrawn() {
    let (mut discord, ann, board) = in_a_game();
    discord.fail_next(Seen::is_callback, &[Fault::Hang]);
    discord.send_press(&ann, &board, "C");
    discord.await_update();
    discord.restart();
    await_free_turn(&discord, &board);
    assert_eq!(
        discord.press(&ann, &board, "A").position(),
        board.position().sow(Pit::C).unwrap().after
    );
}

#[test]
fn a_move_is_on_disk_by_the_time_that_discord_gets_its_board() {
    let (mut discord, ann, mut board) = in_a_game();
    for round in 1..=5 {
        // The answer hangs, so the bot is killed with the move shown and nothing done after that.
        discord.fail_next(Seen::is_update, &[Fault::Hang]);
        let updates = discord.count_requests(Seen::is_update);
        discord.send_press(&ann, &board, &leftmost(&board.position()).to_string());
        discord.eventually("the answer", || {
            discord.count_requests(Seen::is_update) > updates
        });
        discord.restart();
        assert_eq!(discord.count("SELECT revision FROM games"), round);
        board = discord.slash(&ann, "board");
    }
    assert_eq!(
        discord.count("SELECT integrity_check = 'ok' FROM pragma_integrity_check"),
        1
    );
}

#[test]
fn behind_an_answer_that_hangs_only_the_newest_board_is_sent() {
    let (discord, ann, board) = in_a_game();
    discord.fail_next(Seen::is_callback, &[Fault::Hang]);
    discord.send_press(&ann, &board, "C");
    discord.await_update();
    let sent = discord.press_together(&board, [(&ann, "A"); 5]);
    await_free_turn(&discord, &board);
    discord.settle();
    assert!(
        sent.iter()
            .filter(|&&sent| discord.poll(sent).is_some())
            .count()
            <= 1
    );
}

#[test]
fn a_refused_picture_gives_a_text_board_and_names_the_permission() {
    let (discord, ann, board) = in_a_game();
    discord.inject_fault(|seen| (seen.files > 0).then_some(Fault::Refuse(403, 50013)));
    let plain = discord.press(&ann, &board, "C");
    assert!(
        plain
            .says("D has 5, facing 4.")
            .says("Attach Files")
            .files
            .is_empty()
    );
    assert_eq!(discord.count_requests(Seen::is_update), 2);
    discord.stop_failing();
    discord.press(&ann, &plain, "F").position();
}

#[test]
fn a_board_that_cannot_be_reposted_leaves_the_old_copy_playable() {
    let (discord, ann, board) = in_a_game();
    discord.fail_next(Seen::is_callback, &[Fault::Refuse(400, 200_000)]);
    discord.slash(&ann, "board").privately_says("AutoMod");
    discord.sow(&ann, &board, Pit::C);
}

/// Asks for a replay, which is always deferred and then sent as a follow-up.
fn ask_for_replay(discord: &Discord, matches: fn(&Seen) -> bool, fault: Fault) -> Sent {
    let ann = Member::new("Ann");
    let end = discord.resign(
        &ann,
        &discord.sow(&ann, &discord.slash(&ann, "play"), Pit::C),
    );
    discord.fail_next(matches, &[fault]);
    discord.send_press(&ann, &end, "Replay")
}

#[test]
fn a_deferral_whose_reply_is_lost_is_followed_by_the_answer() {
    let discord = Discord::with_bot();
    discord
        .answer(ask_for_replay(
            &discord,
            Seen::is_deferral,
            Fault::LoseReply,
        ))
        .says("Replay");
}

#[test]
fn a_follow_up_whose_reply_is_lost_is_not_sent_twice() {
    let discord = Discord::with_bot();
    ask_for_replay(&discord, Seen::is_follow_up, Fault::LoseReply);
    discord.await_log("a later answer was not delivered");
    assert_eq!(discord.saying("**Replay**").len(), 1);
}

#[test]
#[ignore = "slow: a write must really outlast the time to defer"]
fn a_challenge_that_was_deferred_still_pings_and_leaves_no_placeholder() {
    let discord = Discord::with_bot();
    let (ann, bo) = (Member::new("Ann"), Member::new("Bo"));
    // A trigger that counts for a few seconds stands in for a very slow disk.
    let slow = "CREATE TRIGGER slow AFTER INSERT ON challenges BEGIN
        SELECT count(*) FROM (WITH RECURSIVE n(i) AS (
            SELECT unixepoch() UNION ALL SELECT i FROM n LIMIT 30000000) SELECT i FROM n); END";
    discord.database().execute_batch(slow).unwrap();
    let challenge_message = discord.challenge(&ann, &bo);
    assert_eq!(discord.count_requests(Seen::is_deferral), 1);
    assert!(!challenge_message.private);
    assert_eq!(challenge_message.pinged, [bo.id.to_string()]);
    discord.eventually("the placeholder to go", || {
        discord.world(|world| world.messages.len()) == 1
    });
}

#[test]
fn thirty_presses_on_a_locked_database_are_each_told_the_cause_and_help_still_works() {
    let (discord, ann, board) = in_a_game();
    let intruder = discord.database();
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
    for sent in discord.press_together(&board, [(&ann, "C"); 30]) {
        discord.answer(sent).privately_says("database is locked");
    }
    discord.slash(&ann, "help").says("How to play");
    intruder.execute_batch("COMMIT").unwrap();
    discord.sow(&ann, &board, Pit::C);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_explained_and_loses_nothing() {
    let mut discord = Discord::new();
    let ann = Member::new("Ann");
    discord.spawn_with_file_limit("unlimited");
    discord.await_bot();
    let board = discord.sow(&ann, &discord.slash(&ann, "play"), Pit::C);
    discord.limit_files("8192");
    discord
        .press(&ann, &board, "F")
        .privately_says("disk is full");
    discord.await_log("Free some space");
    discord.limit_files("unlimited");
    discord.sow(&ann, &board, Pit::F);
}

/// The last possible copy number overflows when the board is posted again, which panics in a debug
/// build.
#[cfg(debug_assertions)]
#[test]
fn a_panic_is_answered_logged_with_its_request_and_rolled_back() {
    let (discord, ann, board) = in_a_game();
    let board = discord.sow(&ann, &board, Pit::C);
    discord
        .database()
        .execute("UPDATE games SET copy = ?", [u32::MAX])
        .unwrap();
    discord
        .slash_with(&ann, "move", json!({ "pit": "F" }))
        .privately_says("went wrong on my side");
    discord.await_log("what=\"/mancala move\"}: panicked");
    discord
        .database()
        .execute("UPDATE games SET copy = 0", [])
        .unwrap();
    discord.sow(&ann, &board, Pit::F);
}

#[test]
fn an_interaction_that_another_bot_has_answered_is_warned_of() {
    let discord = Discord::with_bot();
    discord.fail_next(Seen::is_callback, &[Fault::Refuse(400, 40060)]);
    discord.send_slash(&Member::new("Ann"), "menu", json!({}));
    discord.await_log("another copy of the bot");
}

#[test]
fn a_challenge_that_discord_makes_private_is_withdrawn_and_says_why() {
    let discord = Discord::with_bot();
    discord.world(|world| world.forces_private = true);
    let ann = Member {
        user_install: true,
        ..Member::new("Ann")
    };
    discord.once(&discord.challenge(&ann, &Member::new("Bo")), |answer| {
        answer.text.contains("Use External Apps")
    });
    discord.eventually("the challenge to close", || {
        discord.count("SELECT count(*) FROM challenges WHERE state = 'cancelled'") == 1
    });
}

#[test]
fn an_odd_cosmetic_field_does_not_stop_a_press() {
    let (discord, ann, board) = in_a_game();
    let data = json!({ "custom_id": board.button("C").unwrap(), "component_type": 2 });
    let sent = discord.send_altered(&ann, 3, data, Some(board.id), |event| {
        let user = &mut event["member"]["user"];
        user["avatar_decoration_data"] = json!({ "asset": "x".repeat(37), "sku_id": "1" });
        user["collectibles"] = json!({ "nameplate": { "sku_id": "1" } });
    });
    discord.answer(sent).says("free turn");
}
