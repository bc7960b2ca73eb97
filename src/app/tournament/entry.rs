//! Joining a tournament, asking for another game, and leaving.

use super::{News, card, load, tell};
use crate::app::play::{fair_play, games};
use crate::app::{Caller, Flow, Refusal, Stored, Transaction};
use crate::game::tournament::{Entrant, Field, Format, Phase, Status, Tournament, arena};
use crate::game::{PlayerId, TournamentId};

fn load_open(tx: &Transaction, caller: &Caller, id: TournamentId) -> Flow<(Tournament, Field)> {
    let tournament = load(*tx.db, caller, id)?;
    if tournament.is_over() {
        return Err(Refusal::TournamentOver.into());
    }
    Ok((tournament, tx.db.field(id)?))
}

pub fn join(tx: &Transaction, caller: &Caller, id: TournamentId) -> Flow {
    let (tournament, mut field) = load_open(tx, caller, id)?;
    fair_play::require_unbanned(*tx.db, caller)?;
    if let Some(number) = field.number_of(caller.player) {
        return make_ready(tx, tournament, field, number);
    }
    if !tournament.takes_entrants(tx.now) {
        return Err(Refusal::TooLateToJoin(tournament.format).into());
    }
    let number = field.entrants.len();
    if number >= tournament.format.most_entrants() {
        return Err(Refusal::TournamentFull(tournament.format).into());
    }
    tx.remember(caller)?;
    field.entrants.push(Entrant::new(caller.player, tx.now));
    card::refresh(tx, &tournament)?;
    make_ready(tx, tournament, field, number)
}

pub fn next_game(tx: &Transaction, caller: &Caller, id: TournamentId) -> Flow {
    let (tournament, field) = load_open(tx, caller, id)?;
    let number = field.number_of(caller.player).ok_or(Refusal::NotEntered)?;
    make_ready(tx, tournament, field, number)
}

fn make_ready(tx: &Transaction, tournament: Tournament, mut field: Field, number: usize) -> Flow {
    if !field.is_in(number) {
        return Err(Refusal::Withdrawn.into());
    }
    if let Some(id) = field.open_game_of(number) {
        let post = tx.db.sound_game(id)?.map(|game| game.post);
        return tell(tournament, News::Playing(post.unwrap_or_default()));
    }
    let news = if tournament.phase == Phase::Gathering {
        News::Entered
    } else if tournament.format == Format::Knockout {
        News::Waiting
    } else if !tournament.takes_entrants(tx.now) {
        return Err(Refusal::TooLateToJoin(Format::Arena).into());
    } else if arena::has_nobody_left(&field, number) {
        News::NobodyLeft
    } else {
        News::Ready
    };
    field.entrants[number].ready_since = Some(tx.now);
    tx.db.save_entrants(tournament.id, &field.entrants)?;
    tx.db.schedule_tournament(tournament.id, tx.now)?;
    tell(tournament, news)
}

pub fn leave(tx: &Transaction, caller: &Caller, id: TournamentId) -> Flow {
    let (tournament, field) = load_open(tx, caller, id)?;
    let number = field.number_of(caller.player).ok_or(Refusal::NotEntered)?;
    if !field.is_in(number) {
        return Err(Refusal::Withdrawn.into());
    }
    if let Some(id) = field.open_game_of(number)
        && let Some(mut game) = tx.db.sound_game(id)?
    {
        games::give_up_unattended(tx, &mut game, caller.player)?;
    }
    withdraw(tx, &tournament, caller.player, Status::Left)?;
    let news = if tournament.phase == Phase::Gathering {
        News::Left
    } else {
        News::Withdrew
    };
    tell(tournament, news)
}

/// Leaves any open game of theirs as it is. Before the start, it is as if they had never joined.
pub fn withdraw(
    tx: &Transaction,
    tournament: &Tournament,
    player: PlayerId,
    status: Status,
) -> Stored {
    let mut field = tx.db.field(tournament.id)?;
    let Some(number) = field.number_of(player) else {
        return Ok(());
    };
    if tournament.phase == Phase::Gathering {
        field.entrants.remove(number);
    } else {
        field.entrants[number].status = status;
        field.entrants[number].ready_since = None;
    }
    tx.db.save_entrants(tournament.id, &field.entrants)?;
    tx.db.schedule_tournament(tournament.id, tx.now)?;
    card::refresh(tx, tournament)
}
