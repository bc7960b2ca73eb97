//! The answers to admins' commands.

use super::text::spans::{Joined, bold, small};
use super::text::words::{mention, yes_or_no};
use super::text::{names, words};
use super::{Button, Language, Screen, Span, Text, View, duel};
use crate::app::Action;
use crate::app::admin::{
    ActivityPage, AdminPage, EndedGames, MemberList, Permission, SetupPage, SetupStatus,
};
use crate::store::{PostError, RoleError, Server};

pub fn screen(view: View, page: &AdminPage) -> Screen {
    match *page {
        AdminPage::Setup(ref page) => setup(view, page),
        AdminPage::Greeting => {
            Screen::text(say!(view, "admin-greeting")).row([duel::play_button(view)])
        }
        AdminPage::CardRefused(channel) => {
            let refusal = say!(
                view,
                "tournament-cannot-post",
                channel = words::channel(channel)
            );
            Screen::lines([refusal].into_iter().chain(view.invite_line()))
        }
        AdminPage::MissingPermissions(ref missing) => permissions(view, missing),
        AdminPage::Activity(ref page) => activity(view, page),
        AdminPage::Cancelled { ref name, games } => Screen::lines(ended_games(view, name, games)),
        AdminPage::Banned {
            ref name,
            changed,
            games,
            refund,
        } => {
            let shown = names::of_user(view, name);
            let mut lines = vec![if changed {
                say!(view, "admin-banned", name = shown)
            } else {
                say!(view, "admin-already-banned", name = shown)
            }];
            if games != EndedGames::default() {
                lines.extend(ended_games(view, name, games));
            }
            lines.extend(refund.map(|given| {
                say!(
                    view,
                    "admin-refunded",
                    members = given.members,
                    points = given.points
                )
            }));
            Screen::lines(lines)
        }
        AdminPage::Unbanned { ref name, changed } => {
            let name = names::of_user(view, name);
            Screen::text(if changed {
                say!(view, "admin-unbanned", name = name)
            } else {
                say!(view, "admin-not-banned", name = name)
            })
        }
        AdminPage::Hidden {
            ref name,
            hidden,
            changed,
        } => {
            let name = names::of_user(view, name);
            Screen::text(match (hidden, changed) {
                (true, true) => say!(view, "admin-hidden", name = name),
                (true, false) => say!(view, "admin-already-hidden", name = name),
                (false, true) => say!(view, "admin-unhidden", name = name),
                (false, false) => say!(view, "admin-not-hidden", name = name),
            })
        }
    }
}

fn ended_games(view: View, name: &str, games: EndedGames) -> Vec<Text> {
    let mut lines = Vec::new();
    if games.cancelled > 0 || games == EndedGames::default() {
        lines.push(say!(
            view,
            "admin-cancelled",
            name = names::of_user(view, name),
            games = games.cancelled
        ));
    }
    if games.forfeited > 0 {
        lines.push(say!(view, "admin-forfeited"));
    }
    if games.own > 0 {
        lines.push(say!(view, "admin-left-own", games = games.own));
    }
    lines
}

fn setup(view: View, page: &SetupPage) -> Screen {
    let (server, status) = (&page.server, page.status);
    let mut lines = vec![match status {
        SetupStatus::None => bold(say!(view, "setup-title")),
        SetupStatus::Saved => bold(say!(view, "setup-saved")),
        SetupStatus::GreetingDelayed(channel) => say!(
            view,
            "setup-greeting-delayed",
            channel = words::channel(channel)
        ),
        SetupStatus::CannotPost(channel) => {
            say!(view, "setup-cannot-post", channel = words::channel(channel))
        }
    }];
    let zone = &server.zone;
    let time = zone.local_time(view.now).format("%H:%M").to_string();
    let turns = view.when(zone.end_of(zone.date_at(view.now)));
    lines.push(say!(
        view,
        "setup-zone",
        zone = zone.name().to_owned(),
        time = time,
        when = turns
    ));
    if zone.is_offset() {
        lines.push(say!(view, "setup-no-summer-time"));
    }
    if let Some(date) = page.cut_short {
        lines.push(say!(view, "setup-cut-short", date = view.date(date)));
    }
    lines.push(match server.daily_channel.zip(server.post_due_at) {
        Some((channel, due_at)) => say!(
            view,
            "setup-daily-post",
            channel = words::channel(channel),
            when = view.when(due_at)
        ),
        None => say!(view, "setup-daily-post-off"),
    });
    let language = Language::of(server.language.as_ref().unwrap_or(&page.locale));
    lines.push(match server.language {
        Some(_) => say!(view, "setup-language", language = language.name()),
        None => say!(view, "setup-language-auto", language = language.name()),
    });
    lines.push(say!(view, "setup-quiet", on = yes_or_no(server.quiet)));
    lines.push(match server.champion_role {
        Some(role) => say!(view, "setup-role", role = Span::Role(role)),
        None => say!(view, "setup-role-none"),
    });
    lines.extend(failures(view, server));
    if matches!(status, SetupStatus::CannotPost(_))
        || matches!(server.post_error, Some((_, PostError::NoAccess)))
    {
        lines.extend(view.invite_line());
    }
    lines.push(small(say!(view, "setup-how-to-clear")));
    lines.push(small(say!(view, "setup-limit-channels")));
    let stop = server
        .daily_channel
        .map(|_| Button::new(say!(view, "button-stop-daily-post"), Action::StopDailyPost));
    // Most servers cannot choose a Discord locale, so theirs says little of what their members
    // speak.
    let use_own = (server.language.is_none() && language != view.language).then(|| {
        Button::new(
            say!(view, "button-use-language", language = view.language.name()),
            Action::UseOwnLanguage,
        )
    });
    Screen::lines(lines).row(use_own.into_iter().chain(stop))
}

fn failures(view: View, server: &Server) -> Vec<Text> {
    let mut lines = Vec::new();
    if let Some((channel, failure)) = server.post_error {
        let channel = words::channel(channel);
        lines.push(match failure {
            PostError::ChannelGone => say!(view, "setup-post-channel-gone"),
            PostError::NoAccess => say!(view, "setup-post-no-access", channel = channel),
            PostError::Refused => say!(view, "setup-post-refused", channel = channel),
        });
    }
    lines.extend(server.role_error.map(|error| role_failure(view, error)));
    lines
}

pub fn role_failure(view: View, error: RoleError) -> Text {
    [say!(view, "role-failed"), role_error(view, error)].joined(" ")
}

pub fn role_error(view: View, error: RoleError) -> Text {
    match error {
        RoleError::Gone => say!(view, "role-gone"),
        RoleError::Automatic => say!(view, "role-automatic"),
        RoleError::Powerful => say!(view, "role-powerful"),
        RoleError::BeyondAdmin => say!(view, "role-beyond-admin"),
        RoleError::BeyondBot => say!(view, "role-beyond-bot"),
        RoleError::MemberGone => say!(view, "role-member-gone"),
        RoleError::NeedsTwoFactor => say!(view, "role-needs-two-factor"),
        RoleError::Refused => say!(view, "role-not-answered"),
    }
}

fn activity(view: View, page: &ActivityPage) -> Screen {
    let mut lines = vec![bold(say!(view, "activity-title"))];
    for &(period, counts) in &page.counts {
        lines.push(say!(
            view,
            "activity-counts",
            days = period as u8,
            players = counts.players,
            games = counts.games,
            duels = counts.duels
        ));
    }
    lines.push(match page.hidden.count {
        0 => say!(view, "activity-hidden-none"),
        _ => say!(view, "activity-hidden", names = listed(view, &page.hidden)),
    });
    lines.push(match page.banned.count {
        0 => say!(view, "activity-banned-none"),
        _ => say!(view, "activity-banned", names = listed(view, &page.banned)),
    });

    let mut failing = failures(view, &page.server);
    let channels: Vec<Text> = page
        .channels_refusing_pings
        .iter()
        .copied()
        .map(words::channel)
        .collect();
    if !channels.is_empty() {
        failing.push(say!(
            view,
            "activity-pings-refused",
            channels = view.all_of(&channels)
        ));
    }
    if let Some(channel) = page.channel_refusing_boards {
        failing.push(say!(
            view,
            "activity-boards-refused",
            channel = words::channel(channel)
        ));
    }
    if failing.is_empty() {
        failing.push(say!(view, "activity-nothing-fails"));
    }
    Screen::lines([lines, failing].concat())
}

/// Lists members by name. One whose name is not stored is shown as a mention that notifies nobody.
fn listed(view: View, listed: &MemberList) -> Text {
    let mut first = Vec::new();
    for (player, name) in &listed.first {
        first.push(
            name.as_ref()
                .map_or_else(|| mention(*player), |name| names::of_user(view, name)),
        );
    }
    view.first_of(&first, listed.count)
}

fn permissions(view: View, missing: &[Permission]) -> Screen {
    let (mut needed, mut optional) = (Vec::new(), Vec::new());
    for permission in missing {
        match permission {
            Permission::ViewChannel => needed.push(say!(view, "permission-view-channel")),
            Permission::SendMessages => needed.push(say!(view, "permission-send-messages")),
            Permission::SendMessagesInThreads => {
                needed.push(say!(view, "permission-send-in-threads"))
            }
            Permission::AttachFiles => needed.push(say!(view, "permission-attach-files")),
            Permission::CreatePublicThreads => optional.push(say!(view, "check-optional-threads")),
            Permission::SendMessagesInNewThreads => {
                optional.push(say!(view, "check-optional-thread-messages"))
            }
            Permission::ManageRoles => optional.push(say!(view, "check-optional-roles")),
        }
    }
    let mut lines = Vec::new();
    if needed.is_empty() {
        lines.push(say!(view, "check-all-granted"));
    } else {
        lines.push(say!(
            view,
            "check-missing",
            permissions = view.all_of(&needed)
        ));
        lines.push(say!(view, "check-cure"));
        lines.extend(view.invite_line());
    }
    Screen::lines([lines, optional].concat())
}
