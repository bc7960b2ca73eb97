//! Which language each message is in.
//!
//! What one member sees follows that member. What several see must not change with who presses it,
//! so it follows the server, or outside one whoever began it.

use crate::app::api::{Caller, Page, Placement, TournamentPart};
use crate::app::context::Transaction;
use crate::game::{Challenge, Game, Locale, ServerId};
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
fn of_channel(db: Reader, caller: &Caller) -> StoreResult<Locale> {
    match caller.installed_server() {
        Some(server) => Ok(db
            .server_language(server)?
            .unwrap_or_else(|| caller.server_locale.clone())),
        None => of_member(db, caller),
    }
}

fn of_game(db: Reader, game: &Game) -> StoreResult<Locale> {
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

fn of_challenge(db: Reader, challenge: &Challenge) -> StoreResult<Locale> {
    match db.challenge_location(challenge.id)?.installed_server() {
        Some(server) => of_server(db, server),
        None => Ok(db.challenge_locale(challenge.id)?.unwrap_or_default()),
    }
}

/// Returns the language of a page that several people read, or `None` for any other page.
pub fn of_shared_page(db: Reader, page: &Page) -> StoreResult<Option<Locale>> {
    Ok(Some(match page {
        Page::Board(page) => of_game(db, &page.named.game)?,
        Page::Ping(page) => of_game(db, &page.named.game)?,
        Page::MovedBoard(id, _) => match db.game(*id)? {
            Some(game) => of_game(db, &game)?,
            None => Locale::default(),
        },
        Page::Challenge(page) => of_challenge(db, &page.challenge)?,
        Page::Tournament(page) => match page.part {
            TournamentPart::PrivateCard { .. } | TournamentPart::Standings { .. } => {
                return Ok(None);
            }
            _ => of_server(db, page.tournament.server)?,
        },
        Page::Final(page) => of_server(db, page.tournament.server)?,
        Page::DailyCard(page) => of_server(db, page.server)?,
        Page::RoleFailed(server, _) => of_server(db, *server)?,
        _ => return Ok(None),
    }))
}

pub fn of_reply(
    db: Reader,
    caller: &Caller,
    page: &Page,
    placement: Placement,
) -> StoreResult<Locale> {
    if caller.can_post()
        && let Some(shared) = of_shared_page(db, page)?
    {
        return Ok(shared);
    }
    match placement {
        Placement::Public => of_channel(db, caller),
        Placement::Private | Placement::Update => of_member(db, caller),
    }
}

/// Stores the server's locale, for posts that answer no interaction.
pub fn record_server_locale(tx: &Transaction, caller: &Caller) -> StoreResult {
    if let Some(server) = caller.installed_server()
        && caller.is_up_to_date()
        && tx.db.server_locale(server)?.unwrap_or_default() != caller.server_locale
    {
        tx.db.save_server_locale(server, &caller.server_locale)?;
    }
    Ok(())
}
