//! `mancala restore`, `mancala forget` and the daily backup.

use std::fs;

use mancala_bot::rules::Pit;
use mancala_bot::unstable::store::file;
use serde_json::json;

use crate::support::play::march;
use crate::support::{DAY, Discord, GUILD, HOUR, Member};

fn stopped_with_a_game() -> Discord {
    let mut discord = Discord::with_bot();
    discord.slash(&Member::new("Ann"), "play");
    discord.signal("TERM");
    discord.exit_status();
    discord
}

fn files_in(discord: &Discord, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(discord.path(folder)).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn restoring_a_bad_file_says_what_is_wrong_and_changes_nothing() {
    let discord = stopped_with_a_game();
    let before = fs::read(discord.path("mancala.db")).unwrap();
    let (mut damaged, mut newer) = (before.clone(), before.clone());
    damaged[8192..12288].fill(7);
    // The last byte of the header's user version.
    newer[63] = 99;
    for (name, bytes) in [
        ("damaged.db", &damaged[..]),
        ("newer.db", &newer),
        ("text.db", b"not a database"),
        ("empty.db", b""),
    ] {
        fs::write(discord.path(name), bytes).unwrap();
    }
    let files = files_in(&discord, ".");
    for (name, cause) in [
        ("missing.db", "does not exist"),
        ("damaged.db", "is damaged"),
        ("text.db", "not a database"),
        ("empty.db", "is empty"),
        ("newer.db", "newer release"),
        ("mancala.db", "the database itself"),
    ] {
        discord.run(&["restore", name]).fails_with(cause);
    }
    assert!(fs::read(discord.path("mancala.db")).unwrap() == before);
    assert_eq!(files_in(&discord, "."), files);
}

#[test]
fn restoring_under_a_running_bot_is_refused() {
    let discord = Discord::with_bot();
    discord.run(&["backup", "copy.db"]).succeeds();
    discord
        .run(&["restore", "copy.db"])
        .fails_with("the bot is running");
}

fn with_format_6() -> Discord {
    let discord = Discord::new();
    let fixture = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/data/formats/6-played.db"
    );
    fs::copy(fixture, discord.path("mancala.db")).unwrap();
    discord
}

#[test]
fn the_copy_kept_at_an_upgrade_is_restored_unmigrated() {
    let mut discord = with_format_6();
    discord.restart();
    discord.kill();
    discord
        .run(&["restore", "mancala.db.format-6"])
        .prints("in format 6");
    assert_eq!(file::format(&discord.path("mancala.db")).unwrap(), 6);
}

#[test]
fn the_database_that_a_restore_set_aside_can_be_restored_with_its_latest_moves() {
    let mut discord = Discord::with_bot();
    let ann = Member::new("Ann");
    discord.run(&["backup", "copy.db"]).succeeds();
    let board = discord.sow(&ann, &discord.slash(&ann, "play"), Pit::C);
    discord.kill();
    for name in ["copy.db", "mancala.db.replaced-1"] {
        discord.run(&["restore", name]).succeeds();
    }
    discord.restart();
    discord.sow(&ann, &board, Pit::F);
}

#[test]
fn check_notices_data_beside_a_missing_database() {
    let discord = stopped_with_a_game();
    fs::create_dir(discord.path("old")).unwrap();
    fs::rename(discord.path("mancala.db"), discord.path("old/mancala.db")).unwrap();
    discord
        .run(&["check"])
        .fails_with("old/mancala.db holds data");
}

#[test]
fn a_backup_is_made_each_day_and_seven_are_kept_beside_the_hosts_own_files() {
    let discord = Discord::new().set("BACKUP_DIR", "backups");
    fs::create_dir(discord.path("backups")).unwrap();
    for name in (1..=6)
        .map(|day| format!("mancala-2026-03-0{day}.db"))
        .chain(["mine.db".into()])
    {
        fs::write(discord.path("backups").join(name), "").unwrap();
    }
    let discord = discord.start();
    discord.await_log("backed up to backups/mancala-2026-03-07.db");
    discord.pass(DAY);
    discord.await_log("backed up to backups/mancala-2026-03-08.db");
    let files = files_in(&discord, "backups");
    assert_eq!(
        (files.len(), &*files[0], &*files[7]),
        (8, "mancala-2026-03-02.db", "mine.db")
    );
}

#[test]
fn after_a_long_stop_the_first_backup_takes_the_old_ones_away() {
    let mut discord = Discord::new().set("BACKUP_DIR", "backups").start();
    discord.await_log("backed up to backups/mancala-2026-03-07.db");
    discord.kill();
    discord.pass(30 * DAY);
    discord.restart();
    discord.await_log("backed up to backups/mancala-2026-04-06.db");
    assert_eq!(files_in(&discord, "backups"), ["mancala-2026-04-06.db"]);
}

#[test]
fn the_bot_does_not_start_with_a_backup_folder_that_it_cannot_write_to() {
    // Root can write to any folder, but not to one inside a file.
    let mut discord = Discord::new().set("BACKUP_DIR", "clock/backups");
    discord.spawn(discord.command());
    assert!(!discord.exit_status().success());
    assert!(
        discord
            .log()
            .contains("BACKUP_DIR clock/backups cannot be written")
    );
    assert!(!discord.path("mancala.db").exists());
}

#[test]
fn a_running_bot_deletes_the_copy_from_an_upgrade_after_14_days() {
    let discord = with_format_6().start();
    discord.await_log("mancala.db.format-6 will be deleted after 14 days, on 2026-03-21");
    discord.pass(14 * DAY);
    discord.await_log("deleted mancala.db.format-6");
    assert!(!discord.path("mancala.db.format-6").exists());
}

/// Moves the clock, opens the database, and returns whether a file is still there.
fn is_kept_after(discord: &Discord, seconds: i64, name: &str) -> bool {
    discord.pass(seconds);
    discord.run(&["forget", "1"]).succeeds();
    discord.path(name).exists()
}

#[test]
fn a_copy_from_an_earlier_upgrade_gets_14_days_from_when_it_is_first_seen() {
    let discord = stopped_with_a_game();
    for name in ["mancala.db.format-1", "mancala.db.format-1.mine"] {
        let copy = fs::File::create(discord.path(name)).unwrap();
        copy.set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    for (seconds, is_kept) in [(0, true), (14 * DAY - HOUR, true), (HOUR, false)] {
        assert_eq!(
            is_kept_after(&discord, seconds, "mancala.db.format-1"),
            is_kept
        );
    }
    assert!(discord.path("mancala.db.format-1.mine").exists());
}

#[test]
fn a_new_copy_does_not_inherit_the_deadline_of_the_one_that_it_replaces() {
    let discord = with_format_6();
    assert!(is_kept_after(&discord, 0, "mancala.db.format-6"));
    discord.run(&["restore", "mancala.db.format-6"]).succeeds();
    for (seconds, is_kept) in [(13 * DAY, true), (13 * DAY, true), (DAY, false)] {
        assert_eq!(
            is_kept_after(&discord, seconds, "mancala.db.format-6"),
            is_kept
        );
    }
}

#[test]
fn a_replaced_database_is_deleted_after_14_days_despite_later_restores() {
    let discord = stopped_with_a_game();
    discord.run(&["backup", "copy.db"]).succeeds();
    for _ in 0..2 {
        discord.run(&["restore", "copy.db"]).succeeds();
        discord.pass(7 * DAY);
    }
    assert!(!is_kept_after(&discord, 0, "mancala.db.replaced-1"));
    assert!(discord.path("mancala.db.replaced-2").exists());
}

#[test]
fn a_failed_backup_is_logged_and_counted_and_deletes_no_older_one() {
    let discord = Discord::new()
        .set("BACKUP_DIR", "backups")
        .set("METRICS_ADDR", "127.0.0.1:0");
    // A folder stands where today's backup should go.
    fs::create_dir_all(discord.path("backups/mancala-2026-03-07.db")).unwrap();
    for day in 1..=9 {
        fs::write(
            discord.path(&format!("backups/mancala-2026-02-0{day}.db")),
            "",
        )
        .unwrap();
    }
    let discord = discord.start();
    discord.await_log("the daily backup to");
    assert!(
        discord
            .get("/metrics")
            .contains("mancala_backup_errors_total 1")
    );
    assert_eq!(files_in(&discord, "backups").len(), 10);
}

/// Returns a bot in which Ann has played a rated game and a duel in one server, and a rated game in
/// another.
fn played_in_two_servers() -> (Discord, Member) {
    let discord = Discord::with_bot();
    let (ann, bo) = (Member::new("Ann").nicknamed("Ann"), Member::new("Bo"));
    discord.slash_with(
        &Member::admin(),
        "admin tournament",
        json!({ "format": "arena" }),
    );
    discord.open_and_win_duel(&ann, march(7));
    for (ann, bo) in [
        (ann.clone(), bo.clone()),
        (ann.in_other_server(), bo.in_other_server()),
    ] {
        let mut table = discord.start_versus(&ann, &bo);
        table.sow_several(&discord, 10);
        discord.resign(&bo, &table.board);
    }
    discord.slash_with(
        &Member::admin(),
        "admin ban",
        json!({ "member": bo.user() }),
    );
    (discord, ann)
}

#[test]
fn forget_without_yes_only_says_what_would_go() {
    let (discord, _) = played_in_two_servers();
    discord
        .run(&["forget", &GUILD.to_string()])
        .prints("would delete")
        .prints("games between members: 1");
    assert_eq!(discord.count("SELECT count(*) FROM games"), 3);
}

#[test]
fn forget_leaves_no_row_of_that_server_and_all_of_the_members_own() {
    let (discord, ann) = played_in_two_servers();
    discord
        .run(&["forget", &GUILD.to_string(), "--yes"])
        .prints("Deleted");
    let database = discord.database();
    let mut tables = database.prepare("SELECT t.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table' AND c.name = 'server'").unwrap();
    for table in tables
        .query_map([], |row| row.get::<_, String>(0))
        .unwrap()
        .flatten()
    {
        assert_eq!(
            discord.count(&format!(
                "SELECT count(*) FROM {table} WHERE server = {GUILD}"
            )),
            0,
            "{table}"
        );
    }
    discord
        .slash(&ann.in_other_server(), "stats")
        .says("Streak: 1")
        .says(", from 1 rated game");
}
