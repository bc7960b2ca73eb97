//! A tournament's card, which ends up showing its result.

use super::{button, earlier_button, heading, name, ready_button, standings, standings_button};
use crate::app::{TournamentPage, TournamentPart, TournamentPress};
use crate::game::tournament::knockout::Bracket;
use crate::game::tournament::{CancelReason, CheckIn, Format, Phase, Tournament, TournamentKind};
use crate::view::account::subscription;
use crate::view::text::names;
use crate::view::text::spans::{Joined, bold, small};
use crate::view::text::words::{DOT, MEDALS};
use crate::view::{Screen, Span, Style, Text, View};

const NAMED_ON_THE_CARD: usize = 12;
const LEADERS_ON_THE_CARD: usize = 5;

pub fn screen(view: View, page: &TournamentPage) -> Screen {
    let earlier = (page.part == TournamentPart::PrivateCard { has_earlier: true })
        .then(|| earlier_button(view));
    let tournament = &page.tournament;
    if tournament.is_over() {
        return result(view, page).row(earlier);
    }
    let mut entry = Vec::from_iter(
        tournament
            .is_checking_in()
            .then(|| ready_button(view, tournament)),
    );
    entry.extend([
        button(tournament, say!(view, "button-join"), TournamentPress::Join).style(Style::Good),
        button(
            tournament,
            say!(view, "button-leave"),
            TournamentPress::Leave,
        ),
        standings_button(view, tournament),
    ]);
    let mut others = Vec::from_iter(page.ping_role.map(|_| subscription::button(view)));

    others.push(button(
        tournament,
        say!(view, "button-call-off"),
        TournamentPress::Cancel,
    ));

    let mut lines = lines(view, page);
    let is_public = matches!(
        page.part,
        TournamentPart::Announcement | TournamentPart::Card
    );
    let role = page
        .ping_role
        .filter(|_| tournament.pings_role && is_public);
    lines.extend(role.map(Text::from));
    Screen {
        ping_role: role.filter(|_| page.part == TournamentPart::Announcement),
        ..Screen::lines(lines).row(entry).row(others).row(earlier)
    }
}

fn lines(view: View, page: &TournamentPage) -> Vec<Text> {
    let tournament = &page.tournament;
    let mut lines = vec![[heading(view, tournament), view.pace(tournament.pace)].joined(DOT)];
    lines.extend(
        tournament
            .note
            .as_deref()
            .filter(|note| !names::is_blank(note))
            .map(|note| text!["📌 ", names::user_text(note)]),
    );
    lines.push(say!(view, "tournament-rules", format = tournament.format()));
    lines.push(bold(timing(view, tournament)));
    if tournament.phase == Phase::Registration {
        lines.extend(check_in(view, page));
        lines.push(entrants(view, page));
    } else {
        match tournament.format() {
            Format::Arena => lines.extend(standings::leaders(view, page, LEADERS_ON_THE_CARD)),
            Format::Knockout => {
                lines.extend(Bracket::of(&page.roster).current_round().map(|places| {
                    say!(
                        view,
                        "tournament-round",
                        round = say!(view, "bracket-round", places)
                    )
                }))
            }
        }
        lines.push(counts(view, page));
        lines.extend(
            page.thread
                .map(|thread| say!(view, "tournament-games-in", channel = thread)),
        );
    }
    let mut terms = vec![say!(view, "tournament-terms")];
    terms.extend(tournament.weekly.map(|_| say!(view, "tournament-weekly")));
    lines.push(small(terms.joined(" ")));
    lines
}

pub fn timing(view: View, tournament: &Tournament) -> Text {
    let (date, when) = (Span::DateTime(tournament.starts_at), tournament.starts_at);
    match (tournament.phase == Phase::Registration, tournament.kind) {
        (true, TournamentKind::Knockout) => {
            say!(view, "tournament-starts", date, when)
        }
        (true, TournamentKind::Arena { length, .. }) => say!(
            view,
            "tournament-starts-and-lasts",
            date,
            when,
            minutes = length.num_minutes()
        ),
        (false, TournamentKind::Knockout) => say!(view, "tournament-knockout-running"),
        (false, TournamentKind::Arena { ends_at, .. }) if view.now < ends_at => {
            say!(view, "tournament-arena-running", when = ends_at)
        }
        (false, TournamentKind::Arena { .. }) => say!(view, "tournament-arena-closing"),
    }
}

fn check_in(view: View, page: &TournamentPage) -> Option<Text> {
    let (tournament, entrants) = (&page.tournament, &page.roster.entrants);
    let ready = entrants
        .iter()
        .filter(|entrant| entrant.ready_since.is_some())
        .count();
    if tournament.is_checking_in() {
        Some(say!(
            view,
            "tournament-check-in-count",
            ready,
            entrants = entrants.len()
        ))
    } else if tournament.needs_check_in(view.now) || ready < entrants.len() {
        Some(say!(
            view,
            "tournament-check-in-later",
            minutes = CheckIn::LENGTH.num_minutes()
        ))
    } else {
        None
    }
}

fn entrants(view: View, page: &TournamentPage) -> Text {
    let count = page.roster.entrants.len();
    if count == 0 {
        return say!(view, "tournament-no-entrants");
    }
    let first: Vec<Text> = (0..count.min(NAMED_ON_THE_CARD))
        .map(|entrant| name(view, page, entrant))
        .collect();
    say!(
        view,
        "tournament-entrants",
        count,
        names = view.first_of(&first, count)
    )
}

fn counts(view: View, page: &TournamentPage) -> Text {
    let roster = &page.roster;
    let playing = roster.open_pairings().count();
    let (entrants, finished) = (roster.listed().len(), roster.pairings.len() - playing);
    say!(view, "tournament-counts", entrants, playing, finished)
}

/// Returns the podium, or why there is none.
pub fn result(view: View, page: &TournamentPage) -> Screen {
    let tournament = &page.tournament;
    let mut lines = vec![heading(view, tournament)];
    if let Phase::Cancelled(reason) = tournament.phase {
        lines.push(match (reason, &page.cancelled_by) {
            (CancelReason::Admin, Some(name)) => {
                say!(view, "tournament-off-by", name = names::of_user(view, name))
            }
            (CancelReason::Admin, None) => say!(view, "tournament-off-by-admin"),
            (CancelReason::CannotPost, _) => say!(view, "tournament-off-cannot-post"),
            (CancelReason::TooFew, _) => say!(view, "tournament-off-too-few"),
            (CancelReason::NobodyLeft, _) => say!(view, "tournament-off-nobody-left"),
            (CancelReason::NobodyScored, _) => say!(view, "tournament-off-nobody-scored"),
            (CancelReason::WinnerAbsent, _) => say!(view, "tournament-off-winner-absent"),
        });
    }
    for (place, entrant) in page.roster.podium() {
        let name = name(view, page, entrant);
        let line = match place {
            1 => bold(say!(view, "tournament-champion", name)),
            2 => say!(view, "tournament-second", name),
            _ => say!(view, "tournament-third", name),
        };
        lines.push(text![MEDALS[usize::from(place.clamp(1, 3)) - 1], " ", line]);
    }
    let was_played = !page.roster.pairings.is_empty();
    Screen::lines(lines).row(was_played.then(|| standings_button(view, tournament)))
}
