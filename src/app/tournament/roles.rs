//! The champion's role. The record of who should hold it changes at once, and jobs then update
//! Discord.

use crate::app::api::{Change, Page, Prepared, SendResult};
use crate::app::context::Transaction;
use crate::game::{PlayerId, ServerId};
use crate::store::{ChannelId, Job, MemberRole, RoleError, RoleJob, StoreResult};

/// Moves the champion's role to the server's latest champion. If there is none, or the server has no
/// such role any more, it is only taken back. A failure is reported in `channel`.
pub fn give_to_latest_champion(
    tx: &Transaction,
    server: ServerId,
    channel: ChannelId,
) -> StoreResult {
    let role = tx.db.server(server)?.champion_role;
    let champion = role
        .zip(latest_champion(tx, server)?)
        .map(|(role, player)| MemberRole {
            server,
            player,
            role,
        });
    record_holder(tx, server, champion)?;
    save_error(tx, server, None)?;
    queue_changes(tx, server, channel)
}

fn latest_champion(tx: &Transaction, server: ServerId) -> StoreResult<Option<PlayerId>> {
    let Some(latest) = tx.db.finished_tournaments(server, 0, 1)?.pop() else {
        return Ok(None);
    };
    Ok(match tx.db.roster(latest.id)?.champion() {
        Some(player) if !tx.db.is_banned(server, player)? => Some(player),
        _ => None,
    })
}

/// Records who should hold the role. The one before is remembered until Discord has taken it back.
fn record_holder(tx: &Transaction, server: ServerId, holder: Option<MemberRole>) -> StoreResult {
    if let Some(former) = tx.db.champion_role(server)? {
        tx.db.add_former_champion(former)?;
        tx.db.delete_champion_role(server)?;
    }
    if let Some(holder) = holder {
        tx.db.delete_former_champion(holder)?;
        tx.db.save_champion_role(holder)?;
    }
    Ok(())
}

/// Queues the jobs that make Discord agree with the record.
pub fn queue_changes(tx: &Transaction, server: ServerId, channel: ChannelId) -> StoreResult {
    for former in tx.db.former_champions(server)? {
        tx.queue(Job::Role(RoleJob::Take(former, channel)), channel)?;
    }
    if let Some(champion) = tx.db.champion_role(server)? {
        tx.queue(Job::Role(RoleJob::Give(champion, channel)), channel)?;
    }
    Ok(())
}

/// Takes the role from `player`, if they hold it.
pub fn take_from(
    tx: &Transaction,
    server: ServerId,
    player: PlayerId,
    channel: ChannelId,
) -> StoreResult {
    if let Some(champion) = tx.db.champion_role(server)?
        && champion.player == player
    {
        record_holder(tx, server, None)?;
        queue_changes(tx, server, channel)?;
    }
    Ok(())
}

pub fn prepare(tx: &Transaction, job: RoleJob, channel: ChannelId) -> StoreResult<Prepared> {
    let is_current = |champion: MemberRole| -> StoreResult<bool> {
        Ok(tx.db.champion_role(champion.server)? == Some(champion))
    };
    Ok(match job {
        RoleJob::Give(champion, channel) => {
            is_current(champion)?.then_some((channel, Change::GiveRole(champion)))
        }
        RoleJob::Take(champion, channel) => {
            (!is_current(champion)?).then_some((channel, Change::TakeRole(champion)))
        }
        RoleJob::Subscribe(member) => (tx.db.server(member.server)?.ping_role == Some(member.role))
            .then_some((channel, Change::GiveRole(member))),
        RoleJob::Unsubscribe(member) => Some((channel, Change::TakeRole(member))),
        RoleJob::ReportError(server, channel) => tx
            .db
            .server(server)?
            .role_error
            .map(|error| (channel, Change::Post(Page::RoleFailed(server, error)))),
    })
}

pub fn on_job_result(tx: &Transaction, job: RoleJob, result: SendResult) -> StoreResult {
    let error = match result {
        SendResult::RoleRefused(error) => Some(error),
        _ if result.is_sent() => None,
        _ => Some(RoleError::Refused),
    };
    match (job, error) {
        (RoleJob::ReportError(..) | RoleJob::Subscribe(_) | RoleJob::Unsubscribe(_), _) => Ok(()),
        // If the member or the role is gone, there is nothing left to take.
        (RoleJob::Take(former, _), None | Some(RoleError::MemberGone | RoleError::Gone)) => {
            tx.db.delete_former_champion(former)?;
            match tx.db.champion_role(former.server)? {
                Some(_) => Ok(()),
                None => clear_error_if_all_taken(tx, former.server),
            }
        }
        (RoleJob::Give(champion, _), None) => clear_error_if_all_taken(tx, champion.server),
        (RoleJob::Give(member, channel) | RoleJob::Take(member, channel), Some(error)) => {
            if tx.db.server(member.server)?.role_error == Some(error) {
                return Ok(());
            }
            save_error(tx, member.server, Some(error))?;
            tx.queue(
                Job::Role(RoleJob::ReportError(member.server, channel)),
                channel,
            )
        }
    }
}

fn clear_error_if_all_taken(tx: &Transaction, server: ServerId) -> StoreResult {
    if tx.db.former_champions(server)?.is_empty() {
        save_error(tx, server, None)?;
    }
    Ok(())
}

fn save_error(tx: &Transaction, id: ServerId, error: Option<RoleError>) -> StoreResult {
    let mut server = tx.db.server(id)?;
    server.role_error = error;
    tx.db.save_server(&server)
}
