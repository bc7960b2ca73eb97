//! What Discord knows of this bot.

use std::time::Duration;

use reqwest::Method;
use serde_json::Value;
use serenity::all::{ApplicationId, Permissions};
use serenity::http::Route;

use super::rest::{Rest, RestRequest, id_in};
use super::{BotError, Credentials, gateway};

const RETRY_FOR: Duration = Duration::from_secs(5);

/// The permissions that the invite link asks for.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::MANAGE_ROLES);

pub struct Application {
    pub id: ApplicationId,
    pub name: String,
    pub gateway_url: String,
    pub shards: u32,
    /// How many more times the bot may connect today.
    pub identifies_left: u64,
    /// Each top command's name and id, once they are registered.
    pub command_ids: Vec<(String, u64)>,
    /// The portal's Installation page: key "0" is for servers, and "1" for users.
    installs: Value,
}

impl Application {
    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.id,
            PERMISSIONS.bits()
        )
    }

    /// Returns a warning, if the Add App button on the bot's profile would bring the commands
    /// without the bot.
    pub fn install_advice(&self) -> Option<&'static str> {
        let scopes = self.installs["0"]["oauth2_install_params"]["scopes"].as_array()?;
        if scopes.iter().any(|scope| scope == "bot") {
            return None;
        }
        Some(
            "a server that uses the Add App button gets the commands but no bot, so no pings or daily posts. In the developer portal, under Installation, Default Install Settings, add the scope bot to Guild Install",
        )
    }

    pub(super) fn user_install_is_off(&self) -> bool {
        self.installs
            .as_object()
            .is_some_and(|installs| !installs.contains_key("1"))
    }
}

/// Checks the token and the gateway's socket. It never identifies, so it is safe beside a running
/// bot.
pub fn check(credentials: &Credentials) -> Result<Application, BotError> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .map_err(BotError::System)?;
    runtime.block_on(async {
        let application = describe(&Rest::new(credentials)?).await?;
        gateway::try_socket(&application.gateway_url)
            .await
            .map_err(BotError::NoSocket)?;
        Ok(application)
    })
}

pub(super) async fn describe(rest: &Rest) -> Result<Application, BotError> {
    let application = get(rest, Route::Oauth2ApplicationCurrent).await?;
    let gateway = get(rest, Route::GatewayBot).await?;
    if application["interactions_endpoint_url"]
        .as_str()
        .is_some_and(|url| !url.is_empty())
    {
        return Err(BotError::EndpointSet);
    }
    let shards = gateway["shards"].as_u64().unwrap_or(1).max(1);
    let limit = &gateway["session_start_limit"];
    let identifies_left = limit["remaining"].as_u64().unwrap_or(u64::MAX);
    if identifies_left < shards {
        let minutes = limit["reset_after"].as_u64().unwrap_or(0).div_ceil(60_000);
        return Err(BotError::OutOfIdentifies { minutes });
    }
    Ok(Application {
        id: id_in(&application).ok_or(BotError::NotDiscord)?.into(),
        name: application["name"].as_str().unwrap_or_default().into(),
        gateway_url: gateway["url"].as_str().ok_or(BotError::NotDiscord)?.into(),
        shards: shards as u32,
        identifies_left,
        command_ids: Vec::new(),
        installs: application["integration_types_config"].clone(),
    })
}

async fn get(rest: &Rest, route: Route<'_>) -> Result<Value, BotError> {
    match rest
        .send(&RestRequest::new(Method::GET, route).retry_for(RETRY_FOR))
        .await
    {
        Ok(answer) => Ok(answer.body),
        Err(error) if error.status == 401 => Err(BotError::TokenRefused),
        Err(error) => Err(BotError::Unreachable(error)),
    }
}
