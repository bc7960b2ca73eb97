//! A restore and an upgrade that are killed, or find the disk full, at each call that changes a file.
#![cfg(target_os = "linux")]

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use rusqlite::Connection;
use rusqlite::config::DbConfig;
use tempfile::TempDir;

use crate::support::{Ran, mancala, run};

/// Runs a command on a fresh copy of `original` with a fault at its first step, then at its second,
/// and so on until it gets through. `check` is given each folder as that left it.
fn at_each_step(original: &Path, fault: &str, args: &[&str], mut check: impl FnMut(&Path, Ran)) {
    let tools = TempDir::new().unwrap();
    let (library, mark) = (tools.path().join("faults.so"), tools.path().join("mark"));
    let built = Command::new("cc")
        .args(["-shared", "-fPIC", "-o"])
        .args([&library, &in_tests("cli/file_faults.c")])
        .arg("-ldl")
        .status();
    assert!(built.unwrap().success());
    for step in 1.. {
        let folder = TempDir::new().unwrap();
        for name in files_in(original) {
            fs::copy(original.join(&name), folder.path().join(&name)).unwrap();
        }
        let mut command = mancala(folder.path());
        command
            .env("LD_PRELOAD", &library)
            .env("FAULT", fault)
            .env("FAULT_AT", step.to_string())
            .env("FAULT_MARK", &mark);
        let ran = run(command, args, "");
        if fs::remove_file(&mark).is_err() {
            assert!(step > 10, "only {step} steps were seen");
            return ran.succeeds();
        }
        println!("{fault} at step {step} left {:?}", files_in(folder.path()));
        for name in files_in(folder.path()) {
            let file = fs::metadata(folder.path().join(&name)).unwrap();
            assert_eq!(
                file.permissions().mode() & 0o077,
                0,
                "{name} is not private"
            );
        }
        check(folder.path(), ran);
    }
}

fn in_tests(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(path)
}

/// Returns the names in a folder, but for the two lasting lock files.
fn files_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| name != "mancala.db.lock" && name != "mancala.db.open.lock")
        .collect();
    names.sort();
    names
}

/// Returns the numbers of games and of excused dates.
fn contents(database: PathBuf) -> (u32, u32) {
    let sql = "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM excused_dates)";
    let database = Connection::open(database).unwrap();
    database.query_row(sql, [], |row| row.try_into()).unwrap()
}

/// Excuses a date in the write-ahead log alone, as a killed bot leaves its last moves.
fn leave_a_log(folder: &Path) {
    let path = folder.join("mancala.db");
    fs::set_permissions(&path, Permissions::from_mode(0o600)).unwrap();
    let database = Connection::open(path).unwrap();
    database
        .set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
        .unwrap();
    let sql = "PRAGMA journal_mode = WAL; INSERT INTO excused_dates VALUES ('2026-01-01')";
    database.execute_batch(sql).unwrap();
}

/// Opens the database as the bot would, and changes none of [`contents`].
fn start(folder: &Path) {
    run(mancala(folder), &["forget", "1"], "").succeeds();
}

const RESTORE: [&str; 2] = ["restore", "copy.db"];
const OLD: (u32, u32) = (1, 1);
const NEW: (u32, u32) = (1, 0);

fn with_a_backup() -> TempDir {
    let folder = TempDir::new().unwrap();
    run(mancala(folder.path()), &["play"], "c\n").succeeds();
    run(mancala(folder.path()), &["backup", "copy.db"], "").succeeds();
    fs::set_permissions(folder.path().join("copy.db"), Permissions::from_mode(0o600)).unwrap();
    leave_a_log(folder.path());
    folder
}

/// Returns whether the restore took place.
#[track_caller]
fn assert_old_or_new(folder: &Path) -> bool {
    start(folder);
    if contents(folder.join("mancala.db")) == OLD {
        assert_eq!(files_in(folder), ["copy.db", "mancala.db"]);
        return false;
    }
    assert_eq!(contents(folder.join("mancala.db")), NEW);
    assert_eq!(
        files_in(folder),
        ["copy.db", "mancala.db", "mancala.db.replaced-1"]
    );
    assert_eq!(contents(folder.join("mancala.db.replaced-1")), OLD);
    true
}

#[test]
#[ignore = "slow: runs the program twice for each step"]
fn a_killed_restore_leaves_the_old_database_or_the_new() {
    let mut outcomes = Vec::new();
    at_each_step(with_a_backup().path(), "kill", &RESTORE, |folder, _| {
        outcomes.push(assert_old_or_new(folder));
    });
    outcomes.dedup();
    assert_eq!(outcomes, [false, true]);
}

#[test]
#[ignore = "slow: runs the program twice for each step"]
fn a_restore_on_a_full_disk_says_so_and_leaves_nothing_behind() {
    at_each_step(with_a_backup().path(), "full", &RESTORE, |folder, ran| {
        assert!(!files_in(folder).concat().contains("restoring"));
        if !assert_old_or_new(folder) {
            ran.fails_with("disk is full")
                .fails_with("Nothing was changed");
        }
    });
}

#[test]
#[ignore = "slow: runs the program twice for each step"]
fn a_killed_restore_keeps_a_damaged_database_together_with_its_log() {
    let original = with_a_backup();
    let log = fs::read(original.path().join("mancala.db-wal")).unwrap();
    fs::write(original.path().join("mancala.db"), "").unwrap();
    at_each_step(original.path(), "kill", &RESTORE, |folder, _| {
        run(mancala(folder), &RESTORE, "").succeeds();
        assert_eq!(contents(folder.join("mancala.db")), NEW);
        assert!(fs::read(folder.join("mancala.db.replaced-1-wal")).unwrap() == log);
    });
}

fn upgrade_with(fault: &str, check: impl Fn(&Path, Ran)) {
    let original = TempDir::new().unwrap();
    let fixture = in_tests("data/formats/6-played.db");
    fs::copy(fixture, original.path().join("mancala.db")).unwrap();
    let (games, dates) = contents(original.path().join("mancala.db"));
    leave_a_log(original.path());
    at_each_step(original.path(), fault, &["forget", "1"], |folder, ran| {
        check(folder, ran);
        start(folder);
        assert_eq!(files_in(folder), ["mancala.db", "mancala.db.format-6"]);
        for name in files_in(folder) {
            assert_eq!(contents(folder.join(name)), (games, dates + 1));
        }
    });
}

#[test]
#[ignore = "slow: runs the program twice for each step"]
fn a_killed_upgrade_loses_nothing() {
    upgrade_with("kill", |_, _| {});
}

#[test]
#[ignore = "slow: runs the program twice for each step"]
fn an_upgrade_on_a_full_disk_leaves_no_partial_copy() {
    upgrade_with("full", |folder, _| {
        assert!(!files_in(folder).concat().contains("copy"));
    });
}
