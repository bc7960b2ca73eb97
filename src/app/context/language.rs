//! Which language each message is in.
//!
//! What one member sees follows that member. What several see must not change with who presses it,
//! so it follows the server, or outside one whoever began it.

use crate::app::api::{Caller, Page, Placement, Reply};
use crate::app::context::Transaction;
use crate::game::{Challenge, Game, GameId, Locale, ServerId};
use crate::store::{Reader, StoreResult};

pub fn of_member(db: Reader, caller: &Caller) -> StoreResult<Locale> {
    Ok(db
        .player_language(caller.player)?
        .unwrap_or_else(|| caller.locale.clone()))
}

pub fn of_server(db: Reader, server: ServerId) -> StoreResult<Locale> {
    match db.server_language(server)? {
        Some(chosen) => Ok(chosen),
        None => Ok(db.server_locale(server)?.unwrap_or_default()),
    }
}

/// Returns the language for a public message in the caller's channel.
pub fn of_channel(db: Reader, caller: &Caller) -> StoreResult<Locale> {
    match caller.installed_server() {
        Some(server) => Ok(db
            .server_language(server)?
            .unwrap_or_else(|| caller.server_locale.clone())),
        None => of_member(db, caller),
    }
}

pub fn of_game(db: Reader, game: &Game) -> StoreResult<Locale> {
    if game.is_between_members() {
        if let Some(server) = db.board_location(game.id)?.installed_server() {
            return of_server(db, server);
        }
    } else if let Some(player) = game.seats.purple.member()
        && let Some(chosen) = db.player_language(player)?
    {
        return Ok(chosen);
    }
    Ok(db.game_locale(game.id)?.unwrap_or_default())
}

pub fn of_game_id(db: Reader, id: GameId) -> StoreResult<Locale> {
    db.game(id)?
        .map_or(Ok(Locale::default()), |game| of_game(db, &game))
}

pub fn of_challenge(db: Reader, challenge: &Challenge) -> StoreResult<Locale> {
    match db.challenge_location(challenge.id)?.installed_server() {
        Some(server) => of_server(db, server),
        None => Ok(db.challenge_locale(challenge.id)?.unwrap_or_default()),
    }
}

/// Sets the language of a reply.
pub fn choose(db: Reader, caller: &Caller, reply: Reply) -> StoreResult<Reply> {
    let locale = match &reply.page {
        _ if caller.on_web => of_member(db, caller)?,
        Page::Board(board) => of_game(db, &board.named.game)?,
        Page::MovedBoard(id, _) => of_game_id(db, *id)?,
        Page::Challenge(page) => of_challenge(db, &page.challenge)?,
        _ if reply.placement == Placement::Public => of_channel(db, caller)?,
        _ => of_member(db, caller)?,
    };
    Ok(Reply { locale, ..reply })
}

/// Stores the server's locale, for posts that answer no interaction.
pub fn record_server_locale(tx: &Transaction, caller: &Caller) -> StoreResult {
    if let Some(server) = caller.installed_server()
        && !caller.on_web
        && tx.db.server_locale(server)?.unwrap_or_default() != caller.server_locale
    {
        tx.db.save_server_locale(server, &caller.server_locale)?;
    }
    Ok(())
}
