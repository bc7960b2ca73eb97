//! How Discord's payloads become requests.

use serde_json::{Value, json};

use crate::support::{CHANNEL, Discord, Fault, GUILD, Member};

const SEND_MESSAGES: u64 = 1 << 11;
const EMBED_LINKS: u64 = 1 << 14;
const ATTACH_FILES: u64 = 1 << 15;
const SEND_IN_THREADS: u64 = 1 << 38;

#[test]
fn each_choice_of_a_topic_opens_that_topic() {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    for (topic, title) in [
        ("controls", "Controls"),
        ("tips", "Tips"),
        ("faq", "Questions"),
        ("privacy", "Privacy"),
    ] {
        let help = discord.slash_with(&ann, "help", json!({ "topic": topic }));
        assert!(
            !help
                .privately_says(&format!("**{title}**"))
                .text
                .ends_with('…'),
            "{topic} was cut short"
        );
    }
    assert_eq!(discord.slash(&ann, "help").files.len(), 1);
}

#[test]
fn settings_and_export_take_their_options() {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    discord
        .slash_with(
            &ann,
            "settings",
            json!({ "text-board": true, "sound": false }),
        )
        .says("Text board: on")
        .says("Turn pings: off");
    let export = discord.slash_with(&ann, "data", json!({ "action": "export" }));
    let exported: Value = serde_json::from_slice(&export.files[0].bytes).unwrap();
    assert_eq!(exported["players"][0]["text_board"], 1);
}

#[test]
fn suggestions_narrow_as_a_member_types_and_can_be_picked() {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    discord.slash(&ann, "play");
    discord.slash(&ann, "daily");
    let [duel] = &discord.suggestions(&ann, "board", json!({ "game": "DUEL" }))[..] else {
        panic!("one game matches")
    };
    discord
        .slash_with(&ann, "board", json!({ "game": duel["value"] }))
        .privately_says("Daily Duel");
    let zones = discord.suggestions(
        &Member::admin(),
        "admin setup",
        json!({ "timezone": "Tokio" }),
    );
    assert_eq!(zones[0]["value"], "Asia/Tokyo");
}

#[test]
fn a_typed_move_posts_a_new_board_and_an_old_one_that_cannot_be_deleted_links_to_it() {
    let discord = Discord::with_bot();
    discord.inject_fault(|seen| (seen.method == "DELETE").then_some(Fault::Refuse(403, 50013)));
    let ann = Member::new("Ann");
    let old = discord.slash(&ann, "play");
    let new = discord.slash_with(&ann, "move", json!({ "pit": "C" }));
    let link = format!("https://discord.com/channels/{GUILD}/{CHANNEL}/{}", new.id);
    let retired = discord.once(&old, |old| old.text.contains(&link));
    assert!(retired.rows.is_empty() && retired.files.is_empty());
}

#[test]
fn a_deleted_board_comes_back() {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    let board = discord.press(&ann, &discord.slash(&ann, "play"), "A");
    discord.world(|world| world.messages.clear());
    assert_eq!(discord.slash(&ann, "board").position(), board.position());
}

#[test]
fn a_private_game_plays_on_after_its_token_has_expired() {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    let board = discord.slash_with(&ann, "play", json!({ "private": true }));
    discord.pass_and_settle(3600);
    discord.press(&ann, &board, "C").privately_says("free turn");
}

#[test]
fn a_member_goes_by_their_nickname_which_pings_nobody() {
    let discord = Discord::with_bot();
    let board = discord.slash(&Member::new("Ann").nicknamed("@everyone"), "play");
    assert!(board.says("**@\u{200b}everyone** vs").pinged.is_empty());
}

#[test]
fn a_user_installed_app_plays_and_offers_the_invite_link_for_the_rest() {
    let discord = Discord::with_bot();
    let ann = Member {
        user_install: true,
        ..Member::new("Ann")
    };
    discord
        .press(&ann, &discord.slash(&ann, "play"), "C")
        .says("free turn");
    discord
        .slash(&ann, "leaderboard")
        .privately_says("https://discord.com/oauth2/authorize?client_id=");
}

#[test]
fn manage_server_is_checked_though_discord_let_the_command_through() {
    Discord::with_bot()
        .slash(&Member::new("Ann"), "admin setup")
        .privately_says("Manage Server");
}

#[test]
fn check_asks_only_for_the_permissions_that_the_place_needs() {
    let discord = Discord::with_bot();
    let admin = Member::admin();
    let check = |in_thread, lacking: u64| {
        let bot_permissions = admin.bot_permissions & !lacking;
        discord.slash(
            &Member {
                in_thread,
                bot_permissions,
                ..admin.clone()
            },
            "admin check",
        )
    };
    check(true, SEND_MESSAGES | EMBED_LINKS).privately_says("every permission");
    check(false, SEND_IN_THREADS | EMBED_LINKS).says("every permission");
    check(true, SEND_IN_THREADS | ATTACH_FILES)
        .says("missing **Send Messages in Threads and Attach Files**");
    check(false, SEND_MESSAGES).says("missing **Send Messages**");
}

#[test]
fn an_unknown_button_redraws_its_board() {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    let board = discord.slash(&ann, "play");
    discord.eventually("the board's message to be stored", || {
        discord.count("SELECT count(message) FROM games") == 1
    });
    for id in ["", "move:1:0:3", "b:1:2", "b:1:0:0:sow:G"] {
        let answer = discord.answer(discord.send_id(&ann, &board, id));
        assert_eq!((answer.id, answer.board()), (board.id, board.board()));
    }
}

#[test]
fn an_unknown_command_or_a_missing_option_is_answered() {
    let discord = Discord::with_bot();
    for name in ["gone", "move"] {
        let stale = json!({ "id": "1", "name": "mancala", "type": 1, "options": [{ "name": name, "type": 1, "options": [] }] });
        discord
            .answer(discord.send(&Member::new("Ann"), 2, stale, None))
            .privately_says("don't recognise that command");
    }
}

#[test]
fn a_subcommand_with_no_options_key_is_carried_out() {
    let discord = Discord::with_bot();
    let data = json!({ "id": "1", "name": "mancala", "type": 1, "options": [{ "name": "menu", "type": 1 }] });
    discord
        .answer(discord.send(&Member::new("Ann"), 2, data, None))
        .says("Levels");
}

#[test]
fn a_press_on_a_message_whose_buttons_have_a_null_sku_is_carried_out() {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    let board = discord.slash(&ann, "play");
    let data = json!({ "custom_id": board.button("C"), "component_type": 2 });
    let alter = |event: &mut Value| {
        event["message"]["components"][0]["components"][0]["sku_id"] = Value::Null
    };
    discord
        .answer(discord.send_altered(&ann, 3, data, Some(board.id), alter))
        .says("free turn");
}

#[test]
fn an_interaction_that_cannot_be_read_is_still_answered() {
    let discord = Discord::with_bot();
    discord
        .answer(discord.send(&Member::new("Ann"), 2, json!({ "name": "mancala" }), None))
        .privately_says("went wrong");
    discord.await_log("missing field");
}

#[test]
fn a_command_in_a_message_is_clickable_but_not_one_in_a_name() {
    let discord = Discord::with_bot();
    let who = Member::new("`/mancala data`");
    discord
        .slash(&who, "settings")
        .says("</mancala settings:42>");
    discord.slash(&who, "play").says("\\`/mancala data\\`");
}

#[test]
fn check_says_which_permissions_are_optional() {
    Discord::with_bot()
        .slash(&Member::admin(), "admin check")
        .says("Optional: with Manage Roles")
        .says("Optional: with Create Public Threads");
}

#[test]
fn the_context_menu_challenges_a_friend_in_a_dm() {
    let discord = Discord::with_bot();
    let ann = Member {
        user_install: true,
        ..Member::new("Ann").in_dm()
    };
    let bo = Member {
        user_install: true,
        channel: ann.channel,
        ..Member::new("Bo").in_dm()
    };
    let data = json!({
        "id": "1", "name": "Challenge to Mancala", "type": 2, "target_id": bo.id.to_string(),
        "resolved": { "users": { bo.id.to_string(): bo.user() } },
    });
    let challenge_message = discord.answer(discord.send(&ann, 2, data, None));
    assert_eq!(challenge_message.pinged, [bo.id.to_string()]);
    discord
        .press(&bo, &challenge_message, "Accept")
        .says("unrated")
        .position();
}
