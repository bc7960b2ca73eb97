//! Who holds each server's role for its champion.

use rusqlite::params;
use serde::{Deserialize, Serialize};

use crate::game::{PlayerId, RoleId, ServerId};
use crate::store::{Reader, Result, Writer};

/// A role, and the member who has it or is to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crown {
    pub server: ServerId,
    pub player: PlayerId,
    pub role: RoleId,
}

/// Why a role cannot be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoleFault {
    Gone,
    /// It is everyone's, or an integration's.
    Automatic,
    /// It may moderate or manage.
    Powerful,
    BeyondAdmin,
    BeyondBot,
    MemberGone,
    /// Discord failed, or refused for some other reason.
    Refused,
}

impl Reader<'_> {
    pub fn crown(self, server: ServerId) -> Result<Option<Crown>> {
        self.one(
            "SELECT player, role FROM champions WHERE server = ?",
            [server],
            |row| {
                Ok(Crown {
                    server,
                    player: row.get("player")?,
                    role: row.get("role")?,
                })
            },
        )
    }
}

impl Writer<'_> {
    pub fn save_crown(self, crown: Crown) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO champions (server, player, role) VALUES (?, ?, ?)";
        self.run(sql, params![crown.server, crown.player, crown.role])
    }

    pub fn forget_crown(self, server: ServerId) -> Result<()> {
        self.run("DELETE FROM champions WHERE server = ?", [server])
    }
}
