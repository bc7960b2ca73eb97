//! The clock rule: a clock waits until the board shows the position that it is running for.
//!
//! A move leaves its game's clock waiting. Whatever then shows the board carries a [`BoardVersion`]
//! in its receipt, and the result decides whether the clock starts. So no kind of failure needs a
//! case of its own.

use super::{DeliveryTx, SendResult};
use crate::game::{Game, GameId};
use crate::store::StoreResult;

/// One position of a game whose clock is waiting for it to be shown.
#[derive(Clone, Copy, Debug)]
pub struct BoardVersion {
    game: GameId,
    revision: u32,
}

impl BoardVersion {
    /// Returns the game's current position, if its clock is waiting.
    pub fn awaited(game: &Game) -> Option<BoardVersion> {
        game.clock_is_waiting().then_some(BoardVersion {
            game: game.id,
            revision: game.revision,
        })
    }
}

/// Starts the clock if the board was shown. It also starts if Discord refuses that message for
/// good, or deleting a board would be a way to stop a clock.
pub(super) fn on_result(
    tx: DeliveryTx,
    version: Option<BoardVersion>,
    result: SendResult,
) -> StoreResult {
    let is_final =
        result.is_sent() || matches!(result, SendResult::MessageGone | SendResult::Refused(_));
    if let Some(version) = version.filter(|_| is_final)
        && let Some(game) = tx.db.game_if_valid(version.game)?
        && game.revision == version.revision
    {
        start(tx, game)?;
    }
    Ok(())
}

pub(super) fn start(tx: DeliveryTx, mut game: Game) -> StoreResult {
    if game.clock_is_waiting() {
        game.start_clock(tx.now);
        tx.db.save_game(&game)?;
    }
    Ok(())
}
