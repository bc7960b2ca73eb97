//! What people are called. A nickname is kept for its server, and shown nowhere else.

use rusqlite::params;

use crate::game::{PlayerId, ServerId};
use crate::store::{Reader, StoreResult, Writer};

/// Someone's names, as seen in one place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names {
    pub account: String,
    pub nickname: Option<String>,
}

impl Names {
    pub fn shown(&self) -> &str {
        self.nickname.as_deref().unwrap_or(&self.account)
    }
}

impl Reader<'_> {
    /// Returns a player's names in a server, or `None` for an unknown player.
    pub fn names(self, player: PlayerId, server: Option<ServerId>) -> StoreResult<Option<Names>> {
        let sql = "SELECT players.name AS account, nicknames.name AS nickname
                   FROM players LEFT JOIN nicknames ON player = id AND server = ?2 WHERE id = ?1";
        self.one(sql, params![player, server], |row| {
            Ok(Names {
                account: row.get("account")?,
                nickname: row.get("nickname")?,
            })
        })
    }

    /// Returns whether the stored names differ from these. It is false for an unknown player, since
    /// using the bot without playing stores nothing.
    pub fn has_other_names(
        self,
        player: PlayerId,
        server: Option<ServerId>,
        names: &Names,
    ) -> StoreResult<bool> {
        Ok(self
            .names(player, server)?
            .is_some_and(|stored| stored != *names))
    }
}

impl Writer<'_> {
    /// Stores the player if they are new, and their names as seen in this place.
    pub fn save_names(
        self,
        player: PlayerId,
        server: Option<ServerId>,
        names: &Names,
    ) -> StoreResult {
        self.run(
            "INSERT INTO players (id, name) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET name = ?2 WHERE name != ?2",
            params![player, names.account],
        )?;
        match (server, &names.nickname) {
            (None, _) => Ok(()),
            (Some(server), None) => self.run(
                "DELETE FROM nicknames WHERE player = ? AND server = ?",
                params![player, server],
            ),
            (Some(server), Some(nickname)) => self.run(
                "INSERT INTO nicknames (player, server, name) VALUES (?1, ?2, ?3)
                 ON CONFLICT DO UPDATE SET name = ?3 WHERE name != ?3",
                params![player, server, nickname],
            ),
        }
    }
}
