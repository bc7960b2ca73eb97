//! The champion's role: whether it may be given, and giving and taking it.
//!
//! Handing out a role is a power that the bot must not lend to someone who lacks it. So the role
//! must be one that its admin could give by hand, and one that carries no power of its own.

use std::time::Duration;

use reqwest::Method;
use serde_json::Value;
use serenity::all::Permissions;
use serenity::http::Route;

use super::Bot;
use super::rest::{Response, RestError, RestRequest, code, id_in};
use crate::app::Caller;
use crate::game::ServerId;
use crate::store::{ChampionRole, RoleError, RoleId};

const RETRY_FOR: Duration = Duration::from_secs(3);
/// A permission that is newer than serenity's list.
const PIN_MESSAGES: Permissions = Permissions::from_bits_retain(1 << 51);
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

struct Role {
    id: RoleId,
    position: i64,
    permissions: Permissions,
    is_automatic: bool,
}

impl Role {
    fn read(role: &Value, server: ServerId) -> Option<Role> {
        let id = id_in(role)?;
        Some(Role {
            id: RoleId(id),
            position: role["position"].as_i64()?,
            permissions: Permissions::from_bits_retain(role["permissions"].as_str()?.parse().ok()?),
            // Everyone's role has the server's own id.
            is_automatic: role["managed"] == true || id == server.0,
        })
    }
}

/// Returns why the bot, or the `admin` who chose it, may not give this role. `None` if they may.
pub async fn find_error(
    bot: &Bot,
    server: ServerId,
    role: RoleId,
    admin: Option<&Caller>,
) -> Result<Option<RoleError>, RestError> {
    let guild_id = server.0.into();
    let get = |route| bot.send(RestRequest::new(Method::GET, route).retry_for(RETRY_FOR));
    let guild = get(Route::Guild { guild_id }).await?.body;
    let own_member = get(Route::GuildMember {
        guild_id,
        user_id: bot.application.id.get().into(),
    })
    .await?
    .body;

    let roles: Vec<Role> = items(&guild["roles"])
        .filter_map(|role| Role::read(role, server))
        .collect();
    let Some(role) = roles.iter().find(|known| known.id == role) else {
        return Ok(Some(RoleError::Gone));
    };
    let could_give = |held: &[RoleId]| {
        let held = || {
            roles
                .iter()
                .filter(|role| held.contains(&role.id) || role.id.0 == server.0)
        };
        let managing = Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR;
        held().any(|own| own.permissions.intersects(managing))
            && held().any(|own| own.position > role.position)
    };
    let admin_could_give = |admin: &Caller| {
        number_in(&guild["owner_id"]) == Some(admin.player.0)
            || (admin.manages_roles && could_give(&admin.roles))
    };
    let own_roles: Vec<RoleId> = items(&own_member["roles"])
        .filter_map(number_in)
        .map(RoleId)
        .collect();

    Ok(if role.is_automatic {
        Some(RoleError::Automatic)
    } else if role.permissions.intersects(POWERS) {
        Some(RoleError::Powerful)
    } else if !admin.is_none_or(admin_could_give) {
        Some(RoleError::BeyondAdmin)
    } else if !could_give(&own_roles) {
        Some(RoleError::BeyondBot)
    } else {
        None
    })
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn number_in(id: &Value) -> Option<u64> {
    id.as_str()?.parse().ok()
}

/// Returns the role with `PUT`, or takes it with `DELETE`.
pub async fn change(
    bot: &Bot,
    method: Method,
    champion: ChampionRole,
) -> Result<Response, RestError> {
    let route = Route::GuildMemberRole {
        guild_id: champion.server.0.into(),
        user_id: champion.player.0.into(),
        role_id: champion.role.0.into(),
    };
    bot.send(RestRequest::new(method, route)).await
}

pub fn error_of(error: &RestError) -> RoleError {
    match error.code {
        code::UNKNOWN_ROLE => RoleError::Gone,
        code::UNKNOWN_MEMBER => RoleError::MemberGone,
        code::MISSING_PERMISSIONS | code::MISSING_ACCESS | code::UNKNOWN_SERVER => {
            RoleError::BeyondBot
        }
        _ => RoleError::Refused,
    }
}
