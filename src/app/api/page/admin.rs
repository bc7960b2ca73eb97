//! The pages that answer an admin.

use chrono::NaiveDate;

use crate::app::api::Permission;
use crate::game::Locale;
use crate::store::{Activity, ChannelId, SanctionRecord, Server};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AdminPage {
    Setup(SetupPage),
    /// A new tournament's card was refused in this channel, so there is no tournament.
    CardRefused(ChannelId),
    MissingPermissions(Vec<Permission>),
    Activity(Box<ActivityPage>),
    Sanctions(SanctionsPage),
    Removed {
        name: String,
        tournaments: usize,
        /// Whether the organiser was an entrant, and so is out too.
        withdrew_too: bool,
    },
    Cancelled {
        name: String,
        games: EndedGames,
    },
    Hidden {
        name: String,
        hidden: bool,
        changed: bool,
    },
    Banned {
        name: String,
        changed: bool,
        games: EndedGames,
        refund: Option<Refund>,
    },
    Unbanned {
        name: String,
        changed: bool,
    },
}

/// What became of a member's open games with others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EndedGames {
    pub cancelled: usize,
    /// Tournament games, which are forfeited and not cancelled.
    pub forfeited: usize,
    /// Games that were left open, because the admin plays in them.
    pub own: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Refund {
    pub members: u32,
    pub points: u32,
    /// The titles that the cheat has lost.
    pub titles: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupPage {
    pub server: Server,
    /// The server's locale, as Discord reports it.
    pub locale: Locale,
    /// The channel that the admin is in.
    pub channel: ChannelId,
    pub status: SetupStatus,
    pub notes: SetupNotes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupStatus {
    None,
    Saved,
    /// The daily channel is saved, but Discord was too busy for today's card, which stays queued.
    CardDelayed(ChannelId),
    CannotPost(ChannelId),
}

/// Warnings about the changes that were just saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SetupNotes {
    /// The date that a change of zone has cut short.
    pub cut_short: Option<NaiveDate>,
    pub cannot_ping: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ActivityPage {
    pub counts: Vec<(Period, Activity)>,
    /// How many members are hidden, and how many banned.
    pub hidden: usize,
    pub banned: usize,
    pub server: Server,
    pub channels_refusing_pings: Vec<ChannelId>,
    /// The channel in which a tournament fails, or failed, to post its boards.
    pub channel_refusing_boards: Option<ChannelId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Day = 1,
    Week = 7,
    Month = 30,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SanctionsPage {
    /// Each record, with its member's name if one is stored.
    pub records: Vec<(SanctionRecord, Option<String>)>,
    /// The page number, from 0.
    pub number: u16,
    pub has_more: bool,
}
