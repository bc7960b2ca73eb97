//! A server's roles.

use serde_json::{Value, json};

use super::member::{GUILD, MANAGE_ROLES};
use super::world::snowflake;

pub const ADMINS: u64 = 500_000_000_000_000_001;
pub const BOTS_OWN: u64 = 500_000_000_000_000_002;

#[derive(Clone, Copy, Debug)]
pub struct Role {
    pub id: u64,
    pub position: u32,
    pub permissions: u64,
}

impl Role {
    pub fn new(position: u32, permissions: u64) -> Role {
        Role {
            id: snowflake(),
            position,
            permissions,
        }
    }

    /// Returns the usual roles: everyone's at position 0, the admins' at 5 and the bot's at 9.
    pub fn usual() -> Vec<Role> {
        let role = |(id, position, permissions)| Role {
            id,
            position,
            permissions,
        };
        [
            (GUILD, 0, 0),
            (ADMINS, 5, MANAGE_ROLES),
            (BOTS_OWN, 9, MANAGE_ROLES),
        ]
        .map(role)
        .into()
    }

    pub fn wire(&self) -> Value {
        json!({
            "id": self.id.to_string(), "name": "role", "position": self.position,
            "permissions": self.permissions.to_string(), "managed": self.id == BOTS_OWN,
            "color": 0, "colors": { "primary_color": 0 }, "hoist": false, "mentionable": false, "flags": 0,
        })
    }
}
