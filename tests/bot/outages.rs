//! A rated game lives through eleven minutes of each fault.

use std::time::Duration;

use mancala_bot::rules::Pit;
use serde_json::json;

use crate::support::play::{Table, march};
use crate::support::{CHANNEL, DAY, Discord, Fault, HOUR, Member, Message, NOON, Seen};

const OUTAGE: i64 = 11 * 60;

fn watched() -> Discord {
    Discord::new().set("METRICS_ADDR", "127.0.0.1:0")
}

/// Starts a rated game, and plays until Purple is to move.
fn under_way(discord: &Discord) -> Table {
    let mut table = discord.start_versus(&Member::new("Ann"), &Member::new("Bo"));
    table.sow_several(discord, 2);
    table
}

#[track_caller]
fn await_health(discord: &Discord, words: &str) {
    discord.eventually(words, || discord.get("/healthz").contains(words));
}

/// Asserts that the board shows a whole ten minutes from now, and that the clock agrees.
#[track_caller]
fn assert_fair(discord: &Discord, table: &Table) {
    await_health(discord, " 200 ");
    let deadline = format!("<t:{}:R>", NOON + OUTAGE + 600);
    let board = discord.once(&table.board, |board| board.text.contains(&deadline));
    discord.await_running_clocks();
    assert_claimable_after(discord, &board, 600);
}

/// Asserts that the board gets `Claim win` after this many seconds, and no sooner.
#[track_caller]
fn assert_claimable_after(discord: &Discord, board: &Message, seconds: i64) {
    discord.pass_and_settle(seconds - 5);
    assert_eq!(discord.current(board).button("Claim win"), None);
    discord.pass(5);
    discord.await_claim_button(board);
}

#[test]
fn a_move_made_while_discords_api_is_down_is_shown_afterwards() {
    let discord = watched().start();
    let table = under_way(&discord);
    discord.inject_fault(|_| Some(Fault::Refuse(503, 0)));
    discord.send_press(&table.purple, &table.board, "F");
    await_health(&discord, "Discord's API is failing");
    assert!(discord.get("/healthz").contains(" 503 "));
    discord.pass(OUTAGE);
    discord.stop_failing();
    assert_fair(&discord, &table);
    assert_eq!(
        discord.current(&table.board).position(),
        table.board.position().sow(Pit::F).unwrap().after
    );
}

#[test]
fn an_outage_is_noticed_though_nobody_presses_anything() {
    let discord = watched().start();
    let table = under_way(&discord);
    discord.inject_fault(|_| Some(Fault::Refuse(503, 0)));
    await_health(&discord, "Discord's API is failing");
    discord.pass(OUTAGE);
    discord.stop_failing();
    assert_fair(&discord, &table);
}

#[test]
fn a_locked_database_stops_the_clocks() {
    let discord = watched().start();
    let table = under_way(&discord);
    let intruder = discord.database();
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
    await_health(&discord, "the database cannot be written");
    discord.pass(OUTAGE);
    intruder.execute_batch("COMMIT").unwrap();
    assert_fair(&discord, &table);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_stops_the_clocks() {
    let mut discord = watched();
    discord.spawn_with_file_limit("unlimited");
    discord.await_bot();
    let table = under_way(&discord);
    discord.limit_files("8192");
    discord.pass(OUTAGE);
    await_health(&discord, "the database cannot be written");
    discord.limit_files("unlimited");
    assert_fair(&discord, &table);
}

#[cfg(unix)]
#[test]
fn a_frozen_process_stops_the_clocks() {
    let discord = watched().with_timeouts_divided_by(3).start();
    let table = under_way(&discord);
    discord.signal("STOP");
    discord.pass(OUTAGE);
    // The bot tells a freeze by the real time that it has missed: here a third of five seconds.
    std::thread::sleep(Duration::from_secs(2));
    discord.signal("CONT");
    assert_fair(&discord, &table);
}

#[test]
fn a_lost_shard_stops_its_own_clocks_and_the_other_plays_on() {
    let discord = watched().with_timeouts_divided_by(4);
    discord.world(|world| world.shards = 2);
    let discord = discord.start();
    let away = under_way(&discord);
    let mut served = discord.start_versus(
        &Member::new("Cy").on_other_shard(),
        &Member::new("Di").on_other_shard(),
    );
    served.sow_several(&discord, 2);
    let shard_of = |table: &Table| discord.world(|world| world.shard_of(table.purple.guild));

    discord.lose_shard(shard_of(&away));
    await_health(&discord, "the gateway is down");
    assert!(discord.get("/metrics").contains("mancala_gateway_up 0"));
    discord.cut_gateway(shard_of(&served), Some(4000));
    discord.until("the other shard to resume", |world| {
        (world.gateways.len() == 1).then_some(())
    });
    discord.eventually("the bot to know", || {
        discord.log().matches("is connected").count() == 3
    });
    served.sow_several(&discord, 2);
    discord.pass(OUTAGE);
    discord.eventually("a ping", || discord.saying("it's your move").len() == 1);
    let overdue = discord.await_claim_button(&served.board);
    discord
        .press(&served.navy, &overdue, "Claim win")
        .says("ran out of time");

    discord.restore_shards();
    assert_fair(&discord, &away);
}

fn blitz_under_way(discord: &Discord) -> Table {
    let (ann, bo) = (Member::new("Ann"), Member::new("Bo"));
    let challenge = discord.slash_with(
        &ann,
        "challenge",
        json!({ "opponent": bo.user(), "pace": "blitz" }),
    );
    let mut table = Table::seated(discord.press(&bo, &challenge, "Accept"), &ann, &bo);
    table.sow_several(discord, 2);
    table
}

#[test]
fn a_clock_waits_while_messages_fail_though_the_probe_works() {
    for (fault, uploads_only) in [(Fault::Refuse(500, 0), false), (Fault::Hang, true)] {
        let discord = watched().with_timeouts_divided_by(3).start();
        let table = blitz_under_way(&discord);
        discord.inject_fault(move |seen| {
            (if uploads_only {
                seen.files > 0
            } else {
                seen.has_message()
            })
            .then_some(fault)
        });
        discord.send_press(&table.purple, &table.board, "F");
        await_health(&discord, "failing to take messages");
        discord.pass(75);
        discord.stop_failing();
        let deadline = format!("<t:{}:R>", NOON + 75 + 60);
        let board = discord.once(&table.board, |board| board.text.contains(&deadline));
        await_health(&discord, " 200 ");
        discord.await_running_clocks();
        assert_claimable_after(&discord, &board, 60);
    }
}

#[test]
fn a_connection_that_falls_silent_is_noticed_and_costs_no_time() {
    let discord = watched().with_timeouts_divided_by(4).start();
    let table = under_way(&discord);
    discord.fall_silent(0);
    discord.pass(OUTAGE);
    discord.await_log("has gone silent");
    discord.await_bot();
    assert_fair(&discord, &table);
}

#[test]
fn a_ban_or_a_blanket_refusal_is_an_outage() {
    for fault in [
        Fault::Ban { seconds: 6 },
        Fault::Refuse(403, 40333),
        Fault::Refuse(401, 0),
    ] {
        let discord = watched().start();
        let table = under_way(&discord);
        discord.inject_fault(move |_| Some(fault));
        discord.send_press(&table.purple, &table.board, "F");
        await_health(&discord, "Discord's API is failing");
        discord.pass(OUTAGE);
        discord.stop_failing();
        assert_fair(&discord, &table);
    }
}

#[test]
fn a_corrupt_table_fails_the_health_check_for_good() {
    let mut discord = watched().start();
    let table = under_way(&discord);
    discord.kill();
    // The padding makes the file too large to be scanned at the start.
    let database = discord.database();
    database.execute_batch("INSERT INTO notes VALUES ('padding', hex(zeroblob(20000000))); PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    drop(database);
    let offset = discord
        .count("SELECT (rootpage - 1) * 4096 FROM sqlite_schema WHERE name = 'players'")
        as usize;
    let mut bytes = std::fs::read(discord.path("mancala.db")).unwrap();
    bytes[offset..offset + 4096].fill(0);
    std::fs::write(discord.path("mancala.db"), bytes).unwrap();
    discord.spawn(discord.command());
    discord.eventually("the bot to connect again", || {
        discord.log().matches("is connected").count() == 2
    });
    assert!(discord.press(&table.purple, &table.board, "F").private);
    discord.await_log("use mancala restore");
    assert!(discord.get("/healthz").contains("the database is corrupt"));
}

#[test]
fn a_clock_that_is_a_day_and_then_a_year_ahead_for_a_second_loses_nothing() {
    let discord = Discord::new().set("RUST_LOG", "trace").start();
    let ann = Member::new("Ann");
    discord.slash_with(
        &Member::admin(),
        "admin setup",
        json!({ "daily-channel": CHANNEL }),
    );
    let duel = discord.slash(&ann, "daily");
    let table = under_way(&discord);
    discord.await_running_clocks();
    for (now, error) in [(NOON, DAY), (NOON + 1, 365 * DAY)] {
        discord.set_wrong_clock(now, error);
        discord.await_tick();
    }
    discord.set_clock(NOON + 2);
    assert_claimable_after(&discord, &table.board, 598);
    discord.win_duel(&ann, duel, march(7)).says("Streak: 1");
    discord.pass_and_settle(13 * HOUR);
    discord.saying("**Yesterday**")[0].says("Ann");
}

#[test]
fn a_jump_of_the_hosts_clock_that_lasts_is_believed_and_costs_no_time() {
    let discord = watched().set("RUST_LOG", "trace").start();
    let table = under_way(&discord);
    discord.set_wrong_clock(NOON, OUTAGE - 5);
    discord.await_tick();
    discord.set_wrong_clock(NOON + 5, OUTAGE - 5);
    assert_fair(&discord, &table);
}

#[test]
fn a_deferred_command_gets_its_board_once_discord_recovers() {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    // A late first answer makes the next command be deferred.
    discord.fail_next(Seen::is_callback, &[Fault::Refuse(404, 10062)]);
    discord.send_slash(&ann, "local", json!({}));
    discord.await_log("was not delivered");
    discord.inject_fault(|seen| seen.has_message().then_some(Fault::Refuse(503, 0)));
    let sent = discord.send_slash(&ann, "play", json!({}));
    discord.eventually("several attempts", || {
        discord
            .log()
            .matches("a later answer was not delivered")
            .count()
            >= 2
    });
    discord.stop_failing();
    discord.sow(&ann, &discord.answer(sent), Pit::C);
}
