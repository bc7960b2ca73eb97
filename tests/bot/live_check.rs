//! `mancala check --live`.

use crate::support::permissions::{
    ATTACH_FILES, CREATE_PUBLIC_THREADS, SEND_MESSAGES, VIEW_CHANNEL,
};
use crate::support::{CHANNEL, Discord, Fault, GUILD, Ran, Seen};

fn check_live(discord: &Discord) -> Ran {
    let ran = discord.run(&["check", "--live", &CHANNEL.to_string()]);
    assert_eq!(
        discord.world(|world| world.messages.len()),
        0,
        "a message was left behind"
    );
    ran
}

#[test]
fn it_passes_beside_a_running_bot_and_names_nobody() {
    let discord = Discord::with_bot();
    let ran = check_live(&discord);
    ran.prints("the registered commands are this release's")
        .prints("upload times: median")
        .prints("/mancala play");
    assert!(!ran.out.contains("Seedsower"));
    discord.world(|world| {
        assert_eq!(world.identifies.len(), 1);
        assert_eq!(world.archived_threads.len(), 1);
        assert!(
            world
                .shown
                .iter()
                .flat_map(|message| message.buttons())
                .all(|button| button["disabled"] == true || button["url"].is_string())
        );
    });
}

#[test]
fn the_optional_permission_for_threads_is_only_a_note() {
    let discord = Discord::new();
    discord.world(|world| world.denied.insert(CHANNEL, CREATE_PUBLIC_THREADS));
    check_live(&discord).prints("note  the bot lacks Create Public Threads");
}

#[test]
fn it_names_each_missing_permission() {
    for (denied, name) in [
        (VIEW_CHANNEL, "View Channel"),
        (SEND_MESSAGES, "lacks Send Messages"),
        (ATTACH_FILES, "lacks Attach Files"),
    ] {
        let discord = Discord::new();
        discord.world(|world| world.denied.insert(CHANNEL, denied));
        check_live(&discord).fails_with(name);
    }
}

#[test]
fn it_names_a_channel_that_does_not_exist_however_it_is_given() {
    let discord = Discord::new();
    discord.world(|world| world.deleted_channels.insert(CHANNEL));
    for given in [
        format!(" {CHANNEL} "),
        format!("<#{CHANNEL}>"),
        format!("https://discord.com/channels/{GUILD}/{CHANNEL}/7"),
    ] {
        discord
            .run(&["check", "--live", &given])
            .fails_with(&format!("there is no channel {CHANNEL}"));
    }
    discord
        .run(&["check", "--live", "#general"])
        .fails_with("Copy Channel ID");
}

#[test]
fn it_cleans_up_after_a_step_that_fails() {
    let discord = Discord::new();
    discord.fail_next(Seen::is_channel_edit, &[Fault::Refuse(400, 200_000)]);
    check_live(&discord).fails_with("code 200000");
}
