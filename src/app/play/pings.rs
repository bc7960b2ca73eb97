//! Calling players back to a game between members.

use super::games;
use crate::app::{NamedGame, Page, StoreResult, Transaction};
use crate::game::{Game, Pace, PlayerId, Rematch, Timestamp};
use crate::rules::Side;
use crate::store::{Job, Reader};

/// A slow game has ended, and these players may not know.
#[derive(Clone, Debug, PartialEq)]
pub struct EndPing {
    pub named: NamedGame,
    pub players: Vec<PlayerId>,
}

/// The member on this side, if they can be pinged and want to be.
fn listener(db: Reader, game: &Game, side: Side) -> StoreResult<Option<PlayerId>> {
    let can_ping = game.post.reachable && game.mode.versus().is_some_and(|versus| !versus.casual);
    match game.seats[side].member() {
        Some(player) if can_ping && db.player(player)?.preferences.sound => Ok(Some(player)),
        _ => Ok(None),
    }
}

fn is_slow(game: &Game) -> bool {
    game.mode
        .versus()
        .is_some_and(|versus| versus.pace == Pace::Slow)
}

pub fn call_to_move(tx: &Transaction, game: &Game, turn: Side) -> StoreResult {
    if listener(tx.reader(), game, turn)?.is_some() {
        tx.db.queue(
            Job::Ping {
                game: game.id,
                revision: game.revision,
            },
            game.post.channel,
            tx.now,
        )?;
    }
    Ok(())
}

pub fn call_to_end(tx: &Transaction, game: &Game) -> StoreResult {
    if is_slow(game) && !game.awaits_delivery() {
        tx.db
            .queue(Job::PingEnd(game.id), game.post.channel, tx.now)?;
    }
    Ok(())
}

pub fn call_to_rematch(tx: &Transaction, game: &Game) -> StoreResult {
    if is_slow(game) {
        tx.db
            .queue(Job::PingRematch(game.id), game.post.channel, tx.now)?;
    }
    Ok(())
}

/// `None` if there is nobody to call.
pub fn end_page(db: Reader, game: Game) -> StoreResult<Option<Page>> {
    let mut players = Vec::new();
    for side in Side::BOTH
        .into_iter()
        .filter(|&side| game.may_have_missed_end(side))
    {
        players.extend(listener(db, &game, side)?);
    }
    if players.is_empty() {
        return Ok(None);
    }
    Ok(Some(Page::EndPing(Box::new(EndPing {
        named: games::with_names_at_board(db, game)?,
        players,
    }))))
}

/// `None` if the offer no longer stands, or there is nobody to call.
pub fn rematch_page(db: Reader, now: Timestamp, game: Game) -> StoreResult<Option<Page>> {
    let Some(Rematch::Offered { side, .. }) =
        game.mode.versus().map(|versus| versus.rematch_at(now))
    else {
        return Ok(None);
    };
    if listener(db, &game, !side)?.is_none() {
        return Ok(None);
    }
    Ok(Some(Page::RematchPing(
        Box::new(games::with_names_at_board(db, game)?),
        !side,
    )))
}
