use serde_json::{Value, json};

use super::roles::ADMINS;
use super::world::{APPLICATION, snowflake};

pub const GUILD: u64 = 200_000_000_000_000_001;
pub const CHANNEL: u64 = 300_000_000_000_000_001;
const PLAY_PERMISSIONS: u64 = 274_877_959_168;
const MANAGE_SERVER: u64 = 32;
const MANAGE_EVENTS: u64 = 1 << 33;
pub const MANAGE_ROLES: u64 = 1 << 28;

/// A member, in some server or DM.
#[derive(Clone, Debug)]
pub struct Member {
    pub id: u64,
    pub name: String,
    pub nickname: Option<String>,
    pub is_bot: bool,
    pub is_admin: bool,
    /// Whether they have Manage Events.
    pub is_organiser: bool,
    pub guild: Option<u64>,
    pub channel: u64,
    pub in_thread: bool,
    /// Whether the bot is there only as this member's own app.
    pub user_install: bool,
    pub bot_permissions: u64,
    /// The locale of their client.
    pub locale: &'static str,
}

impl Member {
    pub fn new(name: &str) -> Member {
        Member {
            id: snowflake(),
            name: name.into(),
            nickname: None,
            in_thread: false,
            is_bot: false,
            is_admin: false,
            is_organiser: false,
            guild: Some(GUILD),
            channel: CHANNEL,
            user_install: false,
            bot_permissions: PLAY_PERMISSIONS,
            locale: "en-US",
        }
    }

    pub fn admin() -> Member {
        Member {
            is_admin: true,
            ..Member::new("Admin")
        }
    }

    pub fn in_other_server(&self) -> Member {
        Member {
            guild: Some(GUILD + 1),
            channel: CHANNEL + 100,
            ..self.clone()
        }
    }

    /// Moves to a server that another shard serves, if there are two.
    pub fn on_other_shard(&self) -> Member {
        Member {
            guild: Some(GUILD + (1 << 22)),
            channel: CHANNEL + 200,
            ..self.clone()
        }
    }

    pub fn nicknamed(&self, nickname: &str) -> Member {
        Member {
            nickname: Some(nickname.into()),
            ..self.clone()
        }
    }

    pub fn in_dm(&self) -> Member {
        Member {
            guild: None,
            channel: self.id + 1_000_000,
            ..self.clone()
        }
    }

    /// Returns this member as the value of a command's option.
    pub fn user(&self) -> Value {
        json!({ "id": self.id.to_string(), "username": "member", "global_name": self.name, "bot": self.is_bot })
    }

    pub(super) fn interaction(&self, id: u64, kind: u8, data: Value) -> Value {
        let owners = if self.user_install {
            json!({ "1": self.id.to_string() })
        } else {
            json!({ "0": self.guild.unwrap_or(0).to_string() })
        };
        let context = match self.guild {
            Some(_) => 0,
            None if self.user_install => 2,
            None => 1,
        };
        let mut event = json!({
            "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind, "token": format!("secret-{id}"),
            "version": 1, "locale": self.locale, "context": context, "entitlements": [], "attachment_size_limit": 10 << 20, "data": data,
            "channel_id": self.channel.to_string(), "app_permissions": self.bot_permissions.to_string(),
            "authorizing_integration_owners": owners,
            "channel": { "id": self.channel.to_string(), "type": if self.in_thread { 11 } else { 0 } },
        });
        match self.guild {
            Some(guild) => {
                let permissions = (PLAY_PERMISSIONS
                    | if self.is_organiser { MANAGE_EVENTS } else { 0 }
                    | if self.is_admin {
                        MANAGE_SERVER | MANAGE_ROLES
                    } else {
                        0
                    })
                .to_string();
                event["guild_id"] = guild.to_string().into();
                event["guild_locale"] = "en-US".into();
                let roles = Vec::from_iter(self.is_admin.then(|| ADMINS.to_string()));
                event["member"] = json!({ "user": self.user(), "nick": self.nickname, "roles": roles, "flags": 0, "deaf": false, "mute": false, "permissions": permissions });
            }
            None => event["user"] = self.user(),
        }
        event
    }
}
