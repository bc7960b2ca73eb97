//! Who has turned up. Opening one's own tournament board on a page counts, and so does any press on
//! it, even one that is refused.

use crate::app::api::{BoardVersion, Caller, Request, TournamentPress};
use crate::app::context::Transaction;
use crate::app::games::choose;
use crate::game::Game;
use crate::rules::Side;
use crate::store::{Reader, StoreResult};

/// Returns the tournament game at which this request is the caller's first sign of life.
pub fn first_visit(
    db: Reader,
    caller: &Caller,
    request: &Request,
) -> StoreResult<Option<(Game, Side)>> {
    let game = match *request {
        Request::Board(BoardVersion { game: id, .. }, _)
        | Request::OpenWeb(Some(id))
        | Request::Watch(id)
        | Request::Resume(id)
            if db.is_tournament_game(id)? =>
        {
            db.game_if_valid(id)?
        }
        Request::Move { ref game, .. } => choose::open_game(db, caller, game.as_deref()).ok(),
        _ => None,
    };
    Ok(game.and_then(|game| {
        let side = game.side_of(caller.player)?;
        let is_first = !game.mode.tournament_game()?.pressed[side];
        is_first.then_some((game, side))
    }))
}

pub fn record(tx: &Transaction, caller: &Caller, request: &Request) -> StoreResult {
    if let Request::Tournament(id, TournamentPress::NextGame) = *request {
        return tx.db.mark_present(id, caller.player);
    }
    if let Some((mut game, side)) = first_visit(tx.reader(), caller, request)?
        && let Some(paired) = game.mode.tournament_game()
    {
        tx.db.mark_present(paired.tournament, caller.player)?;
        game.record_press(side);
        tx.db.save_game(&game)?;
    }
    Ok(())
}
