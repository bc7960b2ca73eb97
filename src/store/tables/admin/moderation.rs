//! Hides and bans. Both outlast an erasure.

use rusqlite::params;

use crate::game::{PlayerId, ServerId, Timestamp};
use crate::store::{Reader, StoreResult, Writer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sanction {
    Hide,
    Ban,
}

/// A hide or a ban. One from an earlier release has no time and no admin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SanctionRecord {
    pub sanction: Sanction,
    pub player: PlayerId,
    pub given_at: Option<Timestamp>,
    pub given_by: Option<PlayerId>,
    pub reason: Option<String>,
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

    /// Returns the server's hides or bans, latest first.
    pub fn sanction_records(
        self,
        server: ServerId,
        sanction: Sanction,
    ) -> StoreResult<Vec<SanctionRecord>> {
        let table = sanction.table();
        let sql = format!(
            "SELECT player, given_at, given_by, reason FROM {table} WHERE server = ? ORDER BY given_at DESC"
        );
        self.all(&sql, [server], |row| {
            Ok(SanctionRecord {
                sanction,
                player: row.get("player")?,
                given_at: row.get("given_at")?,
                given_by: row.get("given_by")?,
                reason: row.get("reason")?,
            })
        })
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
    /// Records a hide or a ban, and returns whether it is new. If not, only a new reason is saved.
    pub fn impose(self, server: ServerId, record: &SanctionRecord) -> StoreResult<bool> {
        let is_new = !self.has_sanction(record.sanction, server, record.player)?;
        let sql = format!(
            "INSERT INTO {} (server, player, given_at, given_by, reason) VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT DO UPDATE SET reason = coalesce(?5, reason)",
            record.sanction.table()
        );
        self.run(
            &sql,
            params![
                server,
                record.player,
                record.given_at,
                record.given_by,
                record.reason
            ],
        )?;
        Ok(is_new)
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
