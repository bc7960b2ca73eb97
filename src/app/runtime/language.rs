//! Which language each message is in.
//!
//! What one member sees follows that member. What several see must not change with who presses it, so it
//! follows the server, or outside one whoever began it.

use crate::app::{Caller, Page, Placement, Reply, StoreResult, Transaction};
use crate::game::{Challenge, Game, Locale, ServerId};
use crate::store::Reader;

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

/// For what is shown to all, where the caller is.
pub fn of_place(db: Reader, caller: &Caller) -> StoreResult<Locale> {
    match caller.installed_server() {
        Some(server) => Ok(db
            .server_language(server)?
            .unwrap_or_else(|| caller.server_locale.clone())),
        None => of_member(db, caller),
    }
}

pub fn of_game(db: Reader, game: &Game) -> StoreResult<Locale> {
    let chosen = match (
        game.mode.versus(),
        game.post.installed_server(),
        game.seats.purple.member(),
    ) {
        (Some(_), Some(server), _) => return of_server(db, server),
        (None, _, Some(player)) => db.player_language(player)?,
        (Some(_), None, _) | (None, _, None) => None,
    };
    match chosen {
        Some(chosen) => Ok(chosen),
        None => Ok(db.game_locale(game.id)?.unwrap_or_default()),
    }
}

pub fn of_challenge(db: Reader, challenge: &Challenge) -> StoreResult<Locale> {
    match challenge.post.installed_server() {
        Some(server) => of_server(db, server),
        None => Ok(db.challenge_locale(challenge.id)?.unwrap_or_default()),
    }
}

/// Gives the reply its language.
pub fn choose(db: Reader, caller: &Caller, reply: Reply) -> StoreResult<Reply> {
    let locale = if let Page::Board(board) = &reply.page {
        of_game(db, &board.named.game)?
    } else if let Page::MovedBoard(game) = &reply.page {
        of_game(db, game)?
    } else if let Page::Challenge(page) = &reply.page {
        of_challenge(db, &page.challenge)?
    } else if matches!(reply.placement, Placement::Public | Placement::Trial { .. }) {
        of_place(db, caller)?
    } else {
        of_member(db, caller)?
    };
    Ok(Reply { locale, ..reply })
}

/// A timed post answers no interaction, so it needs the server's locale as last seen.
pub fn record_server_locale(tx: &Transaction, caller: &Caller) -> StoreResult {
    if let Some(server) = caller.installed_server()
        && tx.db.server_locale(server)?.unwrap_or_default() != caller.server_locale
    {
        tx.db.save_server_locale(server, &caller.server_locale)?;
    }
    Ok(())
}
