//! A game's replay is posted publicly once. That once is spent only when the replay is delivered.

use chrono::TimeDelta;

use super::{DeliveryTx, Receipt, SendResult};
use crate::game::GameId;
use crate::store::StoreResult;

/// How long a replay that is being sent blocks another. It matters only if no result is reported.
const RESERVED_FOR: TimeDelta = TimeDelta::minutes(5);

/// Returns the receipt for a public replay, unless one has been posted or is being sent.
pub fn reserve(tx: DeliveryTx, game: GameId) -> StoreResult<Option<Receipt>> {
    let reserved = tx.db.reserve_replay(game, tx.now, tx.now + RESERVED_FOR)?;
    Ok(reserved.then_some(Receipt::PublicReplay(game)))
}

pub(super) fn on_result(tx: DeliveryTx, game: GameId, result: SendResult) -> StoreResult {
    match result {
        SendResult::Sent(_) => tx.db.record_replay_posted(game),
        _ => tx.db.release_replay(game),
    }
}
