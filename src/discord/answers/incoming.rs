//! Discord's interactions as the application's callers and requests.

use std::sync::Arc;

use serenity::all::{
    ActionRowComponent, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, ButtonKind,
    ChannelId, CommandDataOptionValue, CommandDataResolved, CommandInteraction,
    ComponentInteraction, ComponentInteractionDataKind, GuildId, InteractionContext, InteractionId,
    Member, MessageFlags, User,
};

use super::{Interaction, accept};
use crate::app::{
    Admin, Caller, Person, Pressed, Refusal, Request, SetupChanges, Start, SystemRefusal,
};
use crate::discord::Bot;
use crate::game::{PlayerId, ServerId, Setup};
use crate::store::{self, MessageId, Names, RoleId};

pub fn on_command(bot: &Arc<Bot>, command: &CommandInteraction, request: Result<Request, Refusal>) {
    let interaction = Interaction::new(bot, command.id, &command.token, false, full_name(command));
    accept(interaction, command_caller(command), request);
}

pub fn on_press(bot: &Arc<Bot>, press: &ComponentInteraction) {
    let id = match &press.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => {
            values.first().map_or("", String::as_str)
        }
        _ => &press.data.custom_id,
    };
    let mut components = press
        .message
        .components
        .iter()
        .flat_map(|row| &row.components);
    let pressed = Pressed {
        message: MessageId(press.message.id.get()),
        button_still_shown: components.any(|component| is_button(component, id)),
        is_private: press
            .message
            .flags
            .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
    };
    let installs = &press.authorizing_integration_owners;
    let caller = Caller {
        pressed: Some(pressed),
        named: named(&press.data.resolved),
        locale: press.locale.as_str().into(),
        server_locale: press.guild_locale.as_deref().unwrap_or_default().into(),
        ..caller(
            &press.user,
            press.member.as_ref(),
            press.guild_id,
            press.channel_id,
            installs,
            press.context,
        )
    };
    let request = match (Request::from_id(id), &caller.named) {
        (Some(Request::ChallengeMenu), Some(picked)) => {
            Request::Start(Start::challenge(Some(picked.id), Setup::CLASSIC))
        }
        (Some(Request::PickDailyChannel), _) => Request::Admin(Admin::Setup(SetupChanges {
            daily_channel: picked_channel(&press.data.kind),
            ..SetupChanges::default()
        })),
        (Some(request), _) => request,
        (None, _) => Request::UnreadableButton,
    };
    let what = name_for_log(id, &request).into();
    accept(
        Interaction::new(bot, press.id, &press.token, true, what),
        caller,
        Ok(request),
    );
}

fn picked_channel(kind: &ComponentInteractionDataKind) -> Option<store::ChannelId> {
    let ComponentInteractionDataKind::ChannelSelect { values } = kind else {
        return None;
    };
    values
        .first()
        .map(|channel| store::ChannelId(channel.get()))
}

/// Returns as much of a button's id as may be logged. The rest can hold a member's id.
fn name_for_log<'a>(id: &'a str, request: &Request) -> &'a str {
    match request {
        Request::Board(..) => id,
        Request::UnreadableButton => "unreadable",
        _ => id.split_once(':').map_or(id, |(name, _)| name),
    }
}

/// Returns the member whom an option or a picker names. None of ours names more than one.
fn named(resolved: &CommandDataResolved) -> Option<Person> {
    resolved
        .users
        .values()
        .next()
        .map(|user| person(resolved, user))
}

/// Answers an interaction that could not be parsed.
pub fn on_unreadable(bot: &Arc<Bot>, id: InteractionId, token: &str) {
    accept(
        Interaction::new(bot, id, token, false, "unreadable".into()),
        Caller::default(),
        Err(SystemRefusal::Bug.into()),
    );
}

pub fn command_caller(command: &CommandInteraction) -> Caller {
    let installs = &command.authorizing_integration_owners;
    Caller {
        named: named(&command.data.resolved),
        locale: command.locale.as_str().into(),
        server_locale: command.guild_locale.as_deref().unwrap_or_default().into(),
        ..caller(
            &command.user,
            command.member.as_deref(),
            command.guild_id,
            command.channel_id,
            installs,
            command.context,
        )
    }
}

/// Converts a user given as a command's option, or picked from a list.
pub fn person(resolved: &CommandDataResolved, user: &User) -> Person {
    let nickname = resolved
        .members
        .get(&user.id)
        .and_then(|member| member.nick.clone());
    Person {
        id: PlayerId(user.id.get()),
        names: Names {
            account: user.display_name().into(),
            nickname,
        },
        is_bot: user.bot,
    }
}

fn caller(
    user: &User,
    member: Option<&Member>,
    guild: Option<GuildId>,
    channel: ChannelId,
    installs: &AuthorizingIntegrationOwners,
    context: Option<InteractionContext>,
) -> Caller {
    let only_as_user_app = matches!(
        installs.0[..],
        [AuthorizingIntegrationOwner::UserInstall(_)]
    );
    let permissions = member
        .and_then(|member| member.permissions)
        .unwrap_or_default();
    Caller {
        player: PlayerId(user.id.get()),
        names: Names {
            account: user.display_name().into(),
            nickname: member.and_then(|member| member.nick.clone()),
        },
        server: guild.map(|guild| ServerId(guild.get())),
        channel: store::ChannelId(channel.get()),
        installed: !only_as_user_app,
        manages_server: permissions.manage_guild() || permissions.administrator(),
        manages_events: permissions.manage_events(),
        manages_roles: permissions.manage_roles() || permissions.administrator(),
        roles: member
            .iter()
            .flat_map(|member| &member.roles)
            .map(|role| RoleId(role.get()))
            .collect(),
        in_shared_dm: context == Some(InteractionContext::PrivateChannel),
        ..Caller::default()
    }
}

fn is_button(component: &ActionRowComponent, id: &str) -> bool {
    let ActionRowComponent::Button(button) = component else {
        return false;
    };
    matches!(&button.data, ButtonKind::NonLink { custom_id, .. } if custom_id == id)
}

fn full_name(command: &CommandInteraction) -> String {
    match command.data.options.first() {
        Some(option) if matches!(option.value, CommandDataOptionValue::SubCommand(_)) => {
            format!("/{} {}", command.data.name, option.name)
        }
        _ => format!("/{}", command.data.name),
    }
}
