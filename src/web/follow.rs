//! Following a member from game to game: which game a page should move on to, and which call them.

use std::collections::HashSet;

use super::protocol::Call;
use crate::app::{ListedGame, MenuPage, Page, Request};
use crate::game::{Game, GameId, Rematch};
use crate::view::{View, web};

/// The open games that a page has already heard of, and so will not be taken to again.
pub struct KnownGames(HashSet<GameId>);

impl KnownGames {
    pub fn of(menu: &MenuPage) -> KnownGames {
        KnownGames(menu.open.iter().map(|own| own.named.game.id).collect())
    }

    /// Returns a new game that goes on from the page on show: its rematch, or the next game of its
    /// tournament.
    pub fn next_after(&self, shown: &Page, menu: &MenuPage) -> Option<GameId> {
        let open = menu.open.iter().map(|own| &own.named.game);
        let mut new = open.filter(|game| !self.0.contains(&game.id));
        new.find(|game| follows(shown, game)).map(|game| game.id)
    }

    pub fn add(&mut self, game: GameId) {
        self.0.insert(game);
    }
}

fn follows(shown: &Page, next: &Game) -> bool {
    let tournament_of = |game: &Game| game.mode.tournament_game().map(|paired| paired.tournament);
    match shown {
        Page::Board(board) if board.named.game.is_over() => {
            let last = &board.named.game;
            let rematch = last.mode.versus().map(|versus| versus.rematch);
            rematch == Some(Rematch::Began(next.id))
                || (tournament_of(last).is_some() && tournament_of(last) == tournament_of(next))
        }
        Page::Tournament(standings) => tournament_of(next) == Some(standings.tournament.id),
        _ => false,
    }
}

/// Returns a call for each game with a member that waits for the viewer, or has only just begun.
pub fn calls(view: View, menu: &MenuPage) -> Vec<Call> {
    let waits = |own: &&ListedGame| {
        let game = &own.named.game;
        let is_new = game.record.sowings().is_empty();
        game.is_between_members()
            && !game.is_unposted()
            && (game.turn() == Some(own.seat) || is_new)
    };
    let call = |own: &ListedGame| Call {
        text: web::call(view, own),
        is_your_turn: own.named.game.turn() == Some(own.seat),
        address: Request::Watch(own.named.game.id).id(),
    };
    menu.open.iter().filter(waits).map(call).collect()
}
