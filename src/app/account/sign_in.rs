//! Asking for a link to the live board, and signing out of it.

use crate::app::api::{Caller, Page, Secret, TICKET_LIFETIME};
use crate::app::context::{FlowResult, Transaction, Watched};
use crate::app::games;
use crate::game::GameId;
use crate::store::SignIn;

/// Replies with a link to the live board.
pub fn make_link(tx: &Transaction, caller: &Caller, game: Option<GameId>) -> FlowResult<Page> {
    if let Some(id) = game {
        games::load_viewable(tx.reader(), caller, id)?;
    }
    tx.save_caller(caller)?;
    let ticket = Secret::random();
    let sign_in = SignIn {
        is_ticket: true,
        player: caller.player,
        server: caller.server,
        channel: caller.channel,
        installed: caller.installed,
        locale: caller.locale.clone(),
        game,
        expires_at: tx.now + TICKET_LIFETIME,
        member_seen_at: tx.now,
    };
    tx.db.add_sign_in(&ticket.hash(), &sign_in)?;
    Ok(Page::WebLink(ticket))
}

pub fn sign_out(tx: &Transaction, caller: &Caller) -> FlowResult<Page> {
    tx.db.delete_sign_ins_of(caller.player)?;
    tx.notify(Watched::SignIns(caller.player));
    Ok(Page::SignedOut)
}
