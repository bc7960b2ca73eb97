//! `/mancala-admin`. Servers can override who sees it, so the application checks permissions too.

use serenity::all::{ChannelId, ChannelType, CommandInteraction, Permissions, RoleId, User};

use super::choices::{Choice, Repeat};
use super::suggest::zones;
use super::words::language_choice;
use super::{Context, Sent, send};
use crate::app::{Admin, Permission, Person, Request, ServerSetting, SetupChanges, TournamentPlan};
use crate::discord::answers::incoming::person;
use crate::game::Pace;
use crate::game::tournament::Format;
use crate::store;

#[poise::command(
    slash_command,
    rename = "mancala-admin",
    install_context = "Guild",
    interaction_context = "Guild",
    default_member_permissions = "MANAGE_GUILD",
    subcommands(
        "setup",
        "tournament",
        "activity",
        "check",
        "cancel",
        "hide",
        "unhide",
        "ban",
        "unban",
        "remove"
    )
)]
pub async fn mancala_admin(context: Context<'_>) -> Sent {
    send(
        context,
        Request::Admin(Admin::Setup(SetupChanges::default())),
    )
}

#[poise::command(slash_command)]
#[expect(
    clippy::too_many_arguments,
    reason = "poise takes each option as an argument"
)]
async fn setup(
    context: Context<'_>,
    #[autocomplete = "zones"] timezone: Option<String>,
    #[rename = "daily-channel"]
    #[channel_types("Text", "News", "PublicThread")]
    daily_channel: Option<ChannelId>,
    language: Option<String>,
    quiet: Option<bool>,
    #[rename = "champion-role"] champion_role: Option<RoleId>,
    clear: Option<Choice<ServerSetting>>,
    #[rename = "post-hour"] post_hour: Option<i64>,
    #[rename = "ping-role"] ping_role: Option<RoleId>,
) -> Sent {
    let language = language.as_deref().map(language_choice).transpose()?;
    let changes = SetupChanges {
        timezone,
        language,
        daily_channel: daily_channel.map(|channel| store::ChannelId(channel.get())),
        quiet,
        champion_role: champion_role.map(|role| store::RoleId(role.get())),
        post_hour,
        ping_role: ping_role.map(|role| store::RoleId(role.get())),
        cannot_ping: false,
        clear: clear.map(|setting| setting.0),
    };
    send(context, Request::Admin(Admin::Setup(changes)))
}

#[poise::command(slash_command)]
#[expect(
    clippy::too_many_arguments,
    reason = "poise takes each option as an argument"
)]
async fn tournament(
    context: Context<'_>,
    format: Choice<Format>,
    starts: Option<i64>,
    length: Option<i64>,
    pace: Option<Choice<Pace>>,
    name: Option<String>,
    at: Option<String>,
    repeat: Option<Choice<Repeat>>,
    note: Option<String>,
) -> Sent {
    let pace = pace.map_or(Pace::Blitz, |pace| pace.0);
    let plan = TournamentPlan {
        format: format.0,
        starts,
        length,
        pace,
        name,
        at,
        weekly: repeat.is_some(),
        note,
    };
    send(context, Request::Admin(Admin::Tournament(plan)))
}

#[poise::command(slash_command)]
async fn activity(context: Context<'_>) -> Sent {
    send(context, Request::Admin(Admin::Activity))
}

#[poise::command(slash_command)]
async fn ban(
    context: Context<'_>,
    member: User,
    refund: Option<bool>,
    reason: Option<String>,
) -> Sent {
    let member = named(context, &member);
    send(
        context,
        Request::Admin(Admin::Ban {
            member,
            refund: refund.unwrap_or(false),
            reason,
        }),
    )
}

#[poise::command(slash_command)]
async fn unban(context: Context<'_>, member: User) -> Sent {
    send(
        context,
        Request::Admin(Admin::Unban(named(context, &member))),
    )
}

#[poise::command(slash_command)]
async fn check(context: Context<'_>) -> Sent {
    send(
        context,
        Request::Admin(Admin::Check(missing_permissions(context.interaction))),
    )
}

#[poise::command(slash_command)]
async fn cancel(context: Context<'_>, member: User) -> Sent {
    send(
        context,
        Request::Admin(Admin::Cancel(named(context, &member))),
    )
}

#[poise::command(slash_command)]
async fn hide(context: Context<'_>, member: User, reason: Option<String>) -> Sent {
    let member = named(context, &member);
    send(context, Request::Admin(Admin::Hide { member, reason }))
}

#[poise::command(slash_command)]
async fn remove(context: Context<'_>, member: User) -> Sent {
    let member = named(context, &member);
    send(context, Request::Admin(Admin::Remove(member)))
}

#[poise::command(slash_command)]
async fn unhide(context: Context<'_>, member: User) -> Sent {
    send(
        context,
        Request::Admin(Admin::Unhide(named(context, &member))),
    )
}

fn named(context: Context<'_>, user: &User) -> Person {
    person(&context.interaction.data.resolved, user)
}

fn missing_permissions(command: &CommandInteraction) -> Vec<Permission> {
    let granted = command.app_permissions.unwrap_or_default();
    if granted.administrator() {
        return Vec::new();
    }
    let in_thread = command.channel.as_ref().is_some_and(|channel| {
        matches!(
            channel.kind,
            ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
        )
    });
    let sending = if in_thread {
        (
            Permissions::SEND_MESSAGES_IN_THREADS,
            Permission::SendMessagesInThreads,
        )
    } else {
        (Permissions::SEND_MESSAGES, Permission::SendMessages)
    };
    let mut wanted = vec![
        (Permissions::VIEW_CHANNEL, Permission::ViewChannel),
        sending,
        (Permissions::ATTACH_FILES, Permission::AttachFiles),
        (Permissions::MANAGE_ROLES, Permission::ManageRoles),
    ];
    if !in_thread {
        wanted.push((
            Permissions::CREATE_PUBLIC_THREADS,
            Permission::CreatePublicThreads,
        ));
        wanted.push((
            Permissions::SEND_MESSAGES_IN_THREADS,
            Permission::SendMessagesInNewThreads,
        ));
    }
    wanted
        .into_iter()
        .filter(|(bit, _)| !granted.contains(*bit))
        .map(|(_, permission)| permission)
        .collect()
}
