//! Facts about the database as a whole, and what the program remembers from one start to the next.

use crate::game::Timestamp;
use crate::store::{Reader, StoreResult, Writer};

/// How much the database holds, for `/metrics`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub games: i64,
    pub open_games: i64,
    pub players: i64,
    pub servers: i64,
    /// Jobs that are due and not yet sent.
    pub outbox_backlog: i64,
}

impl Reader<'_> {
    pub fn totals(self, now: Timestamp) -> StoreResult<Totals> {
        let sql = "SELECT (SELECT count(*) FROM games),
                          (SELECT count(*) FROM games INDEXED BY games_by_purple WHERE ended_at IS NULL),
                          (SELECT count(*) FROM players),
                          (SELECT count(*) FROM servers),
                          (SELECT count(*) FROM outbox WHERE due_at <= ?)";
        let totals = self.one(sql, [now], |row| {
            let (games, open_games, players, servers, outbox_backlog) = row.try_into()?;
            Ok(Totals {
                games,
                open_games,
                players,
                servers,
                outbox_backlog,
            })
        })?;
        Ok(totals.unwrap_or_default())
    }

    pub fn metadata(self, name: &str) -> StoreResult<Option<String>> {
        self.one("SELECT value FROM notes WHERE name = ?", [name], |row| {
            row.get(0)
        })
    }
}

impl Writer<'_> {
    pub fn save_metadata(self, name: &str, value: &str) -> StoreResult {
        self.run(
            "INSERT INTO notes (name, value) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2",
            [name, value],
        )
    }
}
