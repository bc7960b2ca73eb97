//! Tournaments: [`hosting`] one, [`entry`] and leaving, its [`rounds`], and keeping its [`card`] up to date.

pub mod card;
pub mod entry;
pub mod hosting;
pub mod rounds;

pub use self::hosting::Plan;
use super::play::games;
use super::{Caller, Feature, Flow, Page, Refusal, Reply, Stored, Transaction};
use crate::game::tournament::{Field, Tournament};
use crate::game::{Post, TournamentId};
use crate::store::Reader;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentPress {
    Join,
    Leave,
    NextGame,
    CallOff,
    /// The first page, in a new message.
    Standings,
    /// Another page of the standings, from 0.
    Page(u16),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentPage {
    pub tournament: Tournament,
    pub field: Field,
    /// For each entrant; `None` for one who has erased their data.
    pub names: Vec<Option<String>>,
    pub part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Card,
    /// A page from 0, with the asker's number if they are an entrant.
    Standings {
        page: u16,
        asker: Option<usize>,
    },
    /// How it ended.
    Podium,
}

/// A private word on what a command or a press did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentNews {
    pub tournament: Tournament,
    pub news: News,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Announced,
    CannotPost,
    /// Before the start.
    Entered,
    /// For an arena game.
    Ready,
    NobodyLeft,
    /// They are in a knockout, and have no game just now.
    Waiting,
    /// They have a game at this place.
    Playing(Post),
    /// Before the start, so they may come back.
    Left,
    Withdrew,
    CalledOff,
}

fn tell(tournament: Tournament, news: News) -> Flow {
    Ok(Reply::private(Page::TournamentNews(TournamentNews {
        tournament,
        news,
    })))
}

pub fn page(db: Reader, tournament: Tournament, part: Part) -> Stored<Page> {
    let field = db.field(tournament.id)?;
    let mut names = Vec::new();
    for entrant in &field.entrants {
        let name = entrant
            .player
            .map(|player| games::name(db, player, Some(tournament.server)));
        names.push(name.transpose()?);
    }
    Ok(Page::Tournament(Box::new(TournamentPage {
        tournament,
        field,
        names,
        part,
    })))
}

fn load(db: Reader, caller: &Caller, id: TournamentId) -> Flow<Tournament> {
    let found = db
        .tournament(id)?
        .filter(|tournament| Some(tournament.server) == caller.server);
    Ok(found.ok_or(Refusal::NoTournament)?)
}

/// Also brings back the public card and the thread, if they have been deleted.
pub fn show_latest(tx: &Transaction, caller: &Caller) -> Flow {
    let server = caller.require_home(Feature::Tournaments)?;
    let tournament = tx
        .db
        .latest_tournament(server)?
        .ok_or(Refusal::NoTournament)?;
    if !tournament.is_over() {
        card::restore(tx, &tournament)?;
    }
    Ok(Reply::private(page(*tx.db, tournament, Part::Card)?))
}

pub fn standings(db: Reader, caller: &Caller, id: TournamentId, number: u16) -> Flow<Page> {
    let tournament = load(db, caller, id)?;
    let asker = db.field(id)?.number_of(caller.player);
    Ok(page(
        db,
        tournament,
        Part::Standings {
            page: number,
            asker,
        },
    )?)
}
