//! Joining a tournament, asking for another game, and leaving.

use super::{TournamentNotice, load, notify};
use crate::app::play::{fair_play, games};
use crate::app::{Caller, FlowResult, TournamentRefusal, Transaction};
use crate::delivery::Event;
use crate::game::tournament::{Entrant, Format, Phase, Roster, Status, Tournament, arena};
use crate::game::{PlayerId, TournamentId};
use crate::store::StoreResult;

fn load_open(
    tx: &Transaction,
    caller: &Caller,
    id: TournamentId,
) -> FlowResult<(Tournament, Roster)> {
    let tournament = load(tx.reader(), caller, id)?;
    if tournament.is_over() {
        return Err(TournamentRefusal::TournamentOver.into());
    }
    Ok((tournament, tx.db.roster(id)?))
}

pub fn join(tx: &Transaction, caller: &Caller, id: TournamentId) -> FlowResult {
    let (tournament, mut roster) = load_open(tx, caller, id)?;
    fair_play::require_unbanned(tx.reader(), caller)?;
    if let Some(number) = roster.number_of(caller.player) {
        return make_ready(tx, tournament, roster, number);
    }
    if !tournament.takes_entrants(tx.now) {
        return Err(TournamentRefusal::TooLateToJoin(tournament.format()).into());
    }
    let number = roster.entrants.len();
    if number >= tournament.format().max_entrants() {
        return Err(TournamentRefusal::TournamentFull(tournament.format()).into());
    }
    tx.save_caller(caller)?;
    roster.entrants.push(Entrant::new(caller.player, tx.now));
    tx.emit(Event::TournamentChanged(&tournament))?;
    make_ready(tx, tournament, roster, number)
}

pub fn next_game(tx: &Transaction, caller: &Caller, id: TournamentId) -> FlowResult {
    let (tournament, roster) = load_open(tx, caller, id)?;
    let number = roster
        .number_of(caller.player)
        .ok_or(TournamentRefusal::NotEntered)?;
    make_ready(tx, tournament, roster, number)
}

fn make_ready(
    tx: &Transaction,
    tournament: Tournament,
    mut roster: Roster,
    number: usize,
) -> FlowResult {
    if !roster.is_in(number) {
        return Err(TournamentRefusal::Withdrawn.into());
    }
    if let Some(id) = roster.open_game_of(number) {
        return notify(
            tournament,
            TournamentNotice::Playing(tx.db.board_location(id)?),
        );
    }
    let notice = if tournament.phase == Phase::Registration {
        TournamentNotice::Entered
    } else if tournament.format() == Format::Knockout {
        TournamentNotice::Waiting
    } else if !tournament.takes_entrants(tx.now) {
        return Err(TournamentRefusal::TooLateToJoin(Format::Arena).into());
    } else if arena::has_nobody_left(&roster, number) {
        TournamentNotice::NobodyLeft
    } else {
        TournamentNotice::Ready
    };
    roster.entrants[number].ready_since = Some(tx.now);
    tx.db.save_entrants(tournament.id, &roster.entrants)?;
    tx.db.schedule_tournament(tournament.id, tx.now)?;
    notify(tournament, notice)
}

pub fn leave(tx: &Transaction, caller: &Caller, id: TournamentId) -> FlowResult {
    let (tournament, roster) = load_open(tx, caller, id)?;
    let number = roster
        .number_of(caller.player)
        .ok_or(TournamentRefusal::NotEntered)?;
    if !roster.is_in(number) {
        return Err(TournamentRefusal::Withdrawn.into());
    }
    if let Some(id) = roster.open_game_of(number)
        && let Some(mut game) = tx.db.game_if_valid(id)?
    {
        games::give_up_off_board(tx, &mut game, caller.player)?;
    }
    withdraw(tx, &tournament, caller.player, Status::Left)?;
    let notice = if tournament.phase == Phase::Registration {
        TournamentNotice::Left
    } else {
        TournamentNotice::Withdrew
    };
    notify(tournament, notice)
}

/// Withdraws a player, and leaves any open game of theirs as it is. Before the start, it deletes
/// their entry.
pub fn withdraw(
    tx: &Transaction,
    tournament: &Tournament,
    player: PlayerId,
    status: Status,
) -> StoreResult {
    let mut roster = tx.db.roster(tournament.id)?;
    let Some(number) = roster.number_of(player) else {
        return Ok(());
    };
    if tournament.phase == Phase::Registration {
        roster.entrants.remove(number);
    } else {
        roster.entrants[number].status = status;
        roster.entrants[number].ready_since = None;
    }
    tx.db.save_entrants(tournament.id, &roster.entrants)?;
    tx.db.schedule_tournament(tournament.id, tx.now)?;
    tx.emit(Event::TournamentChanged(tournament))
}
