//! What a server's admins can do.

mod activity;
mod moderation;
pub mod setup;

use chrono::NaiveDate;

pub use self::activity::{ActivityPage, MemberList, Period};
pub use self::moderation::Refund;
pub use self::setup::{Setting, SetupChanges, SetupPage, SetupStatus};
use super::tournament::{TournamentPlan, hosting};
use super::{AdminRefusal, Caller, Feature, FlowResult, Page, Person, Refusal, Reply, Transaction};
use crate::game::{ChannelId, MessageId, ServerId, Timestamp, TournamentId};
use crate::store::Reader;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Admin {
    Setup(SetupChanges),
    Tournament(TournamentPlan),
    /// The outcome of a [`super::Placement::Trial`]: its message, if Discord took it.
    Tried {
        trial: Trial,
        channel: ChannelId,
        message: Option<MessageId>,
    },
    /// What the bot lacks here.
    Check(Vec<Permission>),
    Activity,
    Cancel(Person),
    Hide(Person),
    Unhide(Person),
    Ban {
        member: Person,
        refund: bool,
    },
    Unban(Person),
}

/// A post that must get through before what was asked can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// With the date that the same setup cut short, if it did.
    DailyChannel { cut_short: Option<NaiveDate> },
    /// The nonce is that of the job which posts the card if this is never heard of again.
    Card {
        tournament: TournamentId,
        nonce: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AdminPage {
    Setup(SetupPage),
    /// Posted in a new daily channel, to test it.
    Greeting,
    MissingPermissions(Vec<Permission>),
    Activity(Box<ActivityPage>),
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
    /// In a tournament.
    pub forfeited: usize,
    /// Left alone, because the admin plays in them.
    pub own: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    AttachFiles,
    CreatePublicThreads,
    ManageRoles,
}

pub fn require_admin(caller: &Caller) -> Result<ServerId, Refusal> {
    let server = caller.require_installed_server(Feature::Admin)?;
    if caller.manages_server {
        Ok(server)
    } else {
        Err(AdminRefusal::NotAdmin.into())
    }
}

pub fn administer(tx: &Transaction, caller: &Caller, request: &Admin) -> FlowResult {
    let id = require_admin(caller)?;
    let page = match *request {
        Admin::Setup(ref changes) => return setup::change(tx, caller, changes),
        Admin::Tournament(ref plan) => return hosting::announce(tx, caller, id, plan),
        Admin::Tried {
            trial: Trial::Card { tournament, .. },
            message,
            ..
        } => {
            return hosting::card_tried(tx, tournament, message);
        }
        Admin::Tried {
            trial: Trial::DailyChannel { cut_short },
            channel,
            message,
        } => setup::channel_tried(tx, caller, id, channel, message.is_some(), cut_short)?,
        Admin::Check(ref missing) => AdminPage::MissingPermissions(missing.clone()),
        Admin::Activity => return show_activity(tx.reader(), tx.now, caller),
        Admin::Cancel(ref member) => moderation::cancel(tx, caller, id, member)?,
        Admin::Hide(ref member) => moderation::hide(tx, id, member)?,
        Admin::Unhide(ref member) => moderation::unhide(tx, id, member)?,
        Admin::Ban { ref member, refund } => moderation::ban(tx, caller, id, member, refund)?,
        Admin::Unban(ref member) => moderation::unban(tx, id, member)?,
    };
    Ok(Reply::private(Page::Admin(page)))
}

/// It counts a month of games, so it runs where no move waits for it.
pub fn show_activity(db: Reader, now: Timestamp, caller: &Caller) -> FlowResult {
    Ok(Reply::private(Page::Admin(activity::page(
        db,
        now,
        require_admin(caller)?,
    )?)))
}
