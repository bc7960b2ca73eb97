//! Hides and bans. Both outlast an erasure.

use rusqlite::params;

use crate::game::{PlayerId, ServerId};
use crate::store::{Reader, StoreResult, Writer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sanction {
    Hide,
    Ban,
}

impl Sanction {
    fn table(self) -> &'static str {
        match self {
            Sanction::Hide => "hidden_members",
            Sanction::Ban => "banned_members",
        }
    }
}

impl Reader<'_> {
    pub fn sanctioned(self, server: ServerId, sanction: Sanction) -> StoreResult<Vec<PlayerId>> {
        let sql = format!("SELECT player FROM {} WHERE server = ?", sanction.table());
        self.all(&sql, [server], |row| row.get(0))
    }

    pub fn has_sanction(
        self,
        sanction: Sanction,
        server: ServerId,
        player: PlayerId,
    ) -> StoreResult<bool> {
        let sql = format!(
            "SELECT 1 FROM {} WHERE server = ? AND player = ?",
            sanction.table()
        );
        Ok(self
            .one(&sql, params![server, player], |_| Ok(()))?
            .is_some())
    }

    pub fn is_banned(self, server: ServerId, player: PlayerId) -> StoreResult<bool> {
        self.has_sanction(Sanction::Ban, server, player)
    }
}

impl Writer<'_> {
    /// Returns whether this changed anything.
    pub fn impose(
        self,
        sanction: Sanction,
        server: ServerId,
        player: PlayerId,
    ) -> StoreResult<bool> {
        let sql = format!(
            "INSERT INTO {} (server, player) VALUES (?, ?) ON CONFLICT DO NOTHING",
            sanction.table()
        );
        Ok(self.count_changes(&sql, params![server, player])? > 0)
    }

    /// Returns whether this changed anything.
    pub fn lift(self, sanction: Sanction, server: ServerId, player: PlayerId) -> StoreResult<bool> {
        let sql = format!(
            "DELETE FROM {} WHERE server = ? AND player = ?",
            sanction.table()
        );
        Ok(self.count_changes(&sql, params![server, player])? > 0)
    }
}
