//! The champion's role. The record of who should hold it changes at once, and the outbox brings Discord into line.

use super::{StoreResult, Transaction};
use crate::game::{ChannelId, PlayerId, ServerId};
use crate::store::{ChampionRole, Job, RoleError};

/// A failure is told of in `channel`.
pub fn award(
    tx: &Transaction,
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
        take_back(tx, old, channel)?;
    }
    tx.db.save_champion_role(champion)?;
    save_fault(tx, server, None)?;
    tx.db
        .queue(Job::GiveRole(champion, channel), lane(server), tx.now)
        .map(drop)
}

pub fn take_back(tx: &Transaction, champion: ChampionRole, channel: ChannelId) -> StoreResult {
    tx.db.delete_champion_role(champion.server)?;
    tx.db
        .queue(
            Job::TakeRole(champion, channel),
            lane(champion.server),
            tx.now,
        )
        .map(drop)
}

/// The outbox sends one job at a time for each channel. Under the server's own id, its roles change in order.
fn lane(server: ServerId) -> ChannelId {
    ChannelId(server.0)
}

pub fn record_error(
    tx: &Transaction,
    server: ServerId,
    fault: RoleError,
    channel: ChannelId,
) -> StoreResult {
    save_fault(tx, server, Some(fault))?;
    tx.db
        .queue(Job::TellOfRole(server, channel), channel, tx.now)
        .map(drop)
}

fn save_fault(tx: &Transaction, id: ServerId, fault: Option<RoleError>) -> StoreResult {
    let mut server = tx.db.server(id)?;
    server.role_error = fault;
    tx.db.save_server(&server)
}
