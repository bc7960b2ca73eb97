//! A tournament's messages, and the words and buttons that they share.

mod card;
pub mod list;
pub mod notices;
pub mod posts;
mod standings;

use super::text::names;
use super::text::spans::bold;
use super::{Button, Screen, Style, Text, View};
use crate::app::{Request, TournamentPage, TournamentPart, TournamentPress};
use crate::game::tournament::Tournament;

pub fn screen(view: View, page: &TournamentPage) -> Screen {
    match page.part {
        TournamentPart::Announcement
        | TournamentPart::Card
        | TournamentPart::PrivateCard { .. } => card::screen(view, page),
        TournamentPart::News(news, ref players) => posts::news(view, page, news, players),
        TournamentPart::Podium => posts::podium(view, page),
        TournamentPart::Standings {
            page: number,
            asker,
        } => standings::screen(view, page, number.into(), asker),
    }
}

pub fn title(view: View, tournament: &Tournament) -> Text {
    match &tournament.name {
        Some(name) if !names::is_blank(name) => names::user_text(name),
        _ => say!(view, "tournament-name", format = tournament.format()),
    }
}

pub fn heading(view: View, tournament: &Tournament) -> Text {
    text!["🏆 ", bold(title(view, tournament))]
}

/// Returns an entrant's name, told apart from any other entrant with the same one.
pub fn name(view: View, page: &TournamentPage, entrant: usize) -> Text {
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

fn button(tournament: &Tournament, label: Text, press: TournamentPress) -> Button {
    Button::new(label, Request::Tournament(tournament.id, press))
}

fn standings_button(view: View, tournament: &Tournament) -> Button {
    button(
        tournament,
        say!(view, "button-standings"),
        TournamentPress::Standings,
    )
}

pub fn next_game_button(view: View, tournament: &Tournament) -> Button {
    button(
        tournament,
        say!(view, "button-next-game"),
        TournamentPress::NextGame,
    )
}

fn ready_button(view: View, tournament: &Tournament) -> Button {
    button(
        tournament,
        say!(view, "button-ready"),
        TournamentPress::Ready,
    )
    .style(Style::Good)
}

fn earlier_button(view: View) -> Button {
    Button::new(say!(view, "button-earlier"), Request::EarlierTournaments(0))
}

/// Returns the buttons for a finished tournament game's board.
pub fn onward_buttons(view: View, tournament: &Tournament) -> Vec<Button> {
    let next_game = tournament
        .takes_entrants(view.now)
        .then(|| next_game_button(view, tournament));
    next_game
        .into_iter()
        .chain([standings_button(view, tournament)])
        .collect()
}
