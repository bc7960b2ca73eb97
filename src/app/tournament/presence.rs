//! Who has turned up. Any press on one's own tournament board counts, even one that is refused.

use crate::app::api::{Caller, Request, TournamentPress};
use crate::app::context::Transaction;
use crate::app::games::choose;
use crate::store::StoreResult;

pub fn record(tx: &Transaction, caller: &Caller, request: &Request) -> StoreResult {
    let game = match request {
        Request::Board(version, _) if tx.db.is_tournament_game(version.game)? => {
            tx.db.game_if_valid(version.game)?
        }
        Request::Move { game, .. } => choose::open_game(tx.reader(), caller, game.as_deref()).ok(),
        Request::Tournament(id, TournamentPress::NextGame) => {
            return tx.db.mark_present(*id, caller.player);
        }
        _ => None,
    };
    if let Some(mut game) = game
        && let Some(paired) = game.mode.tournament_game()
        && let Some(side) = game.side_of(caller.player)
        && !paired.pressed[side]
    {
        tx.db.mark_present(paired.tournament, caller.player)?;
        game.record_press(side);
        tx.db.save_game(&game)?;
    }
    Ok(())
}
