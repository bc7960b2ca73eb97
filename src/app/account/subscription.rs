//! `Notify me`, which gives a member the server's `ping-role` or takes it away.

use crate::app::api::{AdminRefusal, Caller, Feature, FirstPost, Page, Reply};
use crate::app::context::{FlowResult, Transaction};
use crate::app::runtime::outbox;
use crate::delivery::{SendResult, subscriptions};
use crate::store::MemberRole;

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
    let (job, receipt) = subscriptions::queue(tx.delivery(), member, subscribe, caller.channel)?;
    Ok(Reply {
        first_post: outbox::prepare_first_post(
            tx,
            job,
            receipt,
            FirstPost::Subscription { subscribe },
        )?,
        ..Reply::private(Page::Subscription {
            subscribe,
            result: SendResult::Unknown,
        })
    })
}
