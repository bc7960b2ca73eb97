//! What members have shared: a duel's card once in each server, and a puzzle once a day.

use chrono::NaiveDate;
use rusqlite::params;

use crate::game::{GameId, PlayerId};
use crate::store::{Location, Reader, StoreResult, Writer};

/// Who sees a post: a server, or a channel outside any server. Discord never gives the two one id.
#[derive(Clone, Copy, Debug)]
pub struct Audience(i64);

impl Audience {
    pub fn at(location: &Location) -> Audience {
        Audience(
            location
                .server
                .map_or(location.channel.0, |server| server.0) as i64,
        )
    }
}

impl Reader<'_> {
    pub fn has_duel_card(self, game: GameId, audience: Audience) -> StoreResult<bool> {
        let sql = "SELECT 1 FROM duel_cards WHERE game = ? AND audience = ?";
        Ok(self
            .one(sql, params![game, audience.0], |_| Ok(()))?
            .is_some())
    }

    pub fn has_puzzle_post(self, player: PlayerId, date: NaiveDate) -> StoreResult<bool> {
        let sql = "SELECT 1 FROM players WHERE id = ? AND puzzle_shared_on >= ?";
        Ok(self.one(sql, params![player, date], |_| Ok(()))?.is_some())
    }
}

impl Writer<'_> {
    /// Returns false if the card has been posted there already.
    pub fn add_duel_card(self, game: GameId, audience: Audience) -> StoreResult<bool> {
        let sql = "INSERT INTO duel_cards (game, audience) VALUES (?, ?) ON CONFLICT DO NOTHING";
        Ok(self.count_changes(sql, params![game, audience.0])? > 0)
    }

    pub fn remove_duel_card(self, game: GameId, audience: Audience) -> StoreResult {
        self.run(
            "DELETE FROM duel_cards WHERE game = ? AND audience = ?",
            params![game, audience.0],
        )
    }

    /// Returns false if the player has shared a puzzle on this date already.
    pub fn add_puzzle_post(self, player: PlayerId, date: NaiveDate) -> StoreResult<bool> {
        let sql = "UPDATE players SET puzzle_shared_on = ?1
                   WHERE id = ?2 AND (puzzle_shared_on IS NULL OR puzzle_shared_on < ?1)";
        Ok(self.count_changes(sql, params![date, player])? > 0)
    }

    pub fn remove_puzzle_post(self, player: PlayerId) -> StoreResult {
        self.run(
            "UPDATE players SET puzzle_shared_on = NULL WHERE id = ?",
            [player],
        )
    }
}
