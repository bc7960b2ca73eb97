//! Joining a tournament, asking for another game, and leaving.

use super::pages;
use crate::app::api::{Caller, Page, TournamentNotice, TournamentRefusal};
use crate::app::context::{FlowResult, Transaction};
use crate::app::games::{self, fair_play, redraw};
use crate::game::tournament::knockout::Bracket;
use crate::game::tournament::{Entrant, Format, Phase, Roster, Status, Tournament, arena};
use crate::game::{PlayerId, TournamentId};
use crate::store::StoreResult;

pub fn join(tx: &Transaction, caller: &Caller, id: TournamentId) -> FlowResult<Page> {
    let tournament = pages::load_open(tx.reader(), caller, id)?;
    fair_play::require_unbanned(tx.reader(), caller)?;
    if tx.db.has_withdrawn(id, caller.player)? {
        return Err(TournamentRefusal::Withdrawn.into());
    }
    let mut roster = tx.db.roster(id)?;
    let number = match roster.number_of(caller.player) {
        Some(number) => number,
        None => add_entrant(tx, caller, &tournament, &mut roster)?,
    };
    if roster.entrants[number].status == Status::Left && tournament.format() == Format::Arena {
        roster.entrants[number].status = Status::In;
    }
    redraw::card(tx, &tournament)?;
    make_ready(tx, tournament, roster, number)
}

fn add_entrant(
    tx: &Transaction,
    caller: &Caller,
    tournament: &Tournament,
    roster: &mut Roster,
) -> FlowResult<usize> {
    if !tournament.takes_entrants(tx.now) {
        return Err(TournamentRefusal::TooLateToJoin(tournament.format()).into());
    }
    let number = roster.entrants.len();
    if number >= tournament.format().max_entrants() {
        return Err(TournamentRefusal::TournamentFull(tournament.format()).into());
    }
    tx.save_caller(caller)?;
    roster.entrants.push(Entrant::new(caller.player, tx.now));
    Ok(number)
}

pub fn next_game(tx: &Transaction, caller: &Caller, id: TournamentId) -> FlowResult<Page> {
    let tournament = pages::load_open(tx.reader(), caller, id)?;
    let roster = tx.db.roster(id)?;
    let number = roster
        .number_of(caller.player)
        .ok_or(TournamentRefusal::NotEntered)?;
    if !roster.is_in(number) {
        return join(tx, caller, id);
    }
    make_ready(tx, tournament, roster, number)
}

fn make_ready(
    tx: &Transaction,
    tournament: Tournament,
    roster: Roster,
    number: usize,
) -> FlowResult<Page> {
    if !roster.is_in(number) {
        return Err(TournamentRefusal::Withdrawn.into());
    }
    if let Some(id) = roster.open_game_of(number) {
        return pages::notice(
            tournament,
            TournamentNotice::Playing(tx.db.board_location(id)?),
        );
    }
    let notice = if tournament.needs_check_in(tx.now) {
        TournamentNotice::MustCheckIn
    } else if tournament.phase == Phase::Registration {
        TournamentNotice::Entered
    } else if is_knocked_out(&tournament, &roster, number) {
        TournamentNotice::KnockedOut
    } else if tournament.format() == Format::Knockout {
        TournamentNotice::Waiting
    } else if !tournament.takes_entrants(tx.now) {
        return Err(TournamentRefusal::TooLateToJoin(Format::Arena).into());
    } else if arena::has_nobody_left(&roster, number) {
        TournamentNotice::NobodyLeft
    } else {
        TournamentNotice::Ready
    };
    let entrant = Entrant {
        ready_since: (notice != TournamentNotice::MustCheckIn).then_some(tx.now),
        awaits_rival: false,
        ..roster.entrants[number]
    };
    tx.db.save_entrant(tournament.id, number, &entrant)?;
    tx.db.schedule_tournament(tournament.id, tx.now)?;
    pages::notice(tournament, notice)
}

fn is_knocked_out(tournament: &Tournament, roster: &Roster, number: usize) -> bool {
    tournament.format() == Format::Knockout && Bracket::of(roster).is_knocked_out(number)
}

/// Leaves at once if that forfeits nothing, and otherwise asks.
pub fn ask_to_leave(tx: &Transaction, caller: &Caller, id: TournamentId) -> FlowResult<Page> {
    let tournament = pages::load_open(tx.reader(), caller, id)?;
    let roster = tx.db.roster(id)?;
    if tournament.phase == Phase::Running
        && let Some(number) = roster.number_of(caller.player)
        && roster.is_in(number)
    {
        if is_knocked_out(&tournament, &roster, number) {
            return pages::notice(tournament, TournamentNotice::KnockedOut);
        }
        if tournament.format() == Format::Knockout || roster.open_game_of(number).is_some() {
            return pages::notice(tournament, TournamentNotice::AskToLeave);
        }
    }
    leave(tx, caller, id)
}

pub fn leave(tx: &Transaction, caller: &Caller, id: TournamentId) -> FlowResult<Page> {
    let tournament = pages::load_open(tx.reader(), caller, id)?;
    let roster = tx.db.roster(id)?;
    if !roster
        .number_of(caller.player)
        .is_some_and(|number| roster.is_in(number))
    {
        return Err(TournamentRefusal::NotEntered.into());
    }
    forfeit_open_game(tx, &tournament, caller.player)?;
    withdraw(tx, &tournament, caller.player, Status::Left)?;
    let notice = match tournament.format() {
        _ if tournament.phase == Phase::Registration => TournamentNotice::Left,
        Format::Arena => TournamentNotice::LeftArena,
        Format::Knockout => TournamentNotice::Withdrew,
    };
    pages::notice(tournament, notice)
}

/// Takes a player out of a tournament for good. They keep their place in its standings.
pub fn remove(tx: &Transaction, tournament: &Tournament, player: PlayerId) -> StoreResult {
    forfeit_open_game(tx, tournament, player)?;
    tx.db.add_withdrawal(tournament.id, player)?;
    withdraw(tx, tournament, player, Status::Left)
}

/// Takes a banned or erased player out of a tournament and its standings. Any open game of theirs is
/// left as it is.
pub fn remove_from_standings(
    tx: &Transaction,
    tournament: &Tournament,
    player: PlayerId,
) -> StoreResult {
    if tournament.phase == Phase::Running {
        tx.db.add_withdrawal(tournament.id, player)?;
    }
    withdraw(tx, tournament, player, Status::Removed)
}

fn forfeit_open_game(tx: &Transaction, tournament: &Tournament, player: PlayerId) -> StoreResult {
    let roster = tx.db.roster(tournament.id)?;
    if let Some(id) = roster
        .number_of(player)
        .and_then(|number| roster.open_game_of(number))
        && let Some(mut game) = tx.db.game_if_valid(id)?
    {
        games::give_up_off_board(tx, &mut game, player)?;
    }
    Ok(())
}

/// Gives an entrant a new status, or before the start deletes their entry.
fn withdraw(
    tx: &Transaction,
    tournament: &Tournament,
    player: PlayerId,
    status: Status,
) -> StoreResult {
    let mut roster = tx.db.roster(tournament.id)?;
    let Some(number) = roster
        .number_of(player)
        .filter(|&number| roster.is_listed(number))
    else {
        return Ok(());
    };
    if tournament.phase == Phase::Registration {
        roster.entrants.remove(number);
    } else {
        roster.entrants[number] = Entrant {
            status,
            ready_since: None,
            awaits_rival: false,
            ..roster.entrants[number]
        };
    }
    tx.db.save_entrants(tournament.id, &roster.entrants)?;
    tx.db.schedule_tournament(tournament.id, tx.now)?;
    redraw::card(tx, tournament)
}
