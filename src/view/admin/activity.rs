//! The activity report, and the list of hides and bans.

use super::setup::failures;
use crate::app::{ActivityPage, Request, SanctionsPage};
use crate::store::{Sanction, SanctionRecord};
use crate::view::text::names;
use crate::view::text::spans::{Joined, bold};
use crate::view::text::words::DOT;
use crate::view::{Button, Screen, Text, View, paging};

pub fn screen(view: View, page: &ActivityPage) -> Screen {
    let mut lines = vec![bold(say!(view, "activity-title"))];
    for &(period, counts) in &page.counts {
        lines.push(say!(
            view,
            "activity-counts",
            days = period as u8,
            players = counts.players,
            games = counts.games,
            duels = counts.duels,
            puzzles = counts.puzzles
        ));
    }
    let has_sanctions = page.hidden + page.banned > 0;
    lines.push(if has_sanctions {
        say!(
            view,
            "activity-sanctions",
            hidden = page.hidden,
            banned = page.banned
        )
    } else {
        say!(view, "activity-no-sanctions")
    });

    let mut failing = failures(view, &page.server);
    let channels = &page.channels_refusing_pings;
    if !channels.is_empty() {
        failing.push(say!(
            view,
            "activity-pings-refused",
            channels = view.all_of(channels)
        ));
    }
    if let Some(channel) = page.channel_refusing_boards {
        failing.push(say!(view, "activity-boards-refused", channel));
    }
    if failing.is_empty() {
        failing.push(say!(view, "activity-nothing-fails"));
    }
    Screen::lines([lines, failing].concat()).row(
        has_sanctions.then(|| Button::new(say!(view, "button-sanctions"), Request::Sanctions(0))),
    )
}

pub fn sanctions(view: View, page: &SanctionsPage) -> Screen {
    let mut lines = vec![bold(say!(view, "button-sanctions"))];
    lines.extend(
        page.records
            .iter()
            .map(|(record, name)| sanction(view, record, name.as_deref())),
    );
    if page.records.is_empty() {
        lines.push(say!(view, "activity-no-sanctions"));
    }
    let labels = [say!(view, "button-previous"), say!(view, "button-next")];
    let paging = paging::neighbours(labels, page.number, page.has_more, Request::Sanctions);
    Screen::lines(lines).row(paging)
}

/// A member whose name is not stored is shown as a mention, which notifies nobody.
fn sanction(view: View, record: &SanctionRecord, name: Option<&str>) -> Text {
    let name = bold(name.map_or_else(|| record.player.into(), |name| names::of_user(view, name)));
    let mut facts = vec![match record.sanction {
        Sanction::Ban => say!(view, "activity-banned", name),
        Sanction::Hide => say!(view, "activity-hidden", name),
    }];
    if let Some((at, admin)) = record.given_at.zip(record.given_by) {
        facts.push(say!(view, "activity-given", when = at, admin));
    }
    facts.extend(record.reason.as_deref().map(names::user_text));
    facts.joined(DOT)
}
