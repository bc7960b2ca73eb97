//! `/mancala tournament`: a server's tournaments to come or under way, and the earlier ones.

use super::{pages, posts};
use crate::app::api::{
    Caller, Feature, ListedTournament, Page, TournamentListPage, TournamentPart, TournamentRefusal,
};
use crate::app::context::{FlowResult, Transaction};
use crate::app::games;
use crate::game::{ServerId, TournamentId};
use crate::store::{Reader, StoreResult};

/// Each has a button, and this many fit in a row.
const PAGE_SIZE: u32 = 5;

/// Replies with the server's open tournament, a list if it has several, or else its last result.
pub fn show_current(tx: &Transaction, caller: &Caller) -> FlowResult<Page> {
    let server = caller.require_installed_server(Feature::Tournaments)?;
    let mut open = tx.db.open_tournaments(server)?;
    if open.len() > 1 {
        let has_earlier = has_earlier(tx.reader(), server)?;
        return Ok(Page::TournamentList(TournamentListPage::Open {
            tournaments: open,
            has_earlier,
        }));
    }
    let tournament = open
        .pop()
        .or(tx.db.last_ended_tournament(server)?)
        .ok_or(TournamentRefusal::NoTournament)?;
    show(tx, caller, tournament.id)
}

/// Replies with a copy of a tournament's card. It also restores a deleted card or thread.
pub fn show(tx: &Transaction, caller: &Caller, id: TournamentId) -> FlowResult<Page> {
    let tournament = pages::load(tx.reader(), caller, id)?;
    if !tournament.is_over() {
        posts::restore_card(tx, &tournament)?;
    }
    let has_earlier = has_earlier(tx.reader(), tournament.server)?;
    Ok(pages::page(
        tx.reader(),
        tournament,
        TournamentPart::PrivateCard { has_earlier },
    )?)
}

fn has_earlier(db: Reader, server: ServerId) -> StoreResult<bool> {
    Ok(!db.finished_tournaments(server, 0, 1)?.is_empty())
}

pub fn show_earlier(db: Reader, caller: &Caller, number: u16) -> FlowResult<Page> {
    let server = caller.require_installed_server(Feature::Tournaments)?;
    let finished = db.finished_tournaments(server, u32::from(number) * PAGE_SIZE, PAGE_SIZE + 1)?;
    let has_more = finished.len() > PAGE_SIZE as usize;
    let mut tournaments = Vec::new();
    for tournament in finished.into_iter().take(PAGE_SIZE as usize) {
        let champion = match db.roster(tournament.id)?.champion() {
            Some(player) if !db.is_banned(server, player)? => {
                Some(games::player_name(db, player, Some(server))?)
            }
            _ => None,
        };
        tournaments.push(ListedTournament {
            tournament,
            champion,
        });
    }
    Ok(Page::TournamentList(TournamentListPage::Earlier {
        tournaments,
        number,
        has_more,
    }))
}
