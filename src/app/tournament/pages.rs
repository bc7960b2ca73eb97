//! Loading a tournament, and building its pages.

use crate::app::api::{
    Caller, Page, TournamentNotice, TournamentNoticePage, TournamentPage, TournamentPart,
    TournamentRefusal,
};
use crate::app::context::FlowResult;
use crate::app::games;
use crate::game::tournament::{Status, Tournament};
use crate::game::{PlayerId, TournamentId};
use crate::store::{Reader, Sanction, StoreResult};

pub fn notice(tournament: Tournament, notice: TournamentNotice) -> FlowResult<Page> {
    Ok(Page::TournamentNotice(TournamentNoticePage {
        tournament,
        notice,
    }))
}

pub fn page(db: Reader, tournament: Tournament, part: TournamentPart) -> StoreResult<Page> {
    let mut roster = db.roster(tournament.id)?;
    let banned = db.sanctioned(tournament.server, Sanction::Ban)?;
    let name_of = |player: Option<PlayerId>| {
        player
            .map(|player| games::player_name(db, player, Some(tournament.server)))
            .transpose()
    };
    let mut names = Vec::new();
    for entrant in &mut roster.entrants {
        names.push(name_of(entrant.player)?);
        // This holds for past results too, and ends with the ban.
        if entrant
            .player
            .is_some_and(|player| banned.contains(&player))
        {
            entrant.status = Status::Removed;
        }
    }
    Ok(Page::Tournament(Box::new(TournamentPage {
        thread: db.tournament_location(tournament.id)?.thread,
        ping_role: db.server(tournament.server)?.ping_role,
        cancelled_by: name_of(tournament.cancelled_by)?,
        tournament,
        roster,
        names,
        part,
    })))
}

pub fn load(db: Reader, caller: &Caller, id: TournamentId) -> FlowResult<Tournament> {
    let found = db
        .tournament(id)?
        .filter(|tournament| Some(tournament.server) == caller.server);
    Ok(found.ok_or(TournamentRefusal::NoTournament)?)
}

pub fn load_open(db: Reader, caller: &Caller, id: TournamentId) -> FlowResult<Tournament> {
    let tournament = load(db, caller, id)?;
    if tournament.is_over() {
        return Err(TournamentRefusal::TournamentOver.into());
    }
    Ok(tournament)
}

pub fn keep(db: Reader, caller: &Caller, id: TournamentId) -> FlowResult<Page> {
    notice(load(db, caller, id)?, TournamentNotice::Kept)
}

pub fn standings(db: Reader, caller: &Caller, id: TournamentId, number: u16) -> FlowResult<Page> {
    let tournament = load(db, caller, id)?;
    let asker = db.roster(id)?.number_of(caller.player);
    Ok(page(
        db,
        tournament,
        TournamentPart::Standings {
            page: number,
            asker,
        },
    )?)
}
