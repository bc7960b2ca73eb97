//! What a release leaves behind: its database, its messages and its commands.
//!
//! `tests/data/formats/N-played.db` was written by the release of format N, which was then killed
//! in mid-game. The JSON file holds the messages that it left standing, its commands, its
//! answers to [`ask_everything`], and from format 12 the secret of a page that was signed in.

use std::fs;
use std::path::{Path, PathBuf};

use mancala_bot::rules::{Pit, Position, Rules, Stones};
use mancala_bot::unstable::store::file::{self, FORMAT};
use serde_json::{Value, json};

use crate::registration::command_outline;
use crate::support::play::{Table, greedy, leftmost, march, winning};
use crate::support::{
    CHANNEL, DAY, Discord, Fault, HOUR, Member, Message, NOON, Role, reserve_ids_up_to,
};

const RELEASED_FORMATS: [u32; 3] = [1, 6, 12];
/// The first release had no tournaments, roles, coach, puzzles or lessons.
const FORMATS_WITH_TOURNAMENTS: [u32; 2] = [6, 12];

const CHAMPION: Role = Role {
    id: 500_000_000_000_000_009,
    position: 1,
    permissions: 0,
};

fn fixture(format: u32, extension: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("tests/data/formats/{format}-played.{extension}"))
}

fn member(number: u64, name: &str) -> Member {
    Member {
        id: 400_000_000_000_000_000 + number,
        ..Member::new(name)
    }
}

fn members() -> [Member; 3] {
    [member(1, "Annabel"), member(2, "Bo"), member(3, "Cy")]
}

/// The players of the games that [`leave_a_match_and_other_setups`] leaves.
fn later_members() -> [Member; 2] {
    [member(4, "Di"), member(5, "Ed")]
}

/// Returns a bot that has not been started, on what this release left.
fn left_by(format: u32) -> (Discord, Value) {
    let discord = Discord::new();
    fs::copy(fixture(format, "db"), discord.path("mancala.db")).unwrap();
    let left: Value = serde_json::from_slice(&fs::read(fixture(format, "json")).unwrap()).unwrap();
    discord.set_clock(left["now"].as_i64().unwrap());
    for name in left["messages"].as_object().unwrap().keys() {
        let message = message(&left, name);
        reserve_ids_up_to(message.id);
        discord.world(|world| world.messages.insert(message.id, message));
    }
    (discord, left)
}

fn message(left: &Value, name: &str) -> Message {
    let saved = &left["messages"][name];
    Message {
        id: saved["id"].as_u64().unwrap(),
        channel: saved["channel"].as_u64().unwrap_or(CHANNEL),
        private: saved["private"] == true,
        rows: saved["rows"].as_array().unwrap().clone(),
        ..Message::default()
    }
}

/// Presses the last pit that an old board offers, which must be taken as a move.
#[track_caller]
fn sow_on(discord: &Discord, who: &Member, old: &Message) -> Message {
    let mut pits = Pit::ALL.iter().map(Pit::to_string);
    let pit = pits.rfind(|pit| old.button(pit).is_some()).unwrap();
    let revisions = || discord.count("SELECT sum(revision) FROM games");
    let before = revisions();
    discord.press(who, old, &pit);
    assert!(revisions() > before, "{pit} was not sown");
    discord.once(old, |board| !board.files.is_empty() && !board.is_thinking())
}

fn first_review(discord: &Discord, who: &Member) -> Message {
    let games = discord.suggestions(who, "review", json!({ "game": "Seedling" }));
    discord.slash_with(
        who,
        "review",
        json!({ "game": games.last().unwrap()["value"] }),
    )
}

/// Asks for stats, leaderboards, reviews and exports, none of which changes anything.
fn ask_everything(discord: &Discord) -> Value {
    let [ann, bo, _] = members();
    let mut texts = vec![
        discord.slash(&ann, "stats").text,
        discord.slash(&bo, "stats").text,
    ];
    for view in ["today", "yesterday", "streaks", "ladder", "rating"] {
        texts.push(discord.leaderboard(&ann, view).text);
    }
    texts.push(first_review(discord, &ann).text);
    let exports = [&ann, &bo].map(|who| {
        let answer = discord.slash_with(who, "data", json!({ "action": "export" }));
        serde_json::from_slice::<Value>(&answer.files[0].bytes).unwrap()
    });
    json!({ "texts": texts, "exports": exports })
}

/// Rewords a release's answer where the wording has changed and the facts have not.
fn in_todays_words(text: &str, format: u32) -> String {
    let mut text = text.replace("**The ladder**", "**Levels**");
    for (number, place) in [(1, "1st"), (2, "2nd"), (3, "3rd"), (4, "4th")] {
        text = text.replace(&format!("\n{place} **"), &format!("\n{number}\\. **"));
    }
    // A rating that has yet to settle has no medal now, and its tally leaves out Bo's unrated win.
    if format < 12 && text.contains("still settling") {
        text = text.replace("1338? (1–1–0)", "1338? (0–1–0)");
        for (medal, number) in [("🥇", 1), ("🥈", 2), ("🥉", 3)] {
            text = text.replace(medal, &format!("{number}\\."));
        }
    }
    // A reader who is in the table finds their score there, so their place no longer repeats it.
    if let Some((before, after)) = text.split_once(" players · ") {
        let (_, later_lines) = after.split_once('\n').unwrap_or_default();
        text = format!("{before} players\n{later_lines}");
    }
    // Nobody is ranked among one, and stats have only what was played.
    if !text.contains("\n🥈") && !text.contains("\n2") && !text.contains("\n3") {
        text = text.replace("🥇 ", "").replace("1\\. ", "");
    }
    let dropped = [
        "is 1st of 1 player",
        "Stats for",
        "not played yet",
        "none yet",
        "**Levels**",
        "**Daily Duel**",
        "Best streak: 0",
    ];
    let lines = text
        .lines()
        .filter(|line| !line.is_empty() && !dropped.iter().any(|words| line.contains(words)));
    Vec::from_iter(lines).join("\n")
}

/// Asserts that all of `then` is in `now`. Later releases may add lines, fields and tables.
#[track_caller]
fn assert_keeps(now: &Value, then: &Value, path: &str) {
    match then {
        Value::Object(fields) => {
            for (name, field) in fields {
                assert_keeps(&now[name], field, &format!("{path}.{name}"));
            }
        }
        Value::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()), "{path}");
            for (index, item) in items.iter().enumerate() {
                assert_keeps(&now[index], item, &format!("{path}[{index}]"));
            }
        }
        Value::String(text) => {
            let lines: Vec<&str> = now.as_str().unwrap_or_default().lines().collect();
            assert!(
                text.lines().all(|line| lines
                    .iter()
                    .any(|kept| kept == &line || kept.starts_with(&format!("{line} ⭐")))),
                "{path}: {now} has lost part of {then}"
            );
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

#[test]
fn stats_leaderboards_reviews_and_exports_are_the_same_after_an_upgrade() {
    for format in RELEASED_FORMATS {
        let (discord, mut left) = left_by(format);
        let texts = left["answers"]["texts"].as_array_mut().unwrap();
        for text in texts.iter_mut() {
            *text = in_todays_words(text.as_str().unwrap(), format).into();
        }
        // Of a review, only the result is worded as it was. Its values are compared in the exports.
        let review = texts.last_mut().unwrap();
        let result = review.as_str().unwrap().lines().nth(1).unwrap();
        *review = result.replace("Annabel wins", "You win").into();
        assert_keeps(&ask_everything(&discord.start()), &left["answers"], "");
    }
}

#[test]
fn the_slip_that_the_release_found_is_still_told_at_its_move() {
    let discord = left_by(1).0.start();
    let [ann, ..] = members();
    let mut step = discord.press(&ann, &first_review(&discord, &ann), "Step through");
    for _ in 1..5 {
        step = discord.press(&ann, &step, "Next ▶");
    }
    step.says("Seedling sowed E")
        .says("C ends 17–19; E ends 13–23.");
}

#[test]
fn every_released_command_option_and_choice_is_still_there() {
    let outline = command_outline(&Discord::with_bot());
    for format in RELEASED_FORMATS {
        for line in left_by(format).1["commands"].as_array().unwrap() {
            assert!(outline.iter().any(|kept| kept == line), "{line}");
        }
    }
}

#[test]
fn the_releases_messages_play_on() {
    for format in RELEASED_FORMATS {
        let (discord, left) = left_by(format);
        let discord = discord.start();
        let [ann, bo, cy] = members();
        for (name, who) in [
            ("ladder", &ann),
            ("local", &ann),
            ("practice", &ann),
            ("duel", &bo),
        ] {
            let board = sow_on(&discord, who, &message(&left, name));
            discord.play_out(who, board, greedy);
        }
        discord
            .press(&cy, &message(&left, "challenge"), "Accept")
            .position();

        let old = message(&left, "versus");
        let mut table = Table::seated(discord.press(&bo, &old, "Resign"), &ann, &bo);
        table.board = discord.press(&bo, &table.board, "Keep playing");
        table.sow_several(&discord, 8);
        table.board = discord.slash(&bo, "board");
        discord.resign(&bo, &table.board).says("Rating: ");
    }
}

#[test]
fn format_12s_avalanche_and_fair_games_play_on() {
    let (discord, left) = left_by(12);
    let (discord, [di, ed]) = (discord.start(), later_members());
    for (name, who, rules) in [
        ("avalanche", &di, Rules::Avalanche),
        ("fair", &ed, Rules::Kalah),
    ] {
        let board = sow_on(&discord, who, &message(&left, name));
        assert_eq!(board.position().rules(), rules);
        discord.play_out(who, board, greedy);
    }
}

#[test]
fn format_12s_match_plays_on_with_its_score() {
    let (discord, left) = left_by(12);
    let (discord, [di, ed]) = (discord.start(), later_members());
    let old = message(&left, "match");
    let mut table = Table::seated(discord.press(&ed, &old, "Resign"), &di, &ed);
    table.board = discord.press(&ed, &table.board, "Keep playing");
    table.sow_several(&discord, 8);
    let end = discord.resign(&ed, &table.board);
    assert!(
        end.text.contains("2–0") || end.text.contains("0–2"),
        "{end:?}"
    );
}

#[test]
fn format_12s_sign_in_is_kept() {
    let (discord, left) = left_by(12);
    let discord = discord.with_web().start();
    let mut page = discord.sign_in(left["page_secret"].as_str().unwrap());
    let game = page.screen["body"]["games"][0]["button"]["action"].clone();
    page.open(game.as_str().unwrap());
    page.receive();
    let before = page.holes();
    page.sow_first();
    assert_ne!(page.holes(), before);
}

#[test]
fn every_stored_game_is_kept_and_replays_after_an_upgrade() {
    for format in RELEASED_FORMATS {
        let (discord, _) = left_by(format);
        let count = |discord: &Discord| {
            ["count(*)", "count(ending)", "sum(length(moves))"]
                .map(|total| discord.count(&format!("SELECT {total} FROM games")))
        };
        let before = count(&discord);
        let discord = discord.start();
        assert_eq!(count(&discord), before);
        discord.run(&["check"]).succeeds();
    }
}

#[test]
fn a_message_that_the_release_owed_is_sent() {
    let (discord, _) = left_by(1);
    let sql = "INSERT INTO chores (task, attempts, due_at)
               SELECT json_object('ping', json_object('game', id, 'revision', revision)), 0, 0
               FROM games WHERE kind = 'versus' AND ending IS NULL";
    discord.database().execute_batch(sql).unwrap();
    let discord = discord.start();
    discord.settle();
    assert_eq!(discord.saying("it's your move").len(), 1);
}

#[test]
fn the_pings_and_the_role_that_a_release_owed_are_delivered() {
    for format in FORMATS_WITH_TOURNAMENTS {
        let (discord, _) = left_by(format);
        discord.world(|world| world.roles.push(CHAMPION));
        let discord = discord.start();
        discord.settle();
        assert_eq!(discord.saying("it's your move").len(), 1);
        let given = discord.world(|world| Vec::from_iter(world.roles_given.clone()));
        assert_eq!(given, [(members()[1].id, CHAMPION.id)]);
    }
}

#[test]
fn a_releases_coach_game_puzzle_and_lesson_play_on() {
    for format in FORMATS_WITH_TOURNAMENTS {
        let (discord, left) = left_by(format);
        let (discord, [ann, _, cy]) = (discord.start(), members());
        discord
            .press(&ann, &message(&left, "coach"), "C")
            .says("free turn");
        discord
            .press(&ann, &message(&left, "puzzle"), "Hint")
            .says("💡");
        discord
            .press(&cy, &message(&left, "lesson"), "F")
            .says("✅");
    }
}

#[test]
fn a_releases_running_tournament_reaches_its_podium() {
    for format in FORMATS_WITH_TOURNAMENTS {
        let (discord, left) = left_by(format);
        let (discord, [_, bo, cy]) = (discord.start(), members());
        let question = discord.press(&bo, &message(&left, "knockout"), "Resign");
        let board = discord.press(&bo, &question, "Keep playing");
        let bo_is_purple = board.text.contains("● **Bo**");
        let (purple, navy) = if bo_is_purple {
            (bo.clone(), cy)
        } else {
            (cy, bo.clone())
        };
        let mut table = Table {
            purple,
            navy,
            board,
        };
        table.sow_several(&discord, 4);
        discord.resign(&bo, &table.board);
        discord.eventually("the podium", || !discord.saying("Champion: Cy").is_empty());
    }
}

#[test]
fn the_old_file_is_kept_and_the_host_is_told() {
    let discord = left_by(1).0.start();
    discord.await_log("is kept as mancala.db.format-1");
    assert_eq!(
        file::format(&discord.path("mancala.db.format-1")).unwrap(),
        1
    );
    assert_eq!(file::format(&discord.path("mancala.db")).unwrap(), FORMAT);
}

#[test]
fn the_first_releases_smaller_database_opens_too() {
    let discord = Discord::new();
    fs::copy(
        fixture(1, "db").with_file_name("1.db"),
        discord.path("mancala.db"),
    )
    .unwrap();
    discord
        .start()
        .slash(&members()[0], "stats")
        .says("(3 stones): 1 won")
        .says("Streak: 1 ·")
        .says("Rating: 1662");
}

/// Adds rows that the migration must rewrite. Returns the number of games.
fn swell(discord: &Discord, format: u32, rows: u32) -> i64 {
    let numbers = format!(
        "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {rows})"
    );
    let insert = if format == 1 {
        "INSERT INTO games (id, kind, level, stones, seed, purple, started_at, moves, ending, ended_at)
         SELECT n, kind, level, stones, n, n, n, moves, ending, n
         FROM numbers, (SELECT * FROM games WHERE kind = 'ladder' AND ending IS NOT NULL LIMIT 1)"
    } else {
        // Format 7 rewrites each step that holds an estimate.
        "INSERT INTO review_steps (game, step, worths, line) SELECT game, 100 + n, '[[\"A\",0,false]]' || hex(zeroblob(100)), ''
         FROM numbers, reviews"
    };
    discord
        .database()
        .execute_batch(&format!("{numbers} {insert}"))
        .unwrap();
    discord.count("SELECT count(*) FROM games")
}

#[track_caller]
fn assert_whole_and_then_upgraded(mut discord: Discord, format: u32, games: i64) {
    assert_eq!(file::format(&discord.path("mancala.db")).unwrap(), format);
    assert_eq!(discord.count("SELECT count(*) FROM games"), games);
    discord.restart();
    assert_eq!(discord.count("SELECT count(*) FROM games"), games);
    assert_eq!(discord.count("SELECT count(*) FROM reviews"), 1);
}

#[test]
#[ignore = "slow: the migration must last long enough to be caught"]
fn a_migration_that_is_killed_leaves_the_old_database_whole() {
    // Every migration is in the one transaction, and these two have the most to do.
    for format in [1, 6] {
        let (mut discord, _) = left_by(format);
        let games = swell(&discord, format, 100_000);
        discord.spawn(discord.command());
        discord.eventually("the migration to be writing", || {
            fs::metadata(discord.path("mancala.db-wal")).is_ok_and(|log| log.len() > 0)
        });
        discord.kill();
        assert_whole_and_then_upgraded(discord, format, games);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_migration_that_meets_a_full_disk_leaves_the_old_database_whole() {
    // Too small for the copy, and then just large enough for it.
    let cases = [(1, 50), (1, 101), (6, 50), (12, 50)];
    for (format, percent) in cases.into_iter().filter(|&(format, _)| format < FORMAT) {
        let (mut discord, _) = left_by(format);
        let games = swell(&discord, format, 10_000);
        let size = fs::metadata(discord.path("mancala.db")).unwrap().len();
        discord.spawn_with_file_limit(&(size * percent / 100).to_string());
        assert!(
            !discord.exit_status().success() && discord.log().contains("disk is full"),
            "{}",
            discord.log()
        );
        assert_whole_and_then_upgraded(discord, format, games);
    }
}

#[test]
fn check_names_a_game_that_does_not_replay_before_and_after_the_upgrade() {
    let (mut discord, _) = left_by(1);
    let id = discord.count("SELECT min(id) FROM games");
    discord
        .database()
        .execute("UPDATE games SET moves = 'DDDDDDDD' WHERE id = ?", [id])
        .unwrap();
    discord
        .run(&["check"])
        .fails_with(&format!("game {id} is damaged"));
    discord.restart();
    discord
        .run(&["check"])
        .fails_with(&format!("game {id} is damaged"));
}

const LONG_LIMIT: Fault = Fault::Limit {
    seconds: 3000.0,
    global: false,
};

/// Ends one knockout while its champion's role is rate limited, and starts another between the same
/// two. Returns that one's board.
fn leave_a_role_owed_and_a_knockout_running(discord: &Discord) -> Message {
    let ([_, bo, cy], admin) = (members(), Member::admin());
    discord.world(|world| world.roles.push(CHAMPION));
    discord.slash_with(
        &admin,
        "admin setup",
        json!({ "champion-role": CHAMPION.wire() }),
    );
    discord.inject_fault(|seen| seen.path.contains("/roles/").then_some(LONG_LIMIT));
    let start_knockout = || {
        let boards = || discord.saying("this is your tournament game");
        let options = json!({ "format": "knockout", "pace": "slow", "starts": 1 });
        discord.slash_with(&admin, "admin tournament", options);
        let card = discord.saying("A knockout").pop().unwrap();
        for who in [&bo, &cy] {
            discord.press(who, &card, "Join");
        }
        discord.pass(60);
        discord.eventually("the board", || boards().len() == 1);
        boards().remove(0)
    };
    let first = start_knockout();
    // Only someone who has turned up can be champion.
    discord.press(&bo, &first, "Menu");
    discord.resign(&cy, &first);
    discord.eventually("the podium", || !discord.saying("Champion: ").is_empty());
    start_knockout()
}

/// Finishes and leaves open a game of Avalanche, one from a fair start and one of a match, and
/// finishes one with the coach. Returns the open boards.
fn leave_a_match_and_other_setups(discord: &Discord) -> [(&'static str, Message); 3] {
    let [di, ed] = later_members();
    let finish_one_and_open_another = |who, options: Value| {
        discord.play_out(
            who,
            discord.slash_with(who, "play", options.clone()),
            greedy,
        );
        let board = discord.slash_with(who, "play", options);
        discord.sow(who, &board, leftmost(&board.position()))
    };
    let avalanche = finish_one_and_open_another(&di, json!({ "rules": "Avalanche" }));
    let fair = finish_one_and_open_another(&ed, json!({ "start": "fair" }));

    let options = json!({ "strength": 2, "first": "me", "start": "classic" });
    let coached = discord.sow(&di, &discord.slash_with(&di, "coach", options), Pit::C);
    discord.resign(&di, &coached);

    let mut first = discord.start_versus(&di, &ed);
    first.sow_several(discord, 10);
    let asked = discord.press(&di, &discord.resign(&ed, &first.board), "Rematch");
    let mut second = Table::seated(discord.press(&ed, &asked, "Rematch"), &di, &ed);
    second.sow_several(discord, 2);
    [
        ("avalanche", avalanche),
        ("fair", fair),
        ("match", second.board),
    ]
}

#[test]
#[ignore = "run once for each release, with RELEASE set to its binary, and commit the files"]
fn write_fixture() {
    let mut discord = Discord::new().with_web();
    discord.program = Some(std::env::var("RELEASE").unwrap().into());
    discord.restart();
    let [ann, bo, cy] = members();
    let admin = Member::admin();
    discord.slash_with(&admin, "admin setup", json!({ "timezone": "Europe/Paris" }));
    discord.slash_with(
        &admin.in_other_server(),
        "admin hide",
        json!({ "member": ann.user() }),
    );
    discord.run(&["excuse", "2026-03-01"]).succeeds();

    let won = discord.play_out(
        &ann,
        discord.slash_with(&ann, "play", json!({ "stones": "3" })),
        winning,
    );
    discord.once(&discord.press(&ann, &won, "Review"), |review| {
        !review.files.is_empty()
    });
    discord.pass(60);
    discord.play_out(&ann, discord.slash(&ann, "play"), winning);
    discord.play_out(&ann, discord.slash(&ann, "local"), greedy);
    let duel = discord.open_and_win_duel(&ann, march(7));
    discord.play_out(&ann, discord.press(&ann, &duel, "Practice"), greedy);
    let mut finished = discord.start_versus(&ann, &bo);
    finished.sow_several(&discord, 10);
    discord.resign(&bo, &finished.board);

    discord.set_clock(NOON + DAY + HOUR);
    let duel = discord.open_and_win_duel(&ann, march(8));
    let others = leave_a_match_and_other_setups(&discord);
    let page = discord.open_board(&later_members()[0], &others[0].1);
    let knockout = leave_a_role_owed_and_a_knockout_running(&discord);
    let mut table = discord.start_versus(&bo, &ann);
    table.sow_several(&discord, 2);
    // The turn ping comes due, and stays owed.
    discord.inject_fault(|seen| {
        (seen.is_channel_post() || seen.path.contains("/roles/")).then_some(LONG_LIMIT)
    });
    discord.pass(60);
    discord.eventually("the ping to be owed", || {
        discord.count("SELECT count(*) FROM outbox WHERE job LIKE '%ping%'") > 0
    });
    let standing = [
        ("knockout", knockout),
        (
            "coach",
            discord.slash_with(
                &ann,
                "coach",
                json!({ "strength": 2, "first": "me", "start": "classic" }),
            ),
        ),
        ("puzzle", discord.slash(&ann, "puzzle")),
        ("lesson", discord.slash(&cy, "learn")),
        (
            "ladder",
            discord.sow(&ann, &discord.slash(&ann, "play"), Pit::C),
        ),
        (
            "local",
            discord.sow(&ann, &discord.slash(&ann, "local"), Pit::C),
        ),
        (
            "practice",
            sow_on(&discord, &ann, &discord.press(&ann, &duel, "Practice")),
        ),
        ("duel", sow_on(&discord, &bo, &discord.slash(&bo, "daily"))),
        ("challenge", discord.challenge(&ann, &cy)),
        ("versus", table.board),
    ];

    let mut left = json!({
        "now": discord.world(|world| world.now),
        "commands": command_outline(&discord),
        "answers": ask_everything(&discord),
        "page_secret": page.secret,
    });
    for (name, message) in standing.into_iter().chain(others) {
        left["messages"][name] = json!({ "id": message.id, "channel": message.channel, "private": message.private, "rows": message.rows });
    }
    discord.kill();
    let format = file::format(&discord.path("mancala.db")).unwrap();
    discord
        .run(&["backup", fixture(format, "db").to_str().unwrap()])
        .succeeds();
    fs::write(fixture(format, "json"), format!("{left:#}\n")).unwrap();
}

#[test]
fn an_upgraded_databases_next_duel_starts_as_a_new_ones_does() {
    let duel = |discord: Discord| {
        discord.set_clock(NOON + 3 * DAY);
        discord
            .start()
            .slash(&Member::new("Di"), "daily")
            .position()
    };
    let fair = duel(Discord::new());
    assert_ne!(fair, Position::opening(Stones::Four));
    for format in RELEASED_FORMATS {
        assert_eq!(duel(left_by(format).0), fair);
    }
}

#[test]
fn the_releases_duels_are_in_the_months_table_and_its_rated_games_can_be_refunded() {
    let discord = left_by(1).0.start();
    let [ann, ..] = members();
    discord.leaderboard(&ann, "month").says("in 2 duels");
    discord
        .slash_with(
            &Member::admin(),
            "admin ban",
            json!({ "member": ann.user(), "refund": true }),
        )
        .says("162 in all");
}
