//! What a tournament posts in its channel, apart from its card and its boards.

use super::{card, heading, next_game_button, ready_button};
use crate::app::{FinalPage, TournamentPage};
use crate::game::PlayerId;
use crate::game::tournament::arena;
use crate::store::EntrantNews;
use crate::view::text::names;
use crate::view::text::spans::Joined;
use crate::view::text::words::link_or_command;
use crate::view::{Screen, Style, View};

pub fn news(view: View, page: &TournamentPage, news: EntrantNews, players: &[PlayerId]) -> Screen {
    let tournament = &page.tournament;
    let about = |sentence| Screen::lines([heading(view, tournament), sentence]);
    let next_game = next_game_button(view, tournament).style(Style::Good);
    let mut screen = match news {
        EntrantNews::CheckIn => {
            let (format, when) = (tournament.format(), tournament.starts_at);
            about(say!(view, "tournament-check-in", format, when))
                .row([ready_button(view, tournament)])
        }
        EntrantNews::ReadinessExpired => about(say!(
            view,
            "tournament-readiness-expired",
            minutes = arena::READY_FOR.num_minutes()
        ))
        .row([next_game]),
        EntrantNews::RivalWaits => about(say!(view, "tournament-rival-waits")).row([next_game]),
        EntrantNews::Cancelled => card::result(view, page),
    };
    screen
        .text
        .push(text!["\n", players.iter().copied().joined(" ")]);
    // The one ping is kept for when there is a rival.
    if news != EntrantNews::ReadinessExpired {
        screen.pings = players.to_vec();
    }
    screen
}

pub fn final_announcement(view: View, page: &FinalPage) -> Screen {
    let pairing = names::pairing(view, &names::of_players(view, &page.named));
    Screen::lines([
        heading(view, &page.tournament),
        say!(
            view,
            "tournament-final",
            pairing,
            board = link_or_command(&page.board)
        ),
    ])
}

pub fn podium(view: View, page: &TournamentPage) -> Screen {
    let mut screen = card::result(view, page);
    if let Some(champion) = page.roster.champion() {
        screen.text.push(text![
            "\n",
            say!(view, "tournament-congratulations", player = champion)
        ]);
        screen.pings = vec![champion];
    }
    screen
}
