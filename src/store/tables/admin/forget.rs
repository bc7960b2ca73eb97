//! Deleting all that is stored about one server.

use crate::game::ServerId;
use crate::store::{Reader, StoreResult, Writer};

/// What a server's rows are called, their table, and the condition that picks them out.
const OF_SERVER: [(&str, &str, &str); 17] = [
    ("settings", "servers", "id = ?1"),
    ("members' ratings and results", "members", "server = ?1"),
    (
        "games between members",
        "games",
        "server = ?1 AND kind IN ('versus', 'tournament')",
    ),
    ("records of rated games", "rated_meetings", "server = ?1"),
    ("challenges", "challenges", "server = ?1"),
    ("tournaments", "tournaments", "server = ?1"),
    ("champion's role", "champions", "server = ?1"),
    ("former champions' roles", "former_champions", "server = ?1"),
    ("bans", "banned_members", "server = ?1"),
    ("hidden members", "hidden_members", "server = ?1"),
    ("nicknames", "nicknames", "server = ?1"),
    ("sign-ins to the live board", "web_sign_ins", "server = ?1"),
    ("duel leaderboard entries", "duel_entries", "server = ?1"),
    ("records of daily cards", "daily_cards", "server = ?1"),
    ("records of shared duels", "duel_cards", "audience = ?1"),
    ("month leaderboard entries", "month_totals", "server = ?1"),
    (
        "puzzle leaderboard entries",
        "puzzle_entries",
        "server = ?1",
    ),
];

impl Reader<'_> {
    /// Returns each kind of data that a server has, with its number of rows.
    pub fn server_data(self, server: ServerId) -> StoreResult<Vec<(&'static str, i64)>> {
        let mut counts = Vec::new();
        for (name, table, condition) in OF_SERVER {
            let count = self.one(
                &format!("SELECT count(*) FROM {table} WHERE {condition}"),
                [server],
                |row| row.get(0),
            )?;
            counts.extend(count.filter(|&count| count > 0).map(|count| (name, count)));
        }
        Ok(counts)
    }
}

impl Writer<'_> {
    /// Deletes a server's data. Its members' one-player games stay theirs, with no trace of where
    /// they were played.
    pub fn forget_server(self, server: ServerId) -> StoreResult {
        for (_, table, condition) in OF_SERVER {
            self.run(&format!("DELETE FROM {table} WHERE {condition}"), [server])?;
        }
        self.run("DELETE FROM outbox WHERE role_server = ?", [server])?;
        self.run(
            "UPDATE puzzle_tries SET server = NULL WHERE server = ?",
            [server],
        )?;
        let sql = "UPDATE games SET server = NULL, channel = 0, message = NULL, reachable = 0
                   WHERE server = ?";
        self.run(sql, [server])
    }
}
