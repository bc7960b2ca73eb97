//! Who holds each server's role for its champion.

use rusqlite::params;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::game::{PlayerId, ServerId, id_types};
use crate::store::{Reader, StoreResult, Writer};

id_types!(RoleId);

/// One of a server's roles, and a member to give it to or take it from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberRole {
    pub server: ServerId,
    pub player: PlayerId,
    pub role: RoleId,
}

/// Why a role cannot be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RoleError {
    Gone,
    /// The role is @everyone, or belongs to an integration.
    Automatic,
    /// The role has a permission to moderate or manage.
    Powerful,
    #[strum(serialize = "beyond the admin")]
    BeyondAdmin,
    #[strum(serialize = "beyond the bot")]
    BeyondBot,
    #[strum(serialize = "member gone")]
    MemberGone,
    /// The server requires two-factor authentication, and the application's owner lacks it.
    NeedsTwoFactor,
    /// Discord failed, or refused for some other reason.
    Refused,
}

impl Reader<'_> {
    pub fn champion_role(self, server: ServerId) -> StoreResult<Option<MemberRole>> {
        self.one(
            "SELECT player, role FROM champions WHERE server = ?",
            [server],
            |row| {
                Ok(MemberRole {
                    server,
                    player: row.get("player")?,
                    role: row.get("role")?,
                })
            },
        )
    }

    /// Returns those who may still hold a champion's role that Discord has yet to take from them.
    pub fn former_champions(self, server: ServerId) -> StoreResult<Vec<MemberRole>> {
        let sql = "SELECT player, role FROM former_champions WHERE server = ?";
        self.all(sql, [server], |row| {
            Ok(MemberRole {
                server,
                player: row.get("player")?,
                role: row.get("role")?,
            })
        })
    }
}

impl Writer<'_> {
    pub fn add_former_champion(self, former: MemberRole) -> StoreResult {
        let sql = "INSERT INTO former_champions (server, player, role) VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
        self.run(sql, params![former.server, former.player, former.role])
    }

    pub fn delete_former_champion(self, former: MemberRole) -> StoreResult {
        let sql = "DELETE FROM former_champions WHERE server = ? AND player = ? AND role = ?";
        self.run(sql, params![former.server, former.player, former.role])
    }

    pub fn save_champion_role(self, champion: MemberRole) -> StoreResult {
        let sql = "INSERT OR REPLACE INTO champions (server, player, role) VALUES (?, ?, ?)";
        self.run(
            sql,
            params![champion.server, champion.player, champion.role],
        )
    }

    pub fn delete_champion_role(self, server: ServerId) -> StoreResult {
        self.run("DELETE FROM champions WHERE server = ?", [server])
    }
}
