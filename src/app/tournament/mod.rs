//! Tournaments: [`hosting`] one, [`entry`] and leaving, and running its [`rounds`].

pub mod entry;
pub mod hosting;
pub mod rounds;

pub use self::hosting::TournamentPlan;
use super::play::games;
use super::{Caller, Feature, FlowResult, Page, Reply, TournamentRefusal, Transaction};
use crate::delivery::tournaments;
use crate::game::TournamentId;
use crate::game::tournament::{Roster, Tournament};
use crate::store::{ChannelId, Location, Reader, StoreResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentPress {
    Join,
    Leave,
    NextGame,
    Cancel,
    /// The first page, in a new message.
    Standings,
    /// Another page of the standings, from 0.
    Page(u16),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentPage {
    pub tournament: Tournament,
    pub roster: Roster,
    /// Each entrant's name, or `None` for one who has erased their data.
    pub names: Vec<Option<String>>,
    pub thread: Option<ChannelId>,
    pub part: TournamentPart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentPart {
    Card,
    /// A page from 0, with the asker's number if they are an entrant.
    Standings {
        page: u16,
        asker: Option<usize>,
    },
    /// The final result.
    Podium,
}

/// A private note on what a command or a press did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentNoticePage {
    pub tournament: Tournament,
    pub notice: TournamentNotice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentNotice {
    /// Its card is at this location.
    Announced(Location),
    /// Discord was too busy for the card, which stays queued.
    CardDelayed,
    /// They joined before the start.
    Entered,
    /// They are waiting for an arena game.
    Ready,
    NobodyLeft,
    /// They are in a knockout, and have no game just now.
    Waiting,
    /// They have an open game at this location.
    Playing(Location),
    /// They left before the start, so they may join again.
    Left,
    Withdrew,
    Cancelled,
}

fn notify(tournament: Tournament, notice: TournamentNotice) -> FlowResult {
    Ok(Reply::private(Page::TournamentNotice(
        TournamentNoticePage { tournament, notice },
    )))
}

pub fn page(db: Reader, tournament: Tournament, part: TournamentPart) -> StoreResult<Page> {
    let roster = db.roster(tournament.id)?;
    let mut names = Vec::new();
    for entrant in &roster.entrants {
        let name = entrant
            .player
            .map(|player| games::player_name(db, player, Some(tournament.server)));
        names.push(name.transpose()?);
    }
    Ok(Page::Tournament(Box::new(TournamentPage {
        thread: db.tournament_location(tournament.id)?.thread,
        tournament,
        roster,
        names,
        part,
    })))
}

fn load(db: Reader, caller: &Caller, id: TournamentId) -> FlowResult<Tournament> {
    let found = db
        .tournament(id)?
        .filter(|tournament| Some(tournament.server) == caller.server);
    Ok(found.ok_or(TournamentRefusal::NoTournament)?)
}

/// Replies with the server's latest tournament. It also restores a deleted card or thread.
pub fn show_latest(tx: &Transaction, caller: &Caller) -> FlowResult {
    let server = caller.require_installed_server(Feature::Tournaments)?;
    let tournament = tx
        .db
        .latest_tournament(server)?
        .ok_or(TournamentRefusal::NoTournament)?;
    if !tournament.is_over() {
        tournaments::restore_card(tx.delivery(), &tournament)?;
    }
    Ok(Reply::private(page(
        tx.reader(),
        tournament,
        TournamentPart::Card,
    )?))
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
