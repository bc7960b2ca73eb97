//! Export and erasure.

use std::io::Read;

use mancala_bot::rules::{Pit, Side, Stones};
use mancala_bot::unstable::app::{Admin, Caller, Export, GameList, Page, PuzzleChoice, Request};
use mancala_bot::unstable::game::tournament::Format;
use mancala_bot::unstable::game::{Ending, Mode, Seat};
use serde_json::{Value, json};

use crate::chat::{Chat, Member, Table, admin, member, plan};
use crate::page;
use crate::players::{DAY, HOUR, march, winning};

fn annabel() -> Caller {
    member("Annabel").nicknamed("Annabel at work")
}

fn export(chat: &Chat, who: &Caller) -> Value {
    let answer = chat.send(who, Request::Export);
    assert!(answer.private);
    serde_json::from_slice(&answer.screen.download.unwrap().bytes).unwrap()
}

/// Returns the tables in which any column holds this member's id.
fn tables_holding(chat: &Chat, who: &Caller) -> Vec<String> {
    let sql = "SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table' ORDER BY 1";
    let database = chat.database();
    let mut statement = database.prepare(sql).unwrap();
    let mut tables = Vec::new();
    for row in statement
        .query_map([], |row| <(String, String)>::try_from(row))
        .unwrap()
    {
        let (table, column) = row.unwrap();
        if chat.count(&format!(
            "SELECT count(*) FROM {table} WHERE instr({column}, '{}')",
            who.player
        )) > 0
        {
            tables.push(table);
        }
    }
    tables.dedup();
    tables
}

/// Leaves something of Annabel's in every table that can hold it, and a game open between her and
/// Bo.
fn live_a_full_life(chat: &Chat) -> Table {
    let (ann, bo) = (annabel(), member("Bo"));
    chat.send(
        &admin().in_other_server(),
        Request::Admin(Admin::Hide {
            member: ann.person(),
            reason: None,
        }),
    );
    let won = chat.play_out(&ann, chat.play_with(&ann, None, Stones::Three), winning);
    chat.press(&ann, &chat.press(&ann, &won, "Review"), "Step through");
    crate::puzzles::solve(
        chat,
        &ann,
        chat.send(&ann, Request::OpenPuzzle(PuzzleChoice::default())),
    );
    chat.sow(&ann, &chat.local(&ann), Pit::C);
    chat.open_and_win_duel(&ann);
    chat.execute(&format!(
        "INSERT INTO spared_dates VALUES ({}, '2026-03-01')",
        ann.player
    ));
    chat.beat(&ann, &bo);
    chat.announce(plan(Format::Arena), std::slice::from_ref(&ann));
    chat.send(
        &admin().in_other_server(),
        Request::Admin(Admin::Ban {
            member: ann.person(),
            refund: false,
            reason: None,
        }),
    );
    chat.execute(&format!(
        "INSERT INTO champions VALUES (200, {}, 9)",
        ann.player
    ));
    let mut open = chat.start_versus(&bo, &ann);
    open.sow_several(chat, 2);
    open
}

#[test]
fn the_export_covers_every_table_that_knows_the_member() {
    let chat = Chat::new();
    live_a_full_life(&chat);
    let exported = export(&chat, &annabel());
    let tables = tables_holding(&chat, &annabel());
    assert!(tables.len() >= 10, "{tables:?}");
    for table in tables {
        assert!(
            exported[&table]
                .to_string()
                .contains(&format!("\"{}\"", annabel().player)),
            "{table} is missing"
        );
    }
    assert_eq!(exported["games"].as_array().unwrap().len(), 5);
    assert_eq!(exported["reviews"].as_array().unwrap().len(), 1);
    assert_eq!(exported["review_steps"].as_array().unwrap().len(), 1);
}

#[test]
fn a_strangers_export_is_empty() {
    assert_eq!(
        export(&Chat::new(), &member("Stranger"))["players"],
        json!([])
    );
}

#[test]
fn an_export_of_100_000_games_is_compressed_to_a_file_that_discord_takes() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.play_out(&ann, chat.play_with(&ann, None, Stones::Three), winning);
    chat.execute(
        "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 99999)
         INSERT INTO games (id, kind, stones, seed, purple, started_at, moves, revision, undone, ending, ended_at,
                            channel, message, copy, private, reachable)
         SELECT n, kind, stones, n, purple, n, moves, revision, 0, ending, n, channel, abs(random()), 0, 0, 1
         FROM numbers, games",
    );
    let Export::Gzipped(bytes) = page!(Export, chat.send(&ann, Request::Export)) else {
        panic!("expected gzip")
    };
    assert!(bytes.len() < 10 << 20);
    let mut text = String::new();
    flate2::read::GzDecoder::new(&bytes[..])
        .read_to_string(&mut text)
        .unwrap();
    assert_eq!(text.matches("\"moves\"").count(), 100_000);
}

#[test]
fn keep_my_data_erases_nothing() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.play(&ann);
    let before = export(&chat, &ann);
    assert!(matches!(
        chat.press(&ann, &chat.send(&ann, Request::AskToErase), "Keep my data")
            .page,
        Page::DataKept
    ));
    assert_eq!(export(&chat, &ann), before);
}

#[test]
fn erasing_keeps_only_what_its_question_lists_and_leaves_no_name_in_the_files() {
    let chat = Chat::new();
    live_a_full_life(&chat);
    chat.erase(&annabel());
    assert_eq!(
        tables_holding(&chat, &annabel()),
        [
            "banned_members",
            "champions",
            "erasures",
            "hidden_members",
            "rated_meetings",
            "spent_tries"
        ]
    );
    assert!(!files_hold(&chat, "Annabel"));
}

fn files_hold(chat: &Chat, name: &str) -> bool {
    ["mancala.db", "mancala.db-wal"].into_iter().any(|file| {
        let bytes = std::fs::read(chat.path(file)).unwrap();
        bytes
            .windows(name.len())
            .any(|window| window == name.as_bytes())
    })
}

#[test]
fn a_name_erased_during_a_backup_leaves_the_files_once_it_ends() {
    let chat = Chat::new();
    chat.play(&annabel());
    let backup = chat.database();
    backup
        .execute_batch("BEGIN; SELECT count(*) FROM players")
        .unwrap();
    chat.erase(&annabel());
    backup.execute_batch("COMMIT").unwrap();
    chat.settle();
    assert!(!files_hold(&chat, "Annabel"));
}

#[test]
fn erasing_leaves_opponents_whole() {
    let chat = Chat::new();
    let bo = member("Bo");
    let open = live_a_full_life(&chat);
    let side = open.board.game().side_of(annabel().player).unwrap();
    chat.erase(&annabel());
    chat.settle();
    let end = chat.current(&open.board);
    assert_eq!(end.game().seats[side], Seat::Erased);
    assert_eq!(end.says("A former player resigned").button("Rematch"), None);
    assert_eq!(chat.membership(&bo).tally.games(), 2);
    assert_eq!(chat.membership(&bo).rating.rating.round(), 1283.0);
    assert_eq!(
        chat.app
            .suggest_games(&bo, GameList::Finished)
            .unwrap()
            .len(),
        2
    );
}

#[test]
fn erasing_gives_no_second_try_and_the_marker_goes_when_the_date_has_closed() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.open_and_win_duel(&ann);
    chat.erase(&ann);
    assert_eq!(chat.daily(&ann).game().mode, Mode::Practice(march(7)));
    chat.wait(25 * HOUR - 1);
    assert_eq!(chat.count("SELECT count(*) FROM spent_tries"), 1);
    chat.wait(1);
    assert_eq!(chat.count("SELECT count(*) FROM spent_tries"), 0);
}

#[test]
fn erasing_while_sage_thinks_leaves_a_board_that_shows_the_end() {
    let chat = Chat::new();
    let ann = member("Ann");
    let (caller, request) = chat.pressing(&ann, &chat.face_sage(&ann), "A");
    let thinking = chat.app.handle(&caller, &request).unwrap();
    chat.erase(&ann);
    assert_eq!(
        chat.show(&caller, thinking).game().ending,
        Some(Ending::Resigned(Side::Purple))
    );
    chat.wait(HOUR);
    assert_eq!(chat.count("SELECT count(*) FROM games"), 0);
}

#[test]
fn who_met_whom_is_forgotten_after_30_days() {
    let chat = Chat::new();
    chat.beat(&annabel(), &member("Bo"));
    chat.erase(&annabel());
    chat.wait(30 * DAY + 1);
    assert_eq!(tables_holding(&chat, &annabel()), [""; 0]);
}
