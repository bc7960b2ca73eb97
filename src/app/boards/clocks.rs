//! The clock rule: a clock waits until the board shows the position that it is running for.
//!
//! A move leaves its game's clock waiting. Whatever then shows the board carries a [`AwaitedPosition`]
//! in its receipt, and the result decides whether the clock starts. So no kind of failure needs a
//! case of its own.

use crate::app::api::{AwaitedPosition, SendResult};
use crate::app::context::Transaction;
use crate::game::Game;
use crate::store::StoreResult;

/// Starts the clock if the board was shown. It also starts if Discord refuses that message for
/// good, or deleting a board would be a way to stop a clock.
pub fn on_result(
    tx: &Transaction,
    awaited: Option<AwaitedPosition>,
    result: SendResult,
) -> StoreResult {
    let is_final =
        result.is_sent() || matches!(result, SendResult::MessageGone | SendResult::Refused(_));
    if let Some(awaited) = awaited.filter(|_| is_final)
        && let Some(game) = tx.db.game_if_valid(awaited.game)?
        && game.revision == awaited.revision
    {
        start(tx, game)?;
    }
    Ok(())
}

pub fn start(tx: &Transaction, mut game: Game) -> StoreResult {
    if game.clock_is_waiting() {
        game.start_clock(tx.now);
        tx.db.save_game(&game)?;
    }
    Ok(())
}
