//! `Notify me`, which gives a member the server's `ping-role` or takes it away.

use crate::app::api::{AdminRefusal, Caller, Feature, FirstPost, Page, SendResult};
use crate::app::context::{Draft, FlowResult, Transaction};
use crate::store::{Job, MemberRole, RoleJob};

pub fn toggle(tx: &Transaction, caller: &Caller) -> FlowResult {
    let server = caller.require_installed_server(Feature::Tournaments)?;
    let role = tx
        .db
        .server(server)?
        .ping_role
        .ok_or(AdminRefusal::NoPingRole)?;
    let subscribe = !caller.roles.contains(&role);
    let member = MemberRole {
        server,
        player: caller.player,
        role,
    };
    let (give, take) = (RoleJob::Subscribe(member), RoleJob::Unsubscribe(member));
    let (wanted, opposite) = if subscribe {
        (give, take)
    } else {
        (take, give)
    };
    tx.db.cancel_job(Job::Role(opposite))?;
    let job = tx.queue_fallback(Job::Role(wanted), caller.channel)?;
    let result = SendResult::Unknown;
    Ok(Draft {
        first_post: Some((job, FirstPost::Subscription { subscribe })),
        ..Page::Subscription { subscribe, result }.into()
    })
}
