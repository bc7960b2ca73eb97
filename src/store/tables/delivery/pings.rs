//! The turn ping that stands in a board's channel.

use rusqlite::params;

use crate::game::GameId;
use crate::store::{MessageId, Reader, StoreResult, Writer};

impl Reader<'_> {
    pub fn ping_message(self, game: GameId) -> StoreResult<Option<MessageId>> {
        let sql = "SELECT ping FROM versus_games WHERE game = ?";
        Ok(self.one(sql, [game], |row| row.get(0))?.flatten())
    }

    /// Returns whether Discord refused the game's latest ping.
    pub fn ping_was_refused(self, game: GameId) -> StoreResult<bool> {
        let sql = "SELECT ping_refused FROM versus_games WHERE game = ?";
        Ok(self.one(sql, [game], |row| row.get(0))?.unwrap_or(false))
    }
}

impl Writer<'_> {
    pub fn save_ping_message(self, game: GameId, message: Option<MessageId>) -> StoreResult {
        let sql = "UPDATE versus_games SET ping = ?, ping_refused = false WHERE game = ?";
        self.run(sql, params![message, game])
    }

    pub fn record_ping_refused(self, game: GameId) -> StoreResult {
        self.run(
            "UPDATE versus_games SET ping_refused = true WHERE game = ?",
            [game],
        )
    }
}
