//! A running tournament: pairing its games, counting their results, and closing it.
//!
//! Only the timers advance a tournament. Any change to its entrants or results makes it due, in the
//! same transaction.

use std::cmp::Reverse;

use super::{news, posts};
use crate::app::context::Transaction;
use crate::app::games::{self, redraw};
use crate::game::tournament::{
    CancelReason, Format, NewPairing, Phase, Roster, Tournament, TournamentKind,
};
use crate::game::{
    Ending, Mode, NewGame, Pace, PlayerId, Seat, Setup, Timestamp, TournamentGame, TournamentId,
};
use crate::rules::BySide;
use crate::store::{EntrantNews, Location, Posted, StoreResult};

pub fn advance(tx: &Transaction, id: TournamentId) -> StoreResult {
    let Some(mut tournament) = tx.db.tournament(id)? else {
        return Ok(());
    };
    let before = (tournament.phase, tournament.is_checking_in());
    let time_is_up = match tournament.kind {
        TournamentKind::Arena { ends_at, .. } => tournament.due_at == Some(ends_at),
        _ => false,
    };
    if !check_open_games(tx, id)? {
        tournament.stalled_since = None;
    }
    let mut roster = tx.db.roster(id)?;
    let unready = tournament.open_check_in(&roster, tx.now);
    if tournament.is_starting(tx.now) && tournament.format() == Format::Knockout {
        roster
            .entrants
            .retain(|entrant| entrant.ready_since.is_some());
        seed(tx, &tournament, &mut roster)?;
    }

    let busy = match tournament.pace {
        Pace::Blitz | Pace::Live if tx.now >= tournament.starts_at => tx.db.busy_entrants(id)?,
        _ => Vec::new(),
    };
    let step = tournament.advance(&mut roster, &busy, tx.now);
    tx.db.save_entrants(id, &roster.entrants)?;
    if tournament.is_over() {
        return close(tx, &tournament, &roster);
    }
    tx.db.save_tournament(&tournament)?;
    for pairing in &step.pairings {
        begin(tx, &tournament, &roster, pairing)?;
    }
    for (news, entrants) in [
        (EntrantNews::CheckIn, unready),
        (EntrantNews::ReadinessExpired, step.expired),
        (EntrantNews::RivalWaits, step.have_a_rival),
    ] {
        let players: Vec<PlayerId> = entrants
            .into_iter()
            .filter_map(|entrant| roster.entrants[entrant].player)
            .collect();
        news::queue(tx, id, news, &players)?;
    }
    if (tournament.phase, tournament.is_checking_in()) != before
        || !step.pairings.is_empty()
        || time_is_up
    {
        redraw::card(tx, &tournament)?;
    }
    Ok(())
}

/// Voids any damaged game, which would never end. Returns whether some board has yet to be posted.
fn check_open_games(tx: &Transaction, id: TournamentId) -> StoreResult<bool> {
    let mut boards_wait = false;
    for pairing in tx.db.roster(id)?.open_pairings() {
        match tx.db.game_if_valid(pairing.game)? {
            Some(game) => boards_wait |= game.is_unposted(),
            None => tx.db.close_pairing(id, pairing.game)?,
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
        None => Setup::FAIR.position(tx.seeds.next(), tx.now),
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
        posted: Posted::Pending,
        ..held_at.of_card()
    };

    let game = games::create(
        tx,
        seats,
        NewGame {
            mode,
            setup: Setup::FAIR,
            start,
            seed: 0,
        },
        location,
    )?;
    tx.db.add_pairing(tournament.id, pairing, game.id)?;
    redraw::post_pairing(tx, game.id)
}

/// Gives a time in which the bot could not serve a tournament back to it.
pub fn give_time_back(
    tx: &Transaction,
    mut tournament: Tournament,
    from: Timestamp,
    until: Timestamp,
) -> StoreResult {
    if tournament.give_time_back(from, until) {
        tx.db.save_tournament(&tournament)?;
        tx.db.extend_readiness(tournament.id, from, until)?;
        redraw::card(tx, &tournament)?;
    }
    tx.db.restart_stall(tournament.id, until)
}

/// Saves a tournament that has just ended, and announces the result. Its open games are played out
/// for nothing but their ratings, unless it was stopped short.
pub fn close(tx: &Transaction, tournament: &Tournament, roster: &Roster) -> StoreResult {
    tx.db.save_tournament(tournament)?;
    tx.db.delete_withdrawals(tournament.id)?;
    let stopped_short = matches!(
        tournament.phase,
        Phase::Cancelled(CancelReason::Admin | CancelReason::CannotPost)
    );
    for pairing in roster.open_pairings() {
        tx.db.close_pairing(tournament.id, pairing.game)?;
        if let Some(mut game) = tx.db.game_if_valid(pairing.game)?
            && (stopped_short || game.is_unposted())
        {
            games::end_off_board(tx, &mut game, Ending::Cancelled)?;
        }
    }
    posts::queue_results(tx, tournament)?;
    repeat(tx, tournament, roster)
}

/// Announces the tournament that follows a weekly one which has just ended, if any does.
fn repeat(tx: &Transaction, ended: &Tournament, roster: &Roster) -> StoreResult {
    let Some(mut next) = ended.next_week(roster, &tx.db.server(ended.server)?.zone, tx.now) else {
        return Ok(());
    };
    next.id = tx.db.next_tournament_id(tx.now)?;
    next.pings_role = posts::may_ping_role(tx, ended.server)?;
    tx.db
        .add_tournament(&next, tx.db.tournament_location(ended.id)?.channel)?;
    posts::queue_announcement(tx, next.id)
}
