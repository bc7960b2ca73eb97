//! A tournament's pages.

use crate::app::api::NamedGame;
use crate::game::PlayerId;
use crate::game::tournament::{Roster, Tournament};
use crate::store::{ChannelId, EntrantNews, Location, RoleId};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentListPage {
    Open {
        tournaments: Vec<Tournament>,
        has_earlier: bool,
    },
    Earlier {
        tournaments: Vec<ListedTournament>,
        /// The page number, from 0.
        number: u16,
        has_more: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedTournament {
    pub tournament: Tournament,
    /// The champion's name, unless they are banned or have erased their data.
    pub champion: Option<String>,
}
