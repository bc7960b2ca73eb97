//! What has been going on in a server, for its admins.

use rusqlite::params;

use crate::game::{ServerId, Timestamp};
use crate::store::{ChannelId, Reader, StoreResult};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Activity {
    pub players: u32,
    /// All games but duels.
    pub games: u32,
    pub duels: u32,
    pub puzzles: u32,
}

impl Reader<'_> {
    /// Counts the games begun since then whose boards are in this server, and the puzzles tried here.
    pub fn activity(self, server: ServerId, since: Timestamp) -> StoreResult<Activity> {
        let sql = "WITH recent AS MATERIALIZED (SELECT kind, purple, navy FROM games WHERE server = ?1 AND started_at >= ?2),
                        tries AS MATERIALIZED (SELECT player FROM puzzle_tries WHERE server = ?1 AND tried_at >= ?2)
                   SELECT (SELECT count(player) FROM (
                              SELECT player FROM tries UNION SELECT purple FROM recent UNION SELECT navy FROM recent
                          )) AS players,
                          count(*) FILTER (WHERE kind != 'duel') AS games,
                          count(*) FILTER (WHERE kind = 'duel') AS duels,
                          (SELECT count(*) FROM tries) AS puzzles
                   FROM recent";
        let activity = self.one(sql, params![server, since], |row| {
            Ok(Activity {
                players: row.get("players")?,
                games: row.get("games")?,
                duels: row.get("duels")?,
                puzzles: row.get("puzzles")?,
            })
        })?;
        Ok(activity.unwrap_or_default())
    }

    /// Returns a few channels in which an open game's latest ping was refused.
    pub fn channels_refusing_pings(self, server: ServerId) -> StoreResult<Vec<ChannelId>> {
        let sql = "SELECT DISTINCT channel FROM games INDEXED BY games_by_due_time JOIN versus_games ON game = id
                   WHERE due_at IS NOT NULL AND ended_at IS NULL AND server = ? AND ping_refused LIMIT 3";
        self.all(sql, [server], |row| row.get(0))
    }
}
