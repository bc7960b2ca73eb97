//! Starting, watching, backing up and stopping the bot.

use std::net::TcpListener;
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use mancala_bot::rules::Pit;
use serde_json::json;

use crate::support::play::greedy;
use crate::support::{Discord, Fault, Member, Seen, TOKEN};

#[test]
fn a_missing_token_is_explained_before_anything_is_made() {
    let discord = Discord::new().set("DISCORD_TOKEN", "");
    discord.run(&[]).fails_with("mancala play");
    discord.run(&["check"]).fails_with("Reset Token");
    assert!(!discord.path("mancala.db").exists());
}

#[test]
fn a_refused_token_is_explained() {
    let discord = Discord::new().set("DISCORD_TOKEN", &format!("{TOKEN}-expired"));
    for command in ["run", "check"] {
        discord
            .run(&[command])
            .fails_with("Discord refused the token");
    }
}

/// `run` fails the test if the token is printed.
#[test]
fn a_token_in_the_wrong_place_is_never_quoted() {
    let discord = Discord::new();
    discord.run(&[TOKEN]).fails_with("unrecognized subcommand");
    discord
        .set("DAILY_START", TOKEN)
        .run(&["check"])
        .fails_with("DAILY_START must be");
}

#[test]
fn the_token_is_found_in_a_dot_env_as_people_save_it() {
    let discord = Discord::new().set("DISCORD_TOKEN", "");
    let text = format!(
        "\u{feff}# mine\r\nDISCORD_TOKEN = \"Bot {TOKEN}\"\r\nDATABASE_PATH=C:\\Ann Lee\\new.db\r\n"
    );
    for bytes in [
        text.clone().into_bytes(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        fs::write(discord.path(".env"), bytes).unwrap();
        discord
            .run(&["check"])
            .prints("C:\\Ann Lee\\new.db")
            .prints("permissions=");
    }
}

#[test]
fn a_value_that_is_not_utf_8_is_named() {
    let discord = Discord::new();
    fs::write(discord.path(".env"), b"# caf\xe9\nDATABASE_PATH=caf\xe9.db").unwrap();
    discord
        .run(&["check"])
        .fails_with("the value of DATABASE_PATH is not UTF-8");
}

#[test]
fn a_flag_comes_before_a_variable_and_that_before_the_file() {
    let discord = Discord::new().set("DATABASE_PATH", "variable.db");
    fs::write(discord.path(".env"), "DATABASE_PATH=file.db").unwrap();
    discord.run(&["check"]).prints("variable.db");
    discord
        .run(&["check", "--database-path", "flag.db"])
        .prints("flag.db");
}

#[test]
fn a_misspelt_setting_is_named() {
    let discord = Discord::new();
    fs::write(discord.path(".env"), format!("DISCORD_TOKN={TOKEN}")).unwrap();
    discord
        .run(&["check"])
        .fails_with("line 1 of .env sets nothing. Did you mean DISCORD_TOKEN?");
}

#[test]
fn metrics_count_presses_and_health_is_ok() {
    let discord = Discord::new().set("METRICS_ADDR", "127.0.0.1:0").start();
    let ann = Member::new("Ann");
    discord.sow(&ann, &discord.slash(&ann, "play"), Pit::C);
    assert!(discord.get("/healthz").contains(" 200 "));
    assert!(
        discord
            .get("/metrics")
            .contains("mancala_interactions_total{kind=\"press\"} 1")
    );
}

#[test]
fn the_fullest_log_names_each_request_and_no_member() {
    let discord = Discord::new().set("RUST_LOG", "trace").start();
    discord.slash(&Member::new("Annabel"), "play");
    discord.await_log("what=\"/mancala play\"}: answered in");
    assert!(!discord.log().contains("Annabel"));
}

#[cfg(unix)]
#[test]
fn play_goes_on_and_sigterm_works_when_nobody_reads_the_log() {
    let mut discord = Discord::new().set("RUST_LOG", "debug");
    let (_unread, pipe) = io::pipe().unwrap();
    let mut filler = pipe.try_clone().unwrap();
    // This keeps the pipe full, until the test ends and closes it.
    std::thread::spawn(move || io::copy(&mut io::repeat(b'\n'), &mut filler));
    let mut command = discord.command();
    let bot = command
        .stdout(pipe.try_clone().unwrap())
        .stderr(pipe)
        .spawn()
        .unwrap();
    discord.adopt(bot);
    discord.until("the bot to connect", |world| {
        world.gateways.get(&0).map(drop)
    });
    let ann = Member::new("Ann");
    // Each is a line of the log.
    for _ in 0..20 {
        discord.slash(&ann, "stats");
    }
    discord.signal("TERM");
    assert!(discord.exit_status().success());
}

#[cfg(unix)]
#[test]
fn sigterm_finishes_the_work_in_flight() {
    let mut discord = Discord::with_bot();
    let ann = Member::new("Ann");
    let board = discord.slash(&ann, "play");
    discord.fail_next(
        Seen::is_callback,
        &[Fault::Delay(Duration::from_millis(1500))],
    );
    let sent = discord.send_press(&ann, &board, "C");
    discord.await_update();
    discord.signal("TERM");
    discord.await_log("stopping");
    discord.slash(&ann, "menu").privately_says("restarting");

    assert!(discord.exit_status().success() && discord.log().contains("2 commands, 1 presses"));
    let (answer, _) = discord
        .poll(sent)
        .expect("the press was answered before the exit");
    answer.says("Your move again");
    let log_file = fs::read(discord.path("mancala.db-wal")).unwrap_or_default();
    assert!(log_file.is_empty(), "a clean stop leaves one whole file");
}

#[test]
fn a_second_bot_on_the_same_file_is_refused_until_the_first_dies() {
    let mut discord = Discord::with_bot();
    discord
        .run(&[])
        .fails_with("another bot is already running");
    discord.run(&["check"]).succeeds();
    discord.run(&["play"]).succeeds();
    discord.restart();
    assert_eq!(discord.world(|world| world.identifies.len()), 2);
}

#[test]
fn a_backup_of_a_live_database_restores() {
    let mut discord = Discord::with_bot();
    let ann = Member::new("Ann");
    let saved = discord.sow(&ann, &discord.slash(&ann, "play"), Pit::C);
    discord.run(&["backup", "copy.db"]).succeeds();
    let later = discord.sow(&ann, &saved, Pit::F);
    let lost = discord.slash(&ann, "local");

    discord.kill();
    discord
        .run(&["restore", "copy.db"])
        .prints("mancala.db.replaced-1");
    discord.pass(60);
    discord.run(&["check"]).succeeds();
    discord.restart();

    let restored = discord.press(&ann, &later, "Undo");
    assert_eq!(restored.position(), saved.position());
    discord.slash(&ann, "local");
    discord
        .press(&ann, &lost, "A")
        .privately_says("no longer stored");
    discord.play_out(&ann, restored, greedy);
}

#[test]
fn another_programs_settings_in_dot_env_get_a_note_at_most() {
    let discord = Discord::new();
    fs::write(discord.path(".env"), "DISCORD_APP_ID=1\nKEY=\"one\ntwo\"\n").unwrap();
    discord.run(&["check"]).prints("The bot can run");
    discord.run(&["play"]).succeeds();
}

#[test]
fn a_database_path_that_looks_mistaken_is_refused_unless_it_holds_a_database() {
    for (path, cause) in [
        ("mancala.db # the games", "# comment"),
        ("sqlite:mancala.db", "is a URL"),
    ] {
        let discord = Discord::new();
        discord.run(&["play"]).succeeds();
        let discord = discord.set("DATABASE_PATH", path);
        discord.run(&[]).fails_with(cause);
        fs::rename(discord.path("mancala.db"), discord.path(path)).unwrap();
        discord.run(&["check"]).prints(cause);
    }
}

#[test]
fn check_fails_if_the_metrics_port_is_taken_but_not_by_the_bot_itself() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let discord = Discord::new().set("METRICS_ADDR", &listener.local_addr().unwrap().to_string());
    discord
        .run(&["check"])
        .fails_with("could not listen on METRICS_ADDR");
    drop(listener);
    discord.start().run(&["check"]).succeeds();
}

#[test]
fn check_and_the_bot_both_name_a_lock_file_that_cannot_be_written() {
    let discord = Discord::new();
    // Root can write to any file, but not to a folder of that name.
    fs::create_dir(discord.path("mancala.db.lock")).unwrap();
    for command in ["check", "run"] {
        discord
            .run(&[command])
            .fails_with("mancala.db.lock cannot be written");
    }
}

#[test]
fn an_idle_bot_keeps_its_games_without_the_write_ahead_log() {
    let mut discord = Discord::with_bot();
    let ann = Member::new("Ann");
    let board = discord.sow(&ann, &discord.slash(&ann, "play"), Pit::C);
    discord.settle();
    discord.eventually("a checkpoint", || {
        fs::metadata(discord.path("mancala.db-wal")).unwrap().len() == 0
    });
    discord.kill();
    fs::remove_file(discord.path("mancala.db-wal")).unwrap();
    discord.restart();
    discord.sow(&ann, &board, Pit::F);
}

#[cfg(unix)]
#[test]
fn sighup_stops_the_bot_as_sigterm_does() {
    let mut discord = Discord::new();
    discord.spawn_through(&["env", "--default-signal=HUP"]);
    discord.await_bot();
    discord.signal("HUP");
    assert!(discord.exit_status().success() && discord.log().contains("stopped"));
}

#[cfg(unix)]
#[test]
fn sighup_is_ignored_under_nohup() {
    let mut discord = Discord::new();
    discord.spawn_through(&["nohup"]);
    discord.await_bot();
    discord.signal("HUP");
    discord.slash(&Member::new("Ann"), "menu").says("Levels");
}

#[test]
fn every_metric_is_there_from_the_start_and_is_in_the_manual() {
    let metrics = Discord::new()
        .set("METRICS_ADDR", "127.0.0.1:0")
        .start()
        .get("/metrics");
    let manual = include_str!("../../docs/hosting.md");
    let names: Vec<&str> = metrics
        .lines()
        .filter_map(|line| line.strip_prefix("# TYPE mancala_")?.split(' ').next())
        .collect();
    assert_eq!(names.len(), 21);
    for name in names {
        assert!(
            metrics.contains(&format!("\nmancala_{name}")) && manual.contains(&format!("`{name}")),
            "{name}"
        );
    }
}

#[test]
fn help_and_the_privacy_page_show_the_hosts_contact_as_text() {
    let discord = Discord::new()
        .set("CONTACT", "@ann_lee")
        .set("BACKUP_DIR", "backups")
        .start();
    let ann = Member::new("Ann");
    discord.slash(&ann, "help").says("@\u{200b}ann\\_lee");
    discord
        .slash_with(&ann, "help", json!({ "topic": "privacy" }))
        .says("ann\\_lee")
        .says("deleted after seven days");
}

/// Returns the Docker image's entry script, with these programs alone on its path.
#[cfg(unix)]
fn entry_script(discord: &Discord, programs: [(&str, &str); 2]) -> Command {
    use std::os::unix::fs::PermissionsExt;

    for (name, script) in programs {
        fs::write(discord.path(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(discord.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let mut script = Command::new("/bin/sh");
    script
        .arg(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/deploy/docker-entrypoint.sh"
        ))
        .current_dir(discord.folder.path())
        .env_clear()
        .env("PATH", discord.folder.path());
    script
}

#[cfg(unix)]
#[test]
fn the_entry_script_refuses_a_database_that_is_mounted_without_its_folder() {
    let discord = Discord::new();
    fs::write(discord.path("mancala.db"), "").unwrap();
    for (mountpoint, is_refused) in [("[ $2 = mancala.db ]", true), ("exit 32", false)] {
        let programs = [("mancala", "echo ran"), ("mountpoint", mountpoint)];
        let output = entry_script(&discord, programs).output().unwrap();
        let says_why = String::from_utf8_lossy(&output.stderr).contains("Mount its folder");
        assert_eq!(
            [output.stdout.is_empty(), !output.status.success(), says_why],
            [is_refused; 3]
        );
    }
}

#[cfg(unix)]
#[test]
fn the_entry_script_pauses_after_a_failed_run_whatever_its_flags() {
    let discord = Discord::new();
    let programs = [("mancala", "exit 3"), ("sleep", "echo paused for $1")];
    for (args, pauses) in [
        ("", true),
        ("run", true),
        ("--rust-log debug", true),
        ("--contact check run", true),
        ("--rust-log=debug check", false),
        ("backup run", false),
        ("--version", false),
    ] {
        let mut script = entry_script(&discord, programs);
        let output = script.args(args.split_whitespace()).output().unwrap();
        assert_eq!(
            (output.stdout == b"paused for 120\n", output.status.code()),
            (pauses, Some(3)),
            "{args}"
        );
    }
}
