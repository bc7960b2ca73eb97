//! A server's settings, and what is failing because of them.

use crate::app::{Request, SetupPage, SetupStatus};
use crate::store::{PostError, RoleError, Server};
use crate::view::text::spans::{Joined, bold, small};
use crate::view::{Button, Language, Screen, Text, View, duel};

pub fn screen(view: View, page: &SetupPage) -> Screen {
    let (server, status) = (&page.server, page.status);
    let mut lines = vec![match status {
        SetupStatus::None => bold(say!(view, "setup-title")),
        SetupStatus::Saved => bold(say!(view, "setup-saved")),
        SetupStatus::CardDelayed(channel) => say!(view, "setup-card-delayed", channel),
        SetupStatus::CannotPost(channel) => {
            say!(view, "setup-cannot-post", channel)
        }
    }];
    let zone = &server.zone;
    let time = zone.local_time(view.now).format("%H:%M").to_string();
    let turns = zone.end_of(zone.date_at(view.now));
    lines.push(say!(
        view,
        "setup-zone",
        zone = zone.name().to_owned(),
        time,
        when = turns
    ));
    if zone.is_offset() {
        lines.push(say!(view, "setup-no-summer-time"));
    }
    if let Some(date) = page.notes.cut_short {
        lines.push(say!(view, "setup-cut-short", date));
    }
    lines.push(match (server.daily_channel, server.post_due_at) {
        (Some(channel), None) => say!(view, "setup-daily-card-rests", channel),
        (Some(channel), Some(due_at)) => say!(
            view,
            "setup-daily-card",
            channel,
            time = format!("{:02}:00", server.post_hour),
            when = due_at
        ),
        (None, _) => say!(view, "setup-daily-card-off"),
    });
    let language = Language::of(server.language.as_ref().unwrap_or(&page.locale));
    lines.push(match server.language {
        Some(_) => say!(view, "setup-language", language = language.name()),
        None => say!(view, "setup-language-auto", language = language.name()),
    });
    lines.push(say!(view, "setup-quiet", on = server.quiet));
    lines.push(match server.champion_role {
        Some(role) => say!(view, "setup-role", role),
        None => say!(view, "setup-role-none"),
    });
    lines.push(match server.ping_role {
        Some(role) => say!(view, "setup-ping-role", role),
        None => say!(view, "setup-ping-role-none"),
    });
    if page.notes.cannot_ping {
        lines.push(say!(view, "setup-cannot-ping"));
    }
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
        .map(|_| Button::new(say!(view, "button-stop-daily-card"), Request::StopDailyCard));
    // Most servers cannot choose a Discord locale, so theirs says little of what their members
    // speak.
    let use_own = (server.language.is_none() && language != view.language).then(|| {
        Button::new(
            say!(view, "button-use-language", language = view.language.name()),
            Request::UseOwnLanguage,
        )
    });
    // It stays once the card is on, since it also posts a deleted card again.
    let post_here = duel::post_here_button(view).highlighted(stop.is_none());
    Screen {
        channel_picker: Some(Button::new(
            say!(view, "setup-pick-channel"),
            Request::PickDailyChannel,
        )),
        ..Screen::lines(lines)
            .row([post_here].into_iter().chain(stop))
            .row(use_own)
    }
}

pub fn failures(view: View, server: &Server) -> Vec<Text> {
    let mut lines = Vec::new();
    if let Some((channel, failure)) = server.post_error {
        lines.push(match failure {
            PostError::ChannelGone => say!(view, "setup-post-channel-gone"),
            PostError::NoAccess => say!(view, "setup-post-no-access", channel),
            PostError::MessageGone => say!(view, "setup-card-gone", channel),
            PostError::Refused => say!(view, "setup-post-refused", channel),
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
