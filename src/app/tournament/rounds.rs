//! A running tournament: pairing its games, counting their results, and closing it.
//!
//! Only the timers advance a tournament. Any change to its entrants or results makes it due, in the
//! same transaction.

use std::cmp::Reverse;

use crate::app::Transaction;
use crate::app::play::{games, start};
use crate::delivery::Event;
use crate::game::tournament::{Format, NewPairing, Roster, Tournament, TournamentKind};
use crate::game::{Ending, Game, Mode, NewGame, Opening, Seat, TournamentGame, TournamentId};
use crate::rules::{BySide, Stones};
use crate::store::{Location, StoreResult};

pub fn advance(tx: &Transaction, id: TournamentId) -> StoreResult {
    let Some(mut tournament) = tx.db.tournament(id)? else {
        return Ok(());
    };
    let phase_before = tournament.phase;
    let time_is_up = match tournament.kind {
        TournamentKind::Arena { ends_at } => tournament.due_at == Some(ends_at),
        _ => false,
    };
    if !check_open_games(tx, id)? {
        tournament.stalled_since = None;
    }
    let mut roster = tx.db.roster(id)?;
    if tournament.is_starting(tx.now) && tournament.format() == Format::Knockout {
        seed(tx, &tournament, &mut roster)?;
    }

    let pairings = tournament.advance(&mut roster, tx.now);
    tx.db.save_entrants(id, &roster.entrants)?;
    if tournament.is_over() {
        return close(tx, &tournament, &roster);
    }
    tx.db.save_tournament(&tournament)?;
    for pairing in &pairings {
        begin(tx, &tournament, &roster, pairing)?;
    }
    if tournament.phase != phase_before || !pairings.is_empty() || time_is_up {
        tx.emit(Event::TournamentChanged(&tournament))?;
    }
    Ok(())
}

/// Voids any damaged game, which would never end. Returns whether some board has yet to be posted.
fn check_open_games(tx: &Transaction, id: TournamentId) -> StoreResult<bool> {
    let mut boards_wait = false;
    for pairing in tx.db.roster(id)?.open_pairings() {
        match tx.db.game_if_valid(pairing.game)? {
            Some(game) => boards_wait |= game.awaits_delivery(),
            None => tx.db.decide_pairing(id, pairing.game, None)?,
        }
    }
    Ok(boards_wait)
}

/// Orders a knockout's entrants by rating, and then by who joined first.
fn seed(tx: &Transaction, tournament: &Tournament, roster: &mut Roster) -> StoreResult {
    let mut rated = Vec::new();
    for &entrant in &roster.entrants {
        let membership = tx
            .db
            .membership(tournament.server, entrant.player.unwrap_or_default())?;
        rated.push((membership.rating.rating.round() as i32, entrant));
    }
    rated.sort_by_key(|&(rating, _)| Reverse(rating));
    roster.entrants = rated.into_iter().map(|(_, entrant)| entrant).collect();
    Ok(())
}

fn begin(
    tx: &Transaction,
    tournament: &Tournament,
    roster: &Roster,
    pairing: &NewPairing,
) -> StoreResult {
    let tied = pairing
        .replays
        .map(|id| tx.db.game_if_valid(id))
        .transpose()?
        .flatten();
    let start = match tied {
        Some(tied) => *tied.record.start(),
        None => Opening::Fair.position(Stones::Four, tx.seeds.next(), tx.now),
    };
    let mode = Mode::Tournament(TournamentGame::new(tournament.id, tournament.pace, tx.now));
    let seats = BySide::from_fn(|side| {
        roster.entrants[pairing.entrants[side]]
            .player
            .map_or(Seat::Erased, Seat::Member)
    });
    let held_at = tx.db.tournament_location(tournament.id)?;
    let location = Location {
        channel: held_at.board_channel(),
        message: None,
        ..held_at.of_card()
    };

    let game = start::create(
        tx,
        seats,
        NewGame {
            mode,
            stones: Stones::Four,
            start,
            seed: 0,
        },
        location,
    )?;
    tx.db.add_pairing(tournament.id, pairing, game.id)?;
    tx.emit(Event::GamePaired(game.id))
}

/// Records a tournament game's result.
pub fn count(tx: &Transaction, game: &Game, tournament_game: &TournamentGame) -> StoreResult {
    let id = tournament_game.tournament;
    tx.db.decide_pairing(id, game.id, game.outcome())?;
    let Some(tournament) = tx
        .db
        .tournament(id)?
        .filter(|tournament| !tournament.is_over())
    else {
        return Ok(());
    };

    // Players who never got a board have no `Next game` to press, so make them ready.
    if !tournament_game.delivered {
        let mut roster = tx.db.roster(id)?;
        for player in game.members() {
            if let Some(number) = roster.number_of(player) {
                roster.entrants[number].ready_since = Some(tx.now);
            }
        }
        tx.db.save_entrants(id, &roster.entrants)?;
    }
    tx.db.schedule_tournament(id, tx.now)?;
    tx.emit(Event::TournamentChanged(&tournament))
}

/// Saves a tournament that has just ended, cancels its open games, and announces the result.
pub fn close(tx: &Transaction, tournament: &Tournament, roster: &Roster) -> StoreResult {
    tx.db.save_tournament(tournament)?;
    for pairing in roster.open_pairings() {
        if let Some(mut game) = tx.db.game_if_valid(pairing.game)? {
            games::end_off_board(tx, &mut game, Ending::Cancelled)?;
        }
    }

    let winner = roster
        .entrants
        .iter()
        .find(|entrant| entrant.place == Some(1));
    let champion = winner.and_then(|entrant| entrant.player);
    tx.emit(Event::TournamentEnded {
        tournament,
        champion,
    })
}
