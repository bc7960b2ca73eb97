//! Ending a game on time. Every timeout and every claim comes here, from whichever front end.
//!
//! A player loses on time only if they were shown the position and could have answered. The clock
//! proves the first, since it runs only once Discord has shown the position. [`check_service`]
//! proves the second.

use super::{redraw, update};
use crate::app::context::Transaction;
use crate::game::{ClaimButton, Game, GameError, Timestamp};
use crate::rules::Side;
use crate::store::StoreResult;

/// Checks that the bot could have taken a move in this game until `deadline`.
///
/// An outage that has ended is off the clock already. One that is under way may not be known yet,
/// since a connection can die unnoticed. So the game's shard must have been heard since then.
fn check_service(
    tx: &Transaction,
    game: &Game,
    deadline: Timestamp,
) -> StoreResult<Result<(), GameError>> {
    let server = tx.db.board_location(game.id)?.server;
    Ok(if !game.is_between_members() {
        Ok(())
    } else if !tx.health.serves(server) {
        Err(GameError::ClockStopped)
    } else if !tx.health.confirm_heard_since(server, deadline) {
        Err(GameError::ClaimUnconfirmed)
    } else {
        Ok(())
    })
}

/// Ends a game that is past its deadline, unless that must wait.
pub fn expire(tx: &Transaction, game: &mut Game) -> StoreResult {
    if let Some((deadline, _)) = game.expiry()
        && deadline <= tx.now
        && check_service(tx, game, deadline)?.is_ok()
    {
        update::update(tx, game, |game| game.expire(tx.now))?;
        redraw::board(tx, game.id)?;
    }
    Ok(())
}

/// Adds `Claim win` to the board of a game whose clock has run out, once a claim would be granted.
/// The position and its revision stay as they are, so no press becomes outdated.
pub fn offer_claim(tx: &Transaction, game: &mut Game) -> StoreResult {
    if let Some(deadline) = game.claim_button_due_at()
        && deadline <= tx.now
        && check_service(tx, game, deadline)?.is_ok()
    {
        update::update(tx, game, |game| game.set_claim_button(ClaimButton::Shown))?;
        redraw::board(tx, game.id)?;
    }
    Ok(())
}

/// Ends a game at a claim of the player who is waiting, or returns why not.
pub fn claim(
    tx: &Transaction,
    game: &mut Game,
    claimer: Side,
) -> StoreResult<Result<(), GameError>> {
    // In a tournament, a claim is asked for only after `expire` has found that the time is up.
    if !game.awaits_claim() {
        let checked = match game.claimable_since(claimer, tx.now) {
            Ok(deadline) => check_service(tx, game, deadline)?,
            Err(error) => Err(error),
        };
        if checked.is_err() {
            return Ok(checked);
        }
    }
    update::update(tx, game, |game| game.claim(claimer, tx.now))
}
