use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use mancala_bot::unstable::store::StoreError;
use mancala_bot::unstable::store::file::{BackupSource, Overwrite};

use crate::support::{Discord, run};

const COMMANDS: [&[&str]; 5] = [
    &["run"],
    &["play"],
    &["check"],
    &["backup", "copy.db"],
    &["excuse", "2026-03-01"],
];

#[track_caller]
fn every_command_refuses_it_untouched(machine: &Discord, words: &str) {
    let before = fs::read(machine.path("mancala.db")).unwrap();
    // As if the file had just been put here.
    fs::remove_file(machine.path("mancala.db.open.lock")).ok();
    let count_files = || fs::read_dir(&machine.folder).unwrap().count();
    let files = count_files();
    for args in COMMANDS {
        machine.run(args).fails_with(words).fails_with("mancala.db");
        assert!(
            fs::read(machine.path("mancala.db")).unwrap() == before && count_files() == files,
            "{args:?}"
        );
    }
}

fn with_a_game() -> Discord {
    let machine = Discord::new();
    run(machine.command(), &["play"], "c\n").prints("free turn");
    machine
}

#[test]
fn a_newer_database_is_refused() {
    let machine = with_a_game();
    machine
        .database()
        .pragma_update(None, "user_version", 999)
        .unwrap();
    every_command_refuses_it_untouched(&machine, "newer release (format 999");
}

#[test]
fn another_programs_database_is_refused() {
    let machine = Discord::new();
    machine
        .database()
        .execute_batch("CREATE TABLE recipes (name)")
        .unwrap();
    every_command_refuses_it_untouched(&machine, "another program");
}

#[test]
fn a_corrupt_database_is_refused() {
    let machine = with_a_game();
    let whole = fs::read(machine.path("mancala.db")).unwrap();
    let mut scribbled = whole.clone();
    scribbled[4096..5 * 4096].fill(0x5a);
    for damaged in [
        b"not a database, but a shopping list".repeat(50),
        whole[..whole.len() / 2].to_vec(),
        scribbled,
    ] {
        fs::write(machine.path("mancala.db"), damaged).unwrap();
        every_command_refuses_it_untouched(&machine, "Restore a backup");
    }
}

#[test]
fn an_upgrade_that_is_refused_leaves_no_copy() {
    let machine = Discord::new();
    fs::copy(
        concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/data/formats/12-played.db"
        ),
        machine.path("mancala.db"),
    )
    .unwrap();
    let orphan = "PRAGMA foreign_keys = OFF; DELETE FROM games WHERE id = (SELECT min(game) FROM ladder_games)";
    machine.database().execute_batch(orphan).unwrap();
    machine.run(&["forget", "1"]).fails_with("Restore a backup");
    assert!(!machine.path("mancala.db.format-12").exists());
}

#[test]
fn a_database_that_cannot_be_written_names_the_cure() {
    for path in ["no/such/folder/mancala.db", "."] {
        let machine = Discord::new().set("DATABASE_PATH", path);
        for args in &COMMANDS[..3] {
            machine
                .run(args)
                .fails_with("Make sure that its folder exists");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_read_only_database_works_again_once_it_is_made_writable() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    let folder = tempfile::tempdir().unwrap();
    let chmod = |name: &str, mode| {
        fs::set_permissions(folder.path().join(name), PermissionsExt::from_mode(mode)).unwrap()
    };
    chmod("", 0o777);
    // Root may write to anything, so it runs a copy of the program as nobody.
    let program = folder.path().join("mancala");
    assert!(
        std::process::Command::new("cp")
            .arg(env!("CARGO_BIN_EXE_mancala"))
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    let mancala = |args: &[&str]| {
        let mut command = std::process::Command::new(&program);
        command.env_clear().current_dir(&folder);
        if program.metadata().unwrap().uid() == 0 {
            command.uid(65_534);
        }
        run(command, args, "c\n")
    };
    mancala(&["play"]).prints("free turn");
    chmod("mancala.db", 0o400);
    for args in &COMMANDS[1..] {
        mancala(args).fails_with("read-only");
    }
    chmod("mancala.db", 0o600);
    mancala(&["play"]).prints("Pit C is empty");
}

#[test]
fn check_and_the_bot_agree_that_sqlites_special_names_are_no_path() {
    for path in [":memory:", "file:m.db"] {
        let machine = Discord::new().set("DATABASE_PATH", path);
        for args in COMMANDS {
            machine.run(args).fails_with("plain path of a file");
        }
    }
}

#[test]
fn a_setting_that_is_only_a_comment_is_unset() {
    let machine = Discord::new()
        .set("DATABASE_PATH", " # where the games go")
        .set("BACKUP_DIR", "#none")
        .set("CONTACT", "#support");
    machine
        .run(&["check"])
        .prints("the database mancala.db")
        .prints("daily backups are off")
        .prints("help tells members how to reach you");
}

#[cfg(unix)]
#[test]
fn a_tilde_is_the_home_folder() {
    let home = tempfile::tempdir().unwrap();
    let machine = Discord::new()
        .set("DATABASE_PATH", "~/m.db")
        .set("HOME", home.path().to_str().unwrap());
    machine.run(&["play"]).succeeds();
    assert!(home.path().join("m.db").exists());
}

#[test]
fn a_backup_replaces_no_file_and_names_a_folder_that_is_missing() {
    let machine = with_a_game();
    machine.run(&["backup", "copy.db"]).succeeds();
    for target in ["copy.db", "mancala.db"] {
        machine
            .run(&["backup", target])
            .fails_with("already exists");
    }
    machine
        .run(&["backup", "nowhere/copy.db"])
        .fails_with("cannot write the backup");
}

#[test]
fn a_file_that_appears_during_a_backup_is_left_alone() {
    let machine = with_a_game();
    let original = BackupSource::open(&machine.path("mancala.db")).unwrap();
    fs::write(machine.path("copy.db"), "mine").unwrap();
    assert!(matches!(
        original.copy_to(&machine.path("copy.db"), Overwrite::Never),
        Err(StoreError::TargetExists)
    ));
    assert_eq!(fs::read(machine.path("copy.db")).unwrap(), b"mine");
}

#[test]
fn the_next_backup_clears_away_what_an_interrupted_one_left() {
    let machine = with_a_game();
    fs::write(machine.path(".mancala-copy.partial"), "half a database").unwrap();
    machine.run(&["backup", "copy.db"]).succeeds();
    assert!(!machine.path(".mancala-copy.partial").exists());
}

#[test]
fn the_next_start_clears_away_what_an_interrupted_backup_left() {
    let machine = with_a_game();
    fs::write(machine.path(".mancala-copy.partial"), "half a database").unwrap();
    machine.run(&["play"]).succeeds();
    assert!(!machine.path(".mancala-copy.partial").exists());
}

#[cfg(unix)]
#[test]
fn a_new_database_is_private_and_a_backup_has_its_mode() {
    use std::os::unix::fs::PermissionsExt;
    let machine = with_a_game();
    let mode_of = |name| machine.path(name).metadata().unwrap().permissions().mode() & 0o777;
    machine.run(&["backup", "private.db"]).succeeds();
    assert_eq!([mode_of("mancala.db"), mode_of("private.db")], [0o600; 2]);
    fs::set_permissions(machine.path("mancala.db"), PermissionsExt::from_mode(0o640)).unwrap();
    machine.run(&["backup", "shared.db"]).succeeds();
    assert_eq!(mode_of("shared.db"), 0o640);
}

fn with_a_backup() -> Discord {
    let machine = with_a_game();
    machine.run(&["backup", "saved.db"]).succeeds();
    machine
}

#[test]
fn a_restore_is_refused_beside_play_and_web() {
    let machine = with_a_backup();
    for args in [&["play"][..], &["web", "--port", "0", "--no-browser"]] {
        let mut command = machine.command();
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut other = command.args(args).spawn().unwrap();
        let mut output = BufReader::new(other.stdout.take().unwrap());
        output.read_line(&mut String::new()).unwrap();
        let refusal = machine.run(&["restore", "saved.db"]);
        other.kill().unwrap();
        other.wait().unwrap();
        refusal.fails_with("another program has it open");
    }
    machine.run(&["restore", "saved.db"]).succeeds();
}

#[test]
fn a_restore_is_refused_beside_an_sqlite_shell() {
    let machine = with_a_backup();
    let shell = machine.database();
    shell.execute_batch("PRAGMA user_version").unwrap();
    machine
        .run(&["restore", "saved.db"])
        .fails_with("another program has it open");
}

#[test]
fn every_command_is_refused_during_a_restore() {
    let machine = with_a_game();
    let restores_lock = fs::File::create(machine.path("mancala.db.open.lock")).unwrap();
    restores_lock.lock().unwrap();
    for args in COMMANDS.into_iter().chain([&["web", "--no-browser"][..]]) {
        machine.run(args).fails_with("it is being restored");
    }
}

#[test]
fn a_restore_leaves_another_programs_database_in_its_place() {
    let machine = with_a_backup();
    fs::remove_file(machine.path("mancala.db")).unwrap();
    let sql = "CREATE TABLE recipes (name)";
    machine.database().execute_batch(sql).unwrap();
    machine
        .run(&["restore", "saved.db"])
        .fails_with("belongs to another program");
    assert_eq!(machine.count("SELECT count(*) FROM recipes"), 0);
}

#[test]
fn a_restore_replaces_a_newer_database() {
    let machine = with_a_backup();
    let sql = "PRAGMA user_version = 999";
    machine.database().execute_batch(sql).unwrap();
    machine
        .run(&["restore", "saved.db"])
        .prints("erasure is repeated: 0");
}

#[test]
fn a_restore_over_a_lost_or_corrupt_database_says_that_it_knows_of_no_erasure() {
    let machine = with_a_backup();
    let path = machine.path("mancala.db");
    let restore = || {
        machine
            .run(&["restore", "saved.db"])
            .prints("cannot be repeated");
        assert_eq!(machine.count("SELECT count(*) FROM games"), 1);
    };
    fs::remove_file(&path).unwrap();
    restore();
    fs::write(&path, "a shopping list".repeat(50)).unwrap();
    restore();
}

#[test]
fn upkeep_never_makes_a_database_and_wants_a_real_date() {
    let machine = Discord::new();
    for args in &COMMANDS[3..] {
        machine.run(args).fails_with("does not exist");
    }
    for date in ["yesterday", "2026-02-30", "05-12-26", "3/8/2026"] {
        machine.run(&["excuse", date]).fails_with("YYYY-MM-DD");
    }
    assert!(!machine.path("mancala.db").exists());
}
