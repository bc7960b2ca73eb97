//! The clock rule: a clock waits until Discord has shown the position that it is running for.
//!
//! A move leaves its game's clock waiting. Whatever then shows the board carries an
//! [`AwaitedPosition`] in its receipt, and only a send that arrived starts the clock. So no kind of
//! failure needs a case of its own.

use crate::app::api::{AwaitedPosition, SendResult};
use crate::app::context::Transaction;
use crate::app::games;
use crate::game::Game;
use crate::store::StoreResult;

/// Starts the clock if the position was shown.
pub fn on_result(
    tx: &Transaction,
    awaited: Option<AwaitedPosition>,
    result: SendResult,
) -> StoreResult {
    if let Some(awaited) = awaited.filter(|_| result.is_sent())
        && let Some(mut game) = tx.db.game_if_valid(awaited.game)?
        && game.revision == awaited.revision
        && game.clock_is_waiting()
    {
        games::update(tx, &mut game, |game| game.start_clock(tx.now))?;
    }
    Ok(())
}

/// Records that the bot cannot show the position by itself. The clock goes on waiting, and the
/// game's pages send their players to Discord.
pub fn on_refusal(tx: &Transaction, game: &mut Game) -> StoreResult {
    if game.clock_is_waiting() {
        games::update(tx, game, Game::record_refusal)?;
    }
    Ok(())
}
