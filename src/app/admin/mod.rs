//! What a server's admins can do.

mod activity;
mod moderation;
mod refund;
pub mod setup;

use crate::app::api::{
    Admin, AdminPage, AdminRefusal, Caller, Feature, FirstPost, Page, Refusal, Reply, SetupStatus,
};
use crate::app::context::{FlowResult, Transaction};
use crate::app::tournament::hosting;
use crate::delivery::SendResult;
use crate::game::{ServerId, Timestamp};
use crate::store::Reader;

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
