use serde_json::{Value, json};

use crate::support::{Discord, Fault, GUILD, Member, Seen};

fn registrations(discord: &Discord) -> Vec<Seen> {
    discord.world(|world| {
        world
            .requests
            .iter()
            .filter(|seen| seen.is_registration())
            .cloned()
            .collect()
    })
}

/// A line for each command, option and choice, with all that a member's client relies on.
fn outline(path: &str, entry: &Value, lines: &mut Vec<String>) {
    let path = format!("{path}/{}", entry["name"].as_str().unwrap());
    lines.push(format!(
        "{path} type {} required {}",
        entry["type"],
        entry["required"] == true
    ));
    for choice in entry["choices"].as_array().into_iter().flatten() {
        lines.push(format!("{path} = {} {}", choice["value"], choice["name"]));
    }
    for option in entry["options"].as_array().into_iter().flatten() {
        outline(&path, option, lines);
    }
}

pub fn command_outline(discord: &Discord) -> Vec<String> {
    let mut lines = Vec::new();
    for command in discord.world(|world| world.commands.clone()) {
        outline("", &command, &mut lines);
    }
    lines
}

#[test]
fn members_commands_work_anywhere_and_admins_only_in_servers() {
    let commands = Discord::with_bot().world(|world| world.commands.clone());
    assert_eq!(commands[0]["integration_types"], json!([0, 1]));
    assert_eq!(commands[0]["contexts"], json!([0, 1, 2]));
    assert_eq!(commands[1]["contexts"], json!([0]));
    assert_eq!(commands[1]["default_member_permissions"], "32");
}

#[test]
fn a_refused_registration_ends_the_start_with_discords_own_reason() {
    let discord = Discord::new();
    discord.inject_fault(|seen| {
        seen.is_registration()
            .then_some(Fault::Invalid("description"))
    });
    let ran = discord.run(&[]);
    ran.fails_with("could not register the commands")
        .fails_with("\"description\":\"is wrong\"");
    assert!(!ran.out.contains("User Install"));
    assert!(
        discord.world(|world| world.identifies.is_empty()),
        "it must not be online and mute"
    );
}

#[test]
fn with_user_install_off_the_commands_are_offered_in_servers() {
    let discord = Discord::new();
    discord.fail_next(
        Seen::is_registration,
        &[Fault::Refuse(500, 0), Fault::Invalid("integration_types")],
    );
    let discord = discord.start();
    assert_eq!(
        discord.world(|world| world.commands[0]["integration_types"].clone()),
        json!([0])
    );
    discord.await_log("Switch on User Install");
}

#[test]
fn an_entry_point_command_is_kept() {
    let discord = Discord::new();
    discord.world(|world| world.has_entry_point = true);
    let last = registrations(&discord.start()).pop().unwrap();
    assert_eq!(last.body[3]["name"], "launch");
    assert_eq!(last.body[0]["integration_types"], json!([0, 1]));
}

#[test]
fn commands_registered_in_one_server_are_removed_when_the_setting_is() {
    let discord = Discord::new()
        .set("DISCORD_GUILD_ID", &GUILD.to_string())
        .start();
    let discord = discord.set("DISCORD_GUILD_ID", "").start();
    let [in_server, everywhere, removal] = &registrations(&discord)[..] else {
        panic!("expected three")
    };
    assert!(
        in_server
            .path
            .ends_with(&format!("guilds/{GUILD}/commands"))
            && in_server.body[0].get("contexts").is_none()
    );
    assert!(!everywhere.path.contains("guilds"));
    assert_eq!(removal.path, in_server.path);
    assert_eq!(removal.body, json!([]));
}

#[test]
fn check_warns_if_the_add_app_button_would_bring_no_bot() {
    let discord = Discord::new();
    let check_with = |scopes: Value| {
        discord.world(|world| {
            world.installs = json!({ "0": { "oauth2_install_params": { "scopes": scopes } } })
        });
        discord.run(&["check"])
    };
    check_with(json!(["applications.commands"])).prints("add the scope bot");
    assert!(
        !check_with(json!(["applications.commands", "bot"]))
            .out
            .contains("add the scope bot")
    );
}

#[test]
fn the_invite_link_is_printed_even_if_registration_is_refused() {
    let discord = Discord::new().set("DISCORD_GUILD_ID", &GUILD.to_string());
    discord.fail_next(Seen::is_registration, &[Fault::Refuse(403, 50001)]);
    discord
        .run(&[])
        .fails_with("oauth2/authorize")
        .fails_with("invite the bot");
}

#[test]
fn a_rate_limited_registration_uses_the_earlier_commands_and_is_tried_again() {
    let mut discord = Discord::with_bot();
    discord.fail_next(
        Seen::is_registration,
        &[Fault::Limit {
            seconds: 6.0,
            global: false,
        }],
    );
    discord.restart();
    discord.await_log("using the commands of an earlier start");
    discord.slash(&Member::new("Ann"), "menu").says("Levels");
    discord.eventually("another attempt", || registrations(&discord).len() == 3);
}

#[test]
fn the_invite_link_does_not_ask_for_embed_links() {
    let out = Discord::new().run(&["check"]).out;
    let (_, rest) = out.split_once("permissions=").unwrap();
    assert_eq!(
        rest.lines().next().unwrap().parse::<u64>().unwrap() & (1 << 14),
        0
    );
}

#[test]
fn check_fails_if_the_invite_link_needs_a_code_grant() {
    let discord = Discord::new();
    discord.world(|world| {
        world
            .portal
            .insert("bot_require_code_grant".into(), true.into())
    });
    discord
        .run(&["check"])
        .fails_with("Requires OAuth2 Code Grant");
}

#[test]
fn check_notes_what_else_the_portal_lacks() {
    let discord = Discord::new();
    discord.world(|world| {
        world.installs =
            json!({ "0": { "oauth2_install_params": { "scopes": ["bot"], "permissions": "0" } } });
        world
            .portal
            .insert("approximate_guild_count".into(), 80.into());
    });
    discord
        .run(&["check"])
        .prints("tick User Install")
        .prints("too few permissions")
        .prints("Privacy Policy URL")
        .prints("must be verified");
}

#[test]
fn check_fails_if_the_bot_is_not_in_the_server_that_is_set() {
    let discord = Discord::new().set("DISCORD_GUILD_ID", "123456789012345678");
    discord.inject_fault(|seen| {
        seen.path
            .contains("/guilds/")
            .then_some(Fault::Refuse(403, 50001))
    });
    discord
        .run(&["check"])
        .fails_with("invite the bot to that server");
}
