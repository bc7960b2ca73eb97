//! The answers to admins' commands.

mod activity;
mod setup;

pub use self::setup::{role_error, role_failure};
use super::text::names;
use super::{Screen, Text, View};
use crate::app::{AdminPage, EndedGames, Permission};

pub fn screen(view: View, page: &AdminPage) -> Screen {
    match *page {
        AdminPage::Setup(ref page) => setup::screen(view, page),

        AdminPage::CardRefused(channel) => {
            let refusal = say!(view, "tournament-cannot-post", channel);
            Screen::lines([refusal].into_iter().chain(view.invite_line()))
        }
        AdminPage::MissingPermissions(ref missing) => permissions(view, missing),
        AdminPage::Activity(ref page) => activity::screen(view, page),
        AdminPage::Sanctions(ref page) => activity::sanctions(view, page),
        AdminPage::Removed {
            ref name,
            tournaments,
            withdrew_too,
        } => {
            let name = names::of_user(view, name);
            let outcome = if tournaments == 0 {
                say!(view, "admin-not-entered", name)
            } else {
                say!(view, "admin-removed", name)
            };
            Screen::lines(
                [outcome]
                    .into_iter()
                    .chain(withdrew_too.then(|| say!(view, "admin-withdrew-too"))),
            )
        }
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
            if refund.is_some_and(|given| given.titles > 0) {
                lines.push(say!(view, "admin-titles-passed"));
            }
            Screen::lines(lines)
        }
        AdminPage::Unbanned { ref name, changed } => {
            let name = names::of_user(view, name);
            Screen::text(if changed {
                say!(view, "admin-unbanned", name)
            } else {
                say!(view, "admin-not-banned", name)
            })
        }
        AdminPage::Hidden {
            ref name,
            hidden,
            changed,
        } => {
            let name = names::of_user(view, name);
            Screen::text(match (hidden, changed) {
                (true, true) => say!(view, "admin-hidden", name),
                (true, false) => say!(view, "admin-already-hidden", name),
                (false, true) => say!(view, "admin-unhidden", name),
                (false, false) => say!(view, "admin-not-hidden", name),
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
