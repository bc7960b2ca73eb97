//! Each game's one public replay.

use rusqlite::params;

use crate::game::{GameId, Timestamp};
use crate::store::{StoreResult, Writer};

impl Writer<'_> {
    /// Reserves the public replay. Returns false if it has been posted, or is reserved already.
    pub fn reserve_replay(
        self,
        game: GameId,
        now: Timestamp,
        until: Timestamp,
    ) -> StoreResult<bool> {
        let sql = "INSERT INTO posted_replays (game, reserved_until) VALUES (?1, ?3)
                   ON CONFLICT DO UPDATE SET reserved_until = ?3 WHERE reserved_until <= ?2";
        Ok(self.count_changes(sql, params![game, now, until])? > 0)
    }

    pub fn record_replay_posted(self, game: GameId) -> StoreResult {
        self.run(
            "UPDATE posted_replays SET reserved_until = NULL WHERE game = ?",
            [game],
        )
    }

    pub fn release_replay(self, game: GameId) -> StoreResult {
        self.run(
            "DELETE FROM posted_replays WHERE game = ? AND reserved_until IS NOT NULL",
            [game],
        )
    }
}
