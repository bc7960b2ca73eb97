//! What a server's admins can do.

mod activity;
mod moderation;
mod refund;
pub mod setup;

pub use self::activity::{ActivityPage, SanctionsPage};
pub use self::moderation::MAX_REASON_LENGTH;
pub use self::refund::Refund;
pub use self::setup::{Setting, SetupChanges, SetupNotes, SetupPage, SetupStatus};
use super::tournament::{TournamentPlan, hosting};
use super::{
    AdminRefusal, Caller, Feature, FirstPost, FlowResult, Page, Person, Refusal, Reply, Transaction,
};
use crate::delivery::SendResult;
use crate::game::{ServerId, Timestamp};
use crate::store::{ChannelId, Reader};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Admin {
    Setup(SetupChanges),
    Tournament(TournamentPlan),

    /// The permissions that the bot lacks in this channel.
    Check(Vec<Permission>),
    Activity,
    Cancel(Person),
    Hide {
        member: Person,
        reason: Option<String>,
    },
    Unhide(Person),
    Ban {
        member: Person,
        refund: bool,
        reason: Option<String>,
    },
    Unban(Person),
    /// Takes a member out of the server's open tournaments.
    Remove(Person),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AdminPage {
    Setup(SetupPage),
    /// Posted in a new daily channel, to test it.
    Greeting,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    AttachFiles,
    CreatePublicThreads,
    /// Send Messages in Threads, when the channel itself is not a thread.
    SendMessagesInNewThreads,
    ManageRoles,
}

/// Returns the caller's server, if they have Manage Server there.
pub fn require_admin(caller: &Caller) -> Result<ServerId, Refusal> {
    let server = caller.require_installed_server(Feature::Admin)?;
    if caller.manages_server {
        Ok(server)
    } else {
        Err(AdminRefusal::NotAdmin.into())
    }
}

/// Returns the caller's server, if they may run its tournaments.
pub fn require_organiser(caller: &Caller) -> Result<ServerId, Refusal> {
    let server = caller.require_installed_server(Feature::Admin)?;
    if caller.manages_server || caller.manages_events {
        Ok(server)
    } else {
        Err(AdminRefusal::NotOrganiser.into())
    }
}

/// Returns typed text with single spaces between its words, or `None` if it has no words.
pub fn one_line(typed: Option<&str>) -> Option<String> {
    let words: Vec<&str> = typed?.split_whitespace().collect();
    (!words.is_empty()).then(|| words.join(" "))
}

pub fn administer(tx: &Transaction, caller: &Caller, request: &Admin) -> FlowResult {
    let id = match request {
        Admin::Tournament(_) | Admin::Remove(_) => require_organiser(caller)?,
        _ => require_admin(caller)?,
    };
    let page = match *request {
        Admin::Setup(ref changes) => return setup::change(tx, caller, changes),
        Admin::Tournament(ref plan) => return hosting::announce(tx, caller, id, plan),
        Admin::Check(ref missing) => AdminPage::MissingPermissions(missing.clone()),
        Admin::Activity => return show_activity(tx.reader(), tx.now, caller),
        Admin::Cancel(ref member) => moderation::cancel(tx, caller, id, member)?,
        Admin::Hide {
            ref member,
            ref reason,
        } => moderation::hide(tx, caller, id, member, reason.as_deref())?,
        Admin::Unhide(ref member) => moderation::unhide(tx, caller, id, member)?,
        Admin::Ban {
            ref member,
            refund,
            ref reason,
        } => moderation::ban(tx, caller, id, member, refund, reason.as_deref())?,
        Admin::Unban(ref member) => moderation::unban(tx, caller, id, member)?,
        Admin::Remove(ref member) => hosting::remove(tx, caller, id, member)?,
    };
    Ok(Reply::private(Page::Admin(page)))
}

/// Replies with the activity report. It reads a month of games, so it runs on a read-only
/// connection.
pub fn show_activity(db: Reader, now: Timestamp, caller: &Caller) -> FlowResult {
    Ok(Reply::private(Page::Admin(activity::page(
        db,
        now,
        require_admin(caller)?,
    )?)))
}

pub fn show_sanctions(db: Reader, caller: &Caller, number: u16) -> FlowResult {
    let page = activity::sanctions(db, require_admin(caller)?, number)?;
    Ok(Reply::update(Page::Admin(AdminPage::Sanctions(page))))
}

/// Tells the caller how the job that they are waiting for went.
pub fn show_first_post(
    db: Reader,
    caller: &Caller,
    post: FirstPost,
    result: SendResult,
) -> FlowResult {
    match post {
        FirstPost::Card(id) => hosting::show_announcement(db, caller, id),
        FirstPost::Subscription { subscribe } => {
            Ok(Reply::private(Page::Subscription { subscribe, result }))
        }
        FirstPost::Greeting(channel, notes) => {
            let status = if result.is_sent() {
                SetupStatus::Saved
            } else if result.is_transient() {
                SetupStatus::GreetingDelayed(channel)
            } else {
                SetupStatus::CannotPost(channel)
            };
            Ok(setup::reply(
                caller,
                db.server(require_admin(caller)?)?,
                status,
                notes,
            ))
        }
    }
}
