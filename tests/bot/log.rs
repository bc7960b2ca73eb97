//! The log holds no member's id or name. `kills` searches its own log too, and every test's is
//! searched for ids and tokens.

use serde_json::json;

use crate::support::play::Table;
use crate::support::{Discord, Fault, Member, Seen};

fn logging_everything() -> (Discord, [Member; 2]) {
    let discord = Discord::new().set("RUST_LOG", "trace").start();
    let members = [
        Member::new("Annabel").nicknamed("Bella"),
        Member::new("Boris"),
    ];
    (discord, members)
}

#[test]
fn buttons_that_hold_a_members_id_are_logged_without_it() {
    let (discord, members) = logging_everything();
    let [ann, bo] = &members;
    for _ in 0..6 {
        let mut table = Table::seated(discord.slash(ann, "play"), ann, ann);
        table.sow_several(&discord, 2);
        discord.resign(ann, &table.board);
    }
    let history = discord.slash_with(bo, "history", json!({ "member": ann.user() }));
    let older = history.button("Older ▶").unwrap();
    assert!(older.contains(&ann.id.to_string()));
    discord.fail_next(Seen::is_callback, &[Fault::Refuse(404, 10062)]);
    discord.send_id(bo, &history, older);
    discord.await_log("an answer was not delivered");
    discord.send_id(bo, &history, &format!("retired:{}", ann.id));
    discord.await_log("unreadable");
    discord.assert_log_names_none_of(&members);
}

#[test]
fn challenges_and_bans_are_logged_without_their_members() {
    let (discord, members) = logging_everything();
    let [ann, bo] = &members;
    discord.press(bo, &discord.challenge(ann, bo), "Decline");
    for command in ["admin ban", "admin unban"] {
        discord.slash_with(&Member::admin(), command, json!({ "member": bo.user() }));
    }
    discord.await_log("/mancala-admin unban");
    discord.assert_log_names_none_of(&members);
}

#[test]
fn a_refusal_that_quotes_a_message_is_logged_without_the_quote() {
    let (discord, [ann, _]) = logging_everything();
    let board = discord.slash(&ann, "play");
    board.says("Bella");
    discord.inject_fault(|seen| seen.has_message().then_some(Fault::QuoteRequest));
    discord.send_press(&ann, &board, "C");
    discord.await_log("an answer was not delivered");
    discord.pass(30);
    discord.await_log("a message was not delivered");
    discord.assert_log_names_none_of(&[ann]);
}

#[test]
fn an_unreadable_interaction_is_logged_without_its_values() {
    let (discord, members) = logging_everything();
    let board = discord.slash(&members[0], "play");
    let data = json!({ "custom_id": board.button("C"), "component_type": 2 });
    discord.send_altered(&members[0], 3, data, Some(board.id), |event| {
        event["member"]["deaf"] = event["member"]["nick"].clone();
    });
    discord.await_log("could not read an interaction");
    discord.assert_log_names_none_of(&members);
}
