use serde_json::json;

use crate::support::play::{Table, greedy};
use crate::support::{BOTS_OWN, CHANNEL, Discord, Fault, GUILD, Member, Message, Role};
use crate::support::{DAY, HOUR, NOON};

const KICK_MEMBERS: u64 = 2;

fn set_role(discord: &Discord, role: Role) -> Message {
    discord.slash_with(
        &Member::admin(),
        "admin setup",
        json!({ "champion-role": role.wire() }),
    )
}

fn add_role(discord: &Discord, position: u32, permissions: u64) -> Role {
    let role = Role::new(position, permissions);
    discord.world(|world| world.roles.push(role));
    role
}

/// Announces and starts a tournament. Returns its card.
fn hold_knockout(discord: &Discord, entrants: &[Member]) -> Message {
    discord
        .slash_with(
            &Member::admin(),
            "admin tournament",
            json!({ "format": "knockout" }),
        )
        .privately_says("announced");
    let card = discord.saying("A knockout").pop().unwrap();
    for entrant in entrants {
        discord
            .press(entrant, &card, "Join")
            .privately_says("You are in");
    }
    discord.pass_and_settle(600);
    card
}

fn next_table(discord: &Discord, entrants: &[Member]) -> Option<Table> {
    let board = discord.saying("this is your tournament game").pop()?;
    Some(Table::paired(board, entrants))
}

/// Holds a knockout that Bo wins.
fn win_by_resignation(discord: &Discord) {
    let entrants = [Member::new("Ann"), Member::new("Bo")];
    hold_knockout(discord, &entrants);
    let board = next_table(discord, &entrants).unwrap().board;
    discord.press(&entrants[1], &board, "Menu");
    discord.resign(&entrants[0], &board);
}

#[test]
fn one_command_and_eleven_joins_crown_a_champion_across_a_restart() {
    let mut discord = Discord::with_bot();
    let role = add_role(&discord, 1, 0);
    set_role(&discord, role).says(&format!("<@&{}>", role.id));
    let entrants: Vec<Member> = (0..11)
        .map(|number| Member::new(&format!("Member{number}")))
        .collect();
    let card = hold_knockout(&discord, &entrants);

    let mut games = 0;
    while let Some(mut table) = next_table(&discord, &entrants) {
        assert_eq!(table.board.channel, card.id);
        while !table.board.is_over() {
            table.sow(&discord, greedy(&table.board.position()));
        }
        games += 1;
        if games == 4 {
            discord.restart();
        }
        discord.settle();
    }
    discord.pass_and_settle(60);

    let [card_now, podium] = &discord.saying("Champion: ")[..] else {
        panic!("expected the card and one podium")
    };
    assert_eq!(card_now.id, card.id);
    let champion = entrants
        .iter()
        .find(|entrant| {
            podium
                .text
                .contains(&format!("Champion: {}**", entrant.name))
        })
        .unwrap();
    assert_eq!(
        discord.world(|world| world.roles_given.clone()),
        [(champion.id, role.id)].into()
    );
}

#[test]
fn a_role_that_may_not_be_given_is_refused_with_the_cause() {
    let discord = Discord::with_bot();
    for (role, cause) in [
        (add_role(&discord, 1, KICK_MEMBERS), "other members lack"),
        (add_role(&discord, 6, 0), "a role of your own above it"),
        (
            Role {
                id: GUILD,
                ..Role::new(0, 0)
            },
            "everyone's",
        ),
        (
            Role {
                id: BOTS_OWN,
                ..Role::new(9, 0)
            },
            "belongs to an app",
        ),
        (Role::new(1, 0), "deleted"),
    ] {
        set_role(&discord, role).privately_says(cause);
    }
    discord.world(|world| world.roles[2].position = 2);
    set_role(&discord, add_role(&discord, 3, 0)).says("my own role above");
    assert_eq!(discord.count("SELECT count(champion_role) FROM servers"), 0);
}

#[test]
fn a_role_that_has_gained_power_since_it_was_chosen_is_not_given() {
    let discord = Discord::with_bot();
    set_role(&discord, add_role(&discord, 1, 0));
    discord.world(|world| world.roles[3].permissions = KICK_MEMBERS);
    win_by_resignation(&discord);
    discord.settle();
    assert_eq!(discord.saying("other members lack").len(), 1);
    assert!(discord.world(|world| world.roles_given.is_empty()));
}

#[test]
fn a_limit_on_editing_the_card_holds_up_no_board_in_its_channel() {
    let discord = Discord::with_bot();
    discord.inject_fault(|seen| match seen.method.as_str() {
        _ if seen.path.ends_with("/threads") => Some(Fault::Refuse(403, 50013)),
        "PATCH" if seen.path.starts_with("channels/") => Some(Fault::Refuse(429, 30046)),
        _ => None,
    });
    let entrants = [Member::new("Ann"), Member::new("Bo")];
    let card = hold_knockout(&discord, &entrants);
    assert_eq!(
        next_table(&discord, &entrants).unwrap().board.channel,
        CHANNEL
    );
    discord.stop_failing();
    discord.pass_and_settle(60);
    discord.current(&card).says("under way");
}

#[test]
fn a_newer_role_at_the_bots_own_position_is_below_it() {
    let discord = Discord::with_bot();
    discord.world(|world| {
        world.roles[1..]
            .iter_mut()
            .for_each(|role| role.position = 1)
    });
    set_role(&discord, add_role(&discord, 1, 0)).says("Saved");
}

#[test]
fn a_role_may_mention_everyone_only_if_everyone_may() {
    const MENTION_EVERYONE: u64 = 1 << 17;
    let discord = Discord::with_bot();
    let role = add_role(&discord, 1, MENTION_EVERYONE);
    set_role(&discord, role).says("a power that other members lack");
    discord.world(|world| world.roles[0].permissions = MENTION_EVERYONE);
    set_role(&discord, role).says("Saved");
}

#[test]
fn a_role_that_needs_two_factor_authentication_is_explained() {
    let discord = Discord::with_bot();
    set_role(&discord, add_role(&discord, 1, 0));
    discord.inject_fault(|seen| {
        seen.path
            .contains("/roles/")
            .then_some(Fault::Refuse(403, 60003))
    });
    win_by_resignation(&discord);
    discord.eventually("the advice", || !discord.saying("two-factor").is_empty());
}

#[test]
fn check_names_send_messages_in_threads_outside_a_thread() {
    let admin = Member::admin();
    let admin = Member {
        bot_permissions: admin.bot_permissions & !(1 << 38),
        ..admin
    };
    Discord::with_bot()
        .slash(&admin, "admin check")
        .says("Send Messages in Threads");
}

#[test]
fn an_organiser_announces_a_weekly_cup_once_and_it_runs_for_three_weeks() {
    let mut discord = Discord::with_bot();
    let organiser = Member {
        is_organiser: true,
        ..Member::new("Olga")
    };
    let cup =
        json!({ "format": "knockout", "at": "saturday 20:00", "repeat": "weekly", "name": "Cup" });
    discord
        .slash_with(&organiser, "admin tournament", cup)
        .says("announced");
    let entrants = ["Ann", "Bo", "Cy"].map(Member::new);
    for week in 0..3 {
        let start = NOON + 8 * HOUR + week * 7 * DAY;
        let card = discord.saying("A knockout").pop().unwrap();
        for entrant in &entrants {
            discord.press(entrant, card.says(&format!("<t:{start}:F>")), "Join");
        }
        discord.pass_and_settle(start - 600 - discord.world(|world| world.now));
        let ping = discord.saying("or it starts without you").pop().unwrap();
        assert_eq!((ping.made_at, ping.pinged.len()), (start - 600, 3));
        for entrant in &entrants {
            discord.press(entrant, &ping, "Ready");
        }
        discord.pass_and_settle(600);
        while let Some(mut table) = next_table(&discord, &entrants) {
            while !table.board.is_over() {
                table.sow(&discord, greedy(&table.board.position()));
            }
            discord.settle();
        }
        discord.restart();
        discord.pass_and_settle(60);
        assert_eq!(discord.saying("Congratulations").len() as i64, week + 1);
    }
}

/// Sets a ping role that has no powers, and returns it with the answer.
fn set_ping_role(discord: &Discord) -> (Role, Message) {
    let role = add_role(discord, 1, 0);
    let answer = discord.slash_with(
        &Member::admin(),
        "admin setup",
        json!({ "ping-role": role.wire() }),
    );
    (role, answer)
}

#[test]
fn setup_says_if_discord_would_not_let_the_bot_ping_the_role() {
    const MENTION_EVERYONE: u64 = 1 << 17;
    let discord = Discord::with_bot();
    set_ping_role(&discord).1.says("will not let me ping");
    discord.world(|world| world.roles[2].permissions |= MENTION_EVERYONE);
    assert!(
        !set_ping_role(&discord)
            .1
            .text
            .contains("will not let me ping")
    );
}

#[test]
fn notify_me_gives_the_role_only_while_it_has_no_power() {
    let discord = Discord::with_bot();
    let (role, _) = set_ping_role(&discord);

    let [ann, bo] = ["Ann", "Bo"].map(Member::new);
    discord.slash_with(
        &Member::admin(),
        "admin tournament",
        json!({ "format": "arena" }),
    );
    let card = discord.saying("An arena").pop().unwrap();
    assert_eq!(card.pinged, [role.id.to_string()]);
    discord
        .press(&ann, &card, "Notify me")
        .privately_says("I will ping you");
    discord.world(|world| world.roles[3].permissions = KICK_MEMBERS);
    discord
        .press(&bo, &card, "Notify me")
        .privately_says("other members lack");
    assert_eq!(
        discord.world(|world| world.roles_given.clone()),
        [(ann.id, role.id)].into()
    );
}
