//! Changing a game, and saving it with all that follows from the change.

use super::{fair_play, pings, redraw, results};
use crate::app::context::{Transaction, Watched};
use crate::game::{Ending, Game, PlayerId};
use crate::store::StoreResult;

/// Changes a game and saves it. Every move and every ending goes through here, so this is the one
/// place that counts results and tells delivery.
pub fn update<T>(
    tx: &Transaction,
    game: &mut Game,
    change: impl FnOnce(&mut Game) -> T,
) -> StoreResult<T> {
    let (revision, was_over) = (game.revision, game.is_over());
    let value = change(game);
    if game.revision != revision {
        pings::delete_turn_ping(tx, game)?;
    }
    if game.is_over() && !was_over {
        results::count(tx, game)?;
        pings::queue_end_ping(tx, game)?;
    }
    tx.db.save_game(game)?;
    tx.notify(Watched::Game(game.id));
    for player in game.members() {
        tx.notify(Watched::GamesOf(player));
    }
    Ok(value)
}

/// Ends a game from somewhere other than its board.
pub fn end_off_board(tx: &Transaction, game: &mut Game, ending: Ending) -> StoreResult {
    update(tx, game, |game| game.end(ending, tx.now))?;
    redraw::board(tx, game.id)
}

/// Resigns a game for a player, or forfeits it if it is a tournament's.
pub fn give_up_off_board(tx: &Transaction, game: &mut Game, player: PlayerId) -> StoreResult {
    match game.acting_side(player) {
        Some(side) => end_off_board(tx, game, game.ending_on_leaving(side)),
        None => Ok(()),
    }
}

/// Plays as much of the coach's turn as needs no solver.
pub fn reply_quickly(tx: &Transaction, game: &mut Game) -> StoreResult {
    while game.awaits_coach() && game.awaits_computer() && !fair_play::is_paused(tx.reader(), game)?
    {
        if !update(tx, game, |game| game.play_quick_coach_reply(tx.now))? {
            break;
        }
    }
    Ok(())
}
