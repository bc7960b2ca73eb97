//! A tournament's card and podium, and what its buttons answer.

mod standings;

use super::text::spans::{Joined, bold, small};
use super::text::words::{DOT, MEDALS};
use super::text::{names, words};
use super::{Button, Screen, Style, Text, View};
use crate::app::Action;
use crate::app::tournament::{
    TournamentNotice, TournamentNoticePage, TournamentPage, TournamentPart, TournamentPress,
};
use crate::game::Pace;
use crate::game::tournament::{CancelReason, Format, Phase, Tournament, TournamentKind, arena};

const NAMED_ON_THE_CARD: usize = 12;
const LEADERS_ON_THE_CARD: usize = 5;

pub fn title(view: View, tournament: &Tournament) -> Text {
    match &tournament.name {
        Some(name) => names::of_user(view, name),
        None => say!(
            view,
            "tournament-name",
            format = <&str>::from(tournament.format())
        ),
    }
}

pub fn heading(view: View, tournament: &Tournament) -> Text {
    text!["🏆 ", bold(title(view, tournament))]
}

fn button(tournament: &Tournament, label: Text, press: TournamentPress) -> Button {
    Button::new(label, Action::Tournament(tournament.id, press))
}

fn standings_button(view: View, tournament: &Tournament) -> Button {
    button(
        tournament,
        say!(view, "button-standings"),
        TournamentPress::Standings,
    )
}

/// Returns the buttons for a finished tournament game's board.
pub fn onward_buttons(view: View, tournament: &Tournament) -> Vec<Button> {
    let mut buttons = Vec::new();
    if tournament.takes_entrants(view.now) {
        buttons.push(button(
            tournament,
            say!(view, "button-next-game"),
            TournamentPress::NextGame,
        ));
    }
    buttons.push(standings_button(view, tournament));
    buttons
}

pub fn screen(view: View, page: &TournamentPage) -> Screen {
    match page.part {
        TournamentPart::Card if !page.tournament.is_over() => card(view, page),
        TournamentPart::Card | TournamentPart::Podium => podium(view, page),
        TournamentPart::Standings {
            page: number,
            asker,
        } => standings::screen(view, page, number.into(), asker),
    }
}

/// Returns an entrant's name, told apart from any other entrant with the same one.
fn name(view: View, page: &TournamentPage, entrant: usize) -> Text {
    let (Some(player), Some(name)) = (page.roster.entrants[entrant].player, &page.names[entrant])
    else {
        return say!(view, "name-erased");
    };
    if !page.roster.is_listed(entrant) {
        return say!(view, "standings-removed");
    }
    let all = page.names.iter().flatten().map(String::as_str);
    names::disambiguated(
        view,
        names::of_user(view, name),
        player,
        names::is_shared(name, all),
    )
}

fn card(view: View, page: &TournamentPage) -> Screen {
    let tournament = &page.tournament;
    let mut lines = vec![
        [heading(view, tournament), view.pace(tournament.pace)].joined(DOT),
        say!(
            view,
            "tournament-rules",
            format = <&str>::from(tournament.format())
        ),
        bold(timing(view, tournament)),
    ];
    if tournament.phase == Phase::Registration {
        lines.push(entrants(view, page));
    } else {
        if tournament.format() == Format::Arena {
            lines.extend(standings::leaders(view, page, LEADERS_ON_THE_CARD));
        }
        lines.push(counts(view, page));
        lines.extend(page.thread.map(|thread| {
            say!(
                view,
                "tournament-games-in",
                channel = words::channel(thread)
            )
        }));
    }
    lines.push(small(say!(view, "tournament-terms")));

    Screen::lines(lines)
        .row([
            button(tournament, say!(view, "button-join"), TournamentPress::Join).style(Style::Good),
            button(
                tournament,
                say!(view, "button-leave"),
                TournamentPress::Leave,
            ),
            standings_button(view, tournament),
        ])
        .row([button(
            tournament,
            say!(view, "button-call-off"),
            TournamentPress::Cancel,
        )])
}

fn timing(view: View, tournament: &Tournament) -> Text {
    let starts = view.when(tournament.starts_at);
    match (tournament.phase == Phase::Registration, tournament.kind) {
        (true, TournamentKind::Knockout) => say!(view, "tournament-starts", when = starts),
        (true, TournamentKind::Arena { ends_at: end }) => say!(
            view,
            "tournament-starts-and-ends",
            starts = starts,
            ends = view.when(end)
        ),
        (false, TournamentKind::Knockout) => say!(view, "tournament-knockout-running"),
        (false, TournamentKind::Arena { ends_at: end }) if view.now < end => {
            say!(view, "tournament-arena-running", when = view.when(end))
        }
        (false, TournamentKind::Arena { .. }) => say!(view, "tournament-arena-closing"),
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
        count = count,
        names = view.first_of(&first, count)
    )
}

fn counts(view: View, page: &TournamentPage) -> Text {
    let roster = &page.roster;
    let playing = roster.open_pairings().count();
    let entrants = (0..roster.entrants.len())
        .filter(|&entrant| roster.is_listed(entrant))
        .count();
    say!(
        view,
        "tournament-counts",
        entrants = entrants,
        playing = playing,
        finished = roster.pairings.len() - playing
    )
}

fn podium(view: View, page: &TournamentPage) -> Screen {
    let tournament = &page.tournament;
    let mut lines = vec![heading(view, tournament)];
    if let Phase::Cancelled(reason) = tournament.phase {
        lines.push(match reason {
            CancelReason::Admin => say!(view, "tournament-off-by-admin"),
            CancelReason::CannotPost => say!(view, "tournament-off-cannot-post"),
            CancelReason::TooFew => say!(view, "tournament-off-too-few"),
            CancelReason::NobodyLeft => say!(view, "tournament-off-nobody-left"),
            CancelReason::NoGames => say!(view, "tournament-off-no-games"),
        });
    }
    for (place, entrant) in page.roster.podium() {
        let name = name(view, page, entrant);
        let line = match place {
            1 => bold(say!(view, "tournament-champion", name = name)),
            2 => say!(view, "tournament-second", name = name),
            _ => say!(view, "tournament-third", name = name),
        };
        lines.push(text![MEDALS[usize::from(place.clamp(1, 3)) - 1], " ", line]);
    }
    let was_played = !page.roster.pairings.is_empty();
    Screen::lines(lines).row(was_played.then(|| standings_button(view, tournament)))
}

pub fn notice(view: View, page: &TournamentNoticePage) -> Screen {
    let tournament = &page.tournament;
    let mut lines = vec![match page.notice {
        TournamentNotice::Announced(card) => say!(
            view,
            "tournament-announced",
            link = words::link_or_command(&card)
        ),
        TournamentNotice::CardDelayed => say!(view, "tournament-card-delayed"),
        TournamentNotice::Entered => say!(
            view,
            "tournament-entered",
            when = view.when(tournament.starts_at)
        ),
        TournamentNotice::Ready => say!(view, "tournament-ready"),
        TournamentNotice::NobodyLeft => say!(
            view,
            "tournament-nobody-left",
            games = arena::MAX_GAMES_PER_PAIR
        ),
        TournamentNotice::Waiting => say!(view, "tournament-waiting"),
        TournamentNotice::Playing(location) => match words::link(&location) {
            Some(link) => say!(view, "tournament-playing-at", link = link),
            None => say!(view, "tournament-playing"),
        },
        TournamentNotice::Left => say!(view, "tournament-left"),
        TournamentNotice::Withdrew => say!(view, "tournament-withdrew"),
        TournamentNotice::Cancelled => say!(view, "tournament-called-off"),
    }];
    if page.notice == TournamentNotice::Ready && tournament.pace != Pace::Slow {
        lines.push(small(say!(
            view,
            "tournament-ready-lapses",
            minutes = arena::READY_FOR.num_minutes()
        )));
    }
    Screen::lines(lines)
}
