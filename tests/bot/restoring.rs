//! What a restore must not bring back, and what it says.

use std::fs;

use serde_json::json;

use crate::support::play::Table;
use crate::support::{DAY, Discord, Fault, GUILD, HOUR, Member, Seen};

fn back_up(discord: &Discord) {
    discord.run(&["backup", "copy.db"]).succeeds();
}

/// Kills the bot and restores the backup. Returns what that printed.
fn restore(discord: &mut Discord) -> String {
    discord.kill();
    let ran = discord.run(&["restore", "copy.db"]);
    ran.succeeds();
    ran.out
}

fn erase(discord: &Discord, who: &Member) {
    let question = discord.slash_with(who, "data", json!({ "action": "erase" }));
    discord.press(who, &question, "Yes, erase");
}

fn is_stored(discord: &Discord, who: &Member) -> bool {
    discord.count(&format!(
        "SELECT count(*) FROM players WHERE id = {}",
        who.id
    )) == 1
}

/// Returns a bot in which Annabel has a game.
fn with_annabel() -> (Discord, Member) {
    let (discord, ann) = (Discord::with_bot(), Member::new("Annabel"));
    discord.slash(&ann, "play");
    (discord, ann)
}

fn announce_knockout(discord: &Discord, entrants: &[Member]) {
    let options =
        json!({ "format": "knockout", "pace": "slow", "starts": 1, "name": "Spring Cup" });
    discord.slash_with(&Member::admin(), "admin tournament", options);
    let card = discord.saying("A knockout").pop().unwrap();
    for who in entrants {
        discord.press(who, &card, "Join");
    }
}

fn start_knockout(discord: &Discord, entrants: &[Member]) -> Table {
    discord.pass_and_settle(60);
    let boards = || discord.saying("this is your tournament game");
    discord.eventually("the board", || !boards().is_empty());
    Table::paired(boards().remove(0), entrants)
}

#[test]
fn an_erasure_since_the_backup_is_repeated_and_leaves_no_name_in_the_file() {
    let (mut discord, ann) = with_annabel();
    back_up(&discord);
    erase(&discord, &ann);
    assert!(restore(&mut discord).contains("erasure is repeated: 1"));
    let bytes = fs::read(discord.path("mancala.db")).unwrap();
    assert!(!String::from_utf8_lossy(&bytes).contains("Annabel"));
}

#[test]
fn a_member_who_erased_and_played_again_before_the_backup_is_kept() {
    let (mut discord, ann) = with_annabel();
    erase(&discord, &ann);
    discord.slash(&ann, "play");
    back_up(&discord);
    assert!(restore(&mut discord).contains("erasure is repeated: 0"));
    assert!(is_stored(&discord, &ann));
}

#[test]
fn a_second_erasure_in_the_same_second_is_repeated_too() {
    let (mut discord, ann) = with_annabel();
    erase(&discord, &ann);
    discord.slash(&ann, "play");
    back_up(&discord);
    erase(&discord, &ann);
    restore(&mut discord);
    assert!(!is_stored(&discord, &ann));
}

#[test]
fn an_erasure_that_a_later_copy_has_forgotten_is_not_repeated() {
    let (mut discord, ann) = with_annabel();
    erase(&discord, &ann);
    discord.run(&["backup", "early.db"]).succeeds();
    discord.slash(&ann, "play");
    discord.pass_and_settle(31 * DAY);
    discord.eventually("the erasure to be forgotten", || {
        discord.count("SELECT count(*) FROM erasures") == 0
    });
    back_up(&discord);
    discord.kill();
    discord.run(&["restore", "early.db"]).succeeds();
    restore(&mut discord);
    assert!(is_stored(&discord, &ann));
}

#[test]
fn an_erasure_is_repeated_when_a_copy_of_an_older_format_is_migrated() {
    for format in [1, 6] {
        let mut discord = Discord::new();
        let root = env!("CARGO_MANIFEST_DIR");
        for name in ["mancala.db", "copy.db"] {
            let fixture = format!("{root}/tests/data/formats/{format}-played.db");
            fs::copy(fixture, discord.path(name)).unwrap();
        }
        discord.pass(DAY + 2 * HOUR);
        discord.restart();
        let ann = Member {
            id: 400_000_000_000_000_001,
            ..Member::new("Annabel")
        };
        erase(&discord, &ann);
        // The second restore replaces a database in which the erasure is still pending.
        for _ in 0..2 {
            restore(&mut discord);
        }
        assert_eq!(discord.count("PRAGMA user_version"), format);
        discord.pass(40 * DAY);
        discord.restart();
        assert!(!is_stored(&discord, &ann));
    }
}

#[test]
fn a_repeated_erasure_gives_up_the_members_game_and_tournament() {
    let mut discord = Discord::with_bot();
    let entrants = [Member::new("Ann"), Member::new("Bo")];
    announce_knockout(&discord, &entrants);
    start_knockout(&discord, &entrants);
    back_up(&discord);
    erase(&discord, &entrants[0]);
    restore(&mut discord);
    assert_eq!(
        discord.count("SELECT count(*) FROM games WHERE ended_at IS NULL"),
        0
    );
    assert_eq!(discord.count("SELECT count(*) FROM withdrawals"), 1);
}

#[test]
fn no_sign_in_survives() {
    let mut discord = Discord::new().with_web().start();
    let ann = Member::new("Ann");
    let secret = discord
        .open_board(&ann, &discord.slash(&ann, "play"))
        .secret;
    back_up(&discord);
    restore(&mut discord);
    discord.restart();
    assert_eq!(discord.hello(&secret).receive()["type"], "refused");
}

#[test]
fn it_counts_the_games_that_it_turned_back() {
    let (mut discord, ann) = with_annabel();
    let mut table = discord.start_versus(&ann, &Member::new("Bo"));
    back_up(&discord);
    table.sow_several(&discord, 1);
    for name in ["Cy", "Di"] {
        discord.slash(&Member::new(name), "play");
    }
    let printed = restore(&mut discord);
    for words in ["2026-03-07 12:00 UTC", "gone: 2", "another position: 1"] {
        assert!(printed.contains(words), "{printed}");
    }
}

#[test]
fn it_names_a_tournament_only_if_that_will_run_again() {
    let mut discord = Discord::with_bot();
    let entrants = [Member::new("Ann"), Member::new("Bo")];
    announce_knockout(&discord, &entrants);
    back_up(&discord);
    assert!(!restore(&mut discord).contains("Spring Cup"));

    discord.restart();
    let table = start_knockout(&discord, &entrants);
    discord.resign(&entrants[0], &table.board);
    discord.settle();
    let named = format!("\"Spring Cup\" of 2026-03-07 12:01 UTC in server {GUILD} will run again");
    assert!(restore(&mut discord).contains(&named));
}

#[test]
fn a_board_is_redrawn_before_its_clock_runs() {
    let mut discord = Discord::with_bot();
    let mut table = discord.start_versus(&Member::new("Ann"), &Member::new("Bo"));
    table.sow_several(&discord, 4);
    discord.settle();
    back_up(&discord);
    let (saved, mover) = (table.board.position(), table.mover().clone());
    let waiter = if mover.id == table.purple.id {
        table.navy.clone()
    } else {
        table.purple.clone()
    };
    table.sow_several(&discord, 1);
    restore(&mut discord);
    discord.pass(2 * HOUR);

    // Discord fails to show the restored position for longer than a move may take.
    discord.inject_fault(|seen: &Seen| seen.is_channel_edit().then_some(Fault::Refuse(500, 0)));
    discord.restart();
    discord.pass(11 * 60);
    discord.stop_failing();
    discord.pass(60);
    let board = discord.once(&table.board, |board| board.position() == saved);
    discord.settle();
    // If an edit was refused for good, the board keeps `Claim win` all the time.
    if board.button("Claim win").is_some() {
        discord
            .press(&waiter, &board, "Claim win")
            .says("still has time");
    }
    assert_eq!(discord.count("SELECT count(ended_at) FROM games"), 0);
    discord.pass(10 * 60);
    let board = discord.await_claim_button(&board);
    assert!(discord.press(&waiter, &board, "Claim win").is_over());
}

#[test]
fn the_player_to_move_is_pinged_again() {
    let mut discord = Discord::with_bot();
    let mut table = discord.start_versus(&Member::new("Ann"), &Member::new("Bo"));
    table.sow_several(&discord, 4);
    discord.pass_and_settle(120);
    back_up(&discord);
    let ping = format!("<@{}>, it's your move", table.mover().id);
    assert_eq!(discord.saying(&ping).len(), 1);
    let first = discord.saying(&ping)[0].id;
    table.sow_several(&discord, 1);
    discord.settle();
    restore(&mut discord);
    discord.restart();
    discord.eventually("a new ping", || {
        discord.saying(&ping).iter().any(|ping| ping.id != first)
    });
}

#[test]
fn a_card_that_was_posted_since_the_backup_is_not_posted_again() {
    let (mut discord, admin) = (Discord::with_bot(), Member::admin());
    discord.press(
        &admin,
        &discord.slash(&admin, "admin setup"),
        "Post it here",
    );
    back_up(&discord);
    discord.pass_and_settle(DAY);
    discord.eventually("the next card", || {
        discord.saying("Daily Duel · 8 Mar").len() == 1
    });
    restore(&mut discord);
    // Discord drops a repeated post only for a few minutes.
    let posts = |discord: &Discord| {
        discord.count_requests(|seen| seen.method == "POST" && seen.path.ends_with("/messages"))
    };
    let before = posts(&discord);
    discord.restart();
    discord.pass_and_settle(60);
    assert_eq!(posts(&discord), before);
}

#[test]
fn a_copy_that_is_older_than_the_record_of_erasures_is_named_as_such() {
    let (mut discord, _) = with_annabel();
    back_up(&discord);
    assert!(!restore(&mut discord).contains("may be back"));
    discord.pass(31 * DAY);
    assert!(restore(&mut discord).contains("may be back"));
}
