//! The champion's role and the `ping-role`: whether one may be given, and giving and taking it.
//!
//! Handing out a role is a power that the bot must not lend to someone who lacks it. So the role
//! must be one that its admin could give by hand, and one that carries no power of its own.

use std::cmp::Reverse;

use reqwest::Method;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::all::{Permissions, UserId};
use serenity::http::Route;

use super::Bot;
use super::rest::{Response, RestError, RestRequest, code, without_value};
use crate::app::Caller;
use crate::game::ServerId;
use crate::store::{MemberRole, RoleError, RoleId};
use crate::timing;

// These two are newer than serenity's list.
const PIN_MESSAGES: Permissions = Permissions::from_bits_retain(1 << 51);
const BYPASS_SLOWMODE: Permissions = Permissions::from_bits_retain(1 << 52);

const POWERS: Permissions = Permissions::ADMINISTRATOR
    .union(Permissions::KICK_MEMBERS)
    .union(Permissions::BAN_MEMBERS)
    .union(Permissions::MODERATE_MEMBERS)
    .union(Permissions::MUTE_MEMBERS)
    .union(Permissions::DEAFEN_MEMBERS)
    .union(Permissions::MOVE_MEMBERS)
    .union(Permissions::VIEW_AUDIT_LOG)
    .union(Permissions::MANAGE_GUILD)
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MANAGE_THREADS)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_NICKNAMES)
    .union(Permissions::MANAGE_ROLES)
    .union(Permissions::MANAGE_WEBHOOKS)
    .union(Permissions::MANAGE_EVENTS)
    .union(Permissions::MANAGE_GUILD_EXPRESSIONS)
    .union(PIN_MESSAGES);

/// Powers that many servers give to everyone. A role may have those that everyone has.
const PRIVILEGES: Permissions = Permissions::MENTION_EVERYONE
    .union(Permissions::CREATE_GUILD_EXPRESSIONS)
    .union(Permissions::CREATE_EVENTS)
    .union(Permissions::VIEW_GUILD_INSIGHTS)
    .union(Permissions::VIEW_CREATOR_MONETIZATION_ANALYTICS)
    .union(BYPASS_SLOWMODE);

// These are smaller than serenity's models, which drop unknown permissions and fail on any odd
// cosmetic field.

#[derive(Deserialize)]
struct Guild {
    owner_id: UserId,
    roles: Vec<Role>,
}

#[derive(Deserialize)]
struct GuildMember {
    roles: Vec<serenity::all::RoleId>,
}

#[derive(Deserialize)]
struct Role {
    id: serenity::all::RoleId,
    position: i64,
    permissions: String,
    #[serde(default)]
    managed: bool,
    #[serde(default)]
    mentionable: bool,
}

impl Role {
    fn permissions(&self) -> Permissions {
        Permissions::from_bits_retain(self.permissions.parse().unwrap_or(u64::MAX))
    }

    /// Of two roles at one position, the older is the higher.
    fn rank(&self) -> (i64, Reverse<u64>) {
        (self.position, Reverse(self.id.get()))
    }
}

/// A server's roles, and which of them the bot has.
pub struct ServerRoles {
    server: ServerId,
    guild: Guild,
    own: GuildMember,
}

impl ServerRoles {
    pub async fn fetch(bot: &Bot, server: ServerId) -> Result<ServerRoles, RestError> {
        let (guild_id, user_id) = (server.0.into(), bot.application.id.get().into());
        Ok(ServerRoles {
            server,
            guild: get(bot, Route::Guild { guild_id }).await?,
            own: get(bot, Route::GuildMember { guild_id, user_id }).await?,
        })
    }

    fn find(&self, id: u64) -> Option<&Role> {
        self.guild.roles.iter().find(|role| role.id == id)
    }

    pub fn bot_may_ping(&self, role: RoleId) -> bool {
        let pinging = Permissions::MENTION_EVERYONE | Permissions::ADMINISTRATOR;
        let held = self
            .own
            .roles
            .iter()
            .map(|own| own.get())
            .chain([self.server.0]);
        self.find(role.0).is_some_and(|role| role.mentionable)
            || held
                .filter_map(|id| self.find(id))
                .any(|own| own.permissions().intersects(pinging))
    }

    /// Returns why the bot, or the `admin` who chose it, may not give this role, or `None` if they may.
    pub fn find_error(&self, role: RoleId, admin: Option<&Caller>) -> Option<RoleError> {
        let ServerRoles { server, guild, own } = self;
        let find = |id: u64| self.find(id);
        let Some(role) = find(role.0) else {
            return Some(RoleError::Gone);
        };
        // The role that everyone has bears the server's own id.
        let everyone = find(server.0);
        let could_give = |ids: Vec<u64>| {
            let held: Vec<&Role> = ids.into_iter().filter_map(find).collect();
            let managing = Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR;
            held.iter()
                .chain(&everyone)
                .any(|own| own.permissions().intersects(managing))
                && held.iter().any(|own| own.rank() > role.rank())
        };
        let admin_could_give = |admin: &Caller| {
            guild.owner_id == admin.player.0
                || (admin.manages_roles
                    && could_give(admin.roles.iter().map(|role| role.0).collect()))
        };
        let forbidden = POWERS | (PRIVILEGES - everyone.map(Role::permissions).unwrap_or_default());
        if role.managed || role.id == server.0 {
            Some(RoleError::Automatic)
        } else if role.permissions().intersects(forbidden) {
            Some(RoleError::Powerful)
        } else if !admin.is_none_or(admin_could_give) {
            Some(RoleError::BeyondAdmin)
        } else if !could_give(own.roles.iter().map(|role| role.get()).collect()) {
            Some(RoleError::BeyondBot)
        } else {
            None
        }
    }
}

async fn get<T: DeserializeOwned>(bot: &Bot, route: Route<'_>) -> Result<T, RestError> {
    let response = bot
        .send(RestRequest::new(Method::GET, route).retry_for(timing::RETRY_AWAITED_FOR.get()))
        .await?;
    serde_json::from_value(response.body).map_err(|error| RestError {
        status: 200,
        detail: without_value(&error),
        ..RestError::default()
    })
}

/// Gives the role with `PUT`, or takes it with `DELETE`.
pub async fn change(bot: &Bot, method: Method, member: MemberRole) -> Result<Response, RestError> {
    let route = Route::GuildMemberRole {
        guild_id: member.server.0.into(),
        user_id: member.player.0.into(),
        role_id: member.role.0.into(),
    };
    bot.send(RestRequest::new(method, route)).await
}

pub fn error_of(error: &RestError) -> RoleError {
    match error.code {
        code::UNKNOWN_ROLE => RoleError::Gone,
        code::NEEDS_TWO_FACTOR => RoleError::NeedsTwoFactor,
        code::UNKNOWN_MEMBER => RoleError::MemberGone,
        code::MISSING_PERMISSIONS | code::MISSING_ACCESS | code::UNKNOWN_SERVER => {
            RoleError::BeyondBot
        }
        _ => RoleError::Refused,
    }
}
