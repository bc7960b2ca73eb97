//! The champion's role. The record of who should hold it changes at once, and jobs then update
//! Discord.

use super::outbox::Prepared;
use super::{Change, Content, DeliveryTx, SendResult};
use crate::game::{PlayerId, ServerId};
use crate::store::{ChampionRole, ChannelId, Job, RoleError, RoleJob, StoreResult};

/// Moves the server's champion role, if it has one, to `player`. A failure is reported in
/// `channel`.
pub(super) fn give_to(
    tx: DeliveryTx,
    server: ServerId,
    player: PlayerId,
    channel: ChannelId,
) -> StoreResult {
    let Some(role) = tx.db.server(server)?.champion_role else {
        return Ok(());
    };
    let champion = ChampionRole {
        server,
        player,
        role,
    };
    if let Some(old) = tx.db.champion_role(server)?.filter(|&old| old != champion) {
        tx.enqueue(Job::Role(RoleJob::Take(old, channel)), channel)?;
    }
    tx.db.save_champion_role(champion)?;
    save_error(tx, server, None)?;
    tx.enqueue(Job::Role(RoleJob::Give(champion, channel)), channel)
}

/// Takes the role from `player`, if they hold it.
pub(super) fn take_from(
    tx: DeliveryTx,
    server: ServerId,
    player: PlayerId,
    channel: ChannelId,
) -> StoreResult {
    if let Some(champion) = tx.db.champion_role(server)?
        && champion.player == player
    {
        tx.db.delete_champion_role(server)?;
        tx.enqueue(Job::Role(RoleJob::Take(champion, channel)), channel)?;
    }
    Ok(())
}

pub(super) fn prepare(tx: DeliveryTx, job: RoleJob) -> StoreResult<Prepared> {
    let is_current = |champion: ChampionRole| -> StoreResult<bool> {
        Ok(tx.db.champion_role(champion.server)? == Some(champion))
    };
    Ok(match job {
        RoleJob::Give(champion, channel) => {
            is_current(champion)?.then_some((channel, Change::GiveRole(champion)))
        }
        RoleJob::Take(champion, channel) => {
            (!is_current(champion)?).then_some((channel, Change::TakeRole(champion)))
        }
        RoleJob::ReportError(server, channel) => tx
            .db
            .server(server)?
            .role_error
            .map(|error| (channel, Change::Post(Content::RoleError(server, error)))),
    })
}

pub(super) fn on_job_result(tx: DeliveryTx, job: RoleJob, result: SendResult) -> StoreResult {
    let error = match result {
        SendResult::RoleRefused(error) => error,
        _ if result.is_sent() => return Ok(()),
        _ => RoleError::Refused,
    };
    match job {
        RoleJob::ReportError(..) => Ok(()),
        // There is nothing left to take.
        RoleJob::Take(..) if matches!(error, RoleError::MemberGone | RoleError::Gone) => Ok(()),
        RoleJob::Give(champion, channel) | RoleJob::Take(champion, channel) => {
            save_error(tx, champion.server, Some(error))?;
            tx.enqueue(
                Job::Role(RoleJob::ReportError(champion.server, channel)),
                channel,
            )
        }
    }
}

fn save_error(tx: DeliveryTx, id: ServerId, error: Option<RoleError>) -> StoreResult {
    let mut server = tx.db.server(id)?;
    server.role_error = error;
    tx.db.save_server(&server)
}
