//! Finishing a restore: the part that needs the rules, and so a database in the latest format.

use crate::app::App;
use crate::app::account::data;
use crate::app::context::Transaction;
use crate::app::games::{self, redraw};
use crate::store::StoreResult;

impl App {
    /// If the database has been restored, repeats the erasures that this undid, and has the boards
    /// redrawn. Call it before anything is served.
    pub fn finish_restore(&self) -> StoreResult {
        if self.store.read(|db| db.has_unfinished_restore())? {
            self.write(finish)?;
            self.flush_erased();
        }
        Ok(())
    }
}

fn finish(tx: &Transaction) -> StoreResult {
    for player in tx.db.pending_erasures()? {
        data::erase_player(tx, player)?;
    }
    // A board may show a later position than the copy has, so its clock waits for the redraw.
    for id in tx.db.open_games_between_members()? {
        if let Some(mut game) = tx.db.game_if_valid(id)? {
            games::update(tx, &mut game, |game| game.await_redraw(tx.now))?;
            redraw::board(tx, id)?;
        }
    }
    tx.db.finish_restore()
}
