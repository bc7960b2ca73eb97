//! Tournaments: [`hosting`] one, [`entry`] and leaving, running its [`rounds`], and [`listing`] them.

pub mod entry;
pub mod hosting;
pub mod listing;
pub mod presence;
pub mod rounds;

pub use self::hosting::TournamentPlan;
pub use self::listing::{ListedTournament, TournamentListPage};
use super::play::games;
use super::{Caller, FlowResult, NamedGame, Page, Reply, TournamentRefusal};
use crate::game::tournament::{Roster, Status, Tournament};
use crate::game::{PlayerId, TournamentId};
use crate::store::{ChannelId, EntrantNews, Location, Reader, RoleId, Sanction, StoreResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentPress {
    Join,
    /// Checks in. It does what `Join` does, so that a latecomer may press it too.
    Ready,
    /// Leaves, or asks first if that would forfeit something.
    Leave,
    ConfirmLeave,
    NextGame,
    /// Asks whether to call it off.
    Cancel,
    ConfirmCancel,
    /// Answers no to either question.
    Keep,
    /// Replaces a list of tournaments with this one's card.
    Show,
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
    /// The server's `ping-role`.
    pub ping_role: Option<RoleId>,
    /// The name of the organiser who called it off.
    pub cancelled_by: Option<String>,
    pub part: TournamentPart,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentPart {
    /// The card's first post, which may ping a role.
    Announcement,
    Card,
    /// A copy of the card that one member asked for.
    PrivateCard {
        has_earlier: bool,
    },
    News(EntrantNews, Vec<PlayerId>),
    /// A page from 0, with the asker's number if they are an entrant.
    Standings {
        page: u16,
        asker: Option<usize>,
    },
    /// The post of the final result, which pings the champion.
    Podium,
}

/// A post that links to the board of a knockout's final.
#[derive(Clone, Debug, PartialEq)]
pub struct FinalPage {
    pub tournament: Tournament,
    pub named: NamedGame,
    pub board: Location,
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
    /// They joined so early that they will have to check in.
    MustCheckIn,
    /// They are waiting for an arena game.
    Ready,
    NobodyLeft,
    /// They are in a knockout, and have no game just now.
    Waiting,
    KnockedOut,
    /// They have an open game at this location.
    Playing(Location),
    /// They left before the start, so they may join again.
    Left,
    /// They left a running arena, and keep their points.
    LeftArena,
    Withdrew,
    Cancelled,
    AskToLeave,
    AskToCancel,
    Kept,
}

fn notify(tournament: Tournament, notice: TournamentNotice) -> FlowResult {
    Ok(Reply::private(Page::TournamentNotice(
        TournamentNoticePage { tournament, notice },
    )))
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

fn load(db: Reader, caller: &Caller, id: TournamentId) -> FlowResult<Tournament> {
    let found = db
        .tournament(id)?
        .filter(|tournament| Some(tournament.server) == caller.server);
    Ok(found.ok_or(TournamentRefusal::NoTournament)?)
}

fn load_open(db: Reader, caller: &Caller, id: TournamentId) -> FlowResult<Tournament> {
    let tournament = load(db, caller, id)?;
    if tournament.is_over() {
        return Err(TournamentRefusal::TournamentOver.into());
    }
    Ok(tournament)
}

pub fn keep(db: Reader, caller: &Caller, id: TournamentId) -> FlowResult {
    notify(load(db, caller, id)?, TournamentNotice::Kept)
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
