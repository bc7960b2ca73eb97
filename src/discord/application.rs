//! What Discord knows of this bot.

use reqwest::Method;
use serde_json::Value;
use serenity::all::{ApplicationId, Permissions, UserPublicFlags};
use serenity::http::Route;

use super::commands;
use super::rest::{Rest, RestRequest, id_in};
use super::{BotError, Credentials, gateway};
use crate::timing;

/// The permissions that the invite link asks for.
pub(super) const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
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
    /// Its settings in the developer portal.
    pub(super) portal: Value,
}

/// One result of `mancala check`.
#[derive(Clone, Debug)]
pub enum Finding {
    Ok(String),
    /// Something to improve. The bot runs all the same.
    Advice(String),
    Problem(String),
}

// The keys of the portal's Installation page.
pub(super) const SERVER_INSTALL: &str = "0";
pub(super) const USER_INSTALL: &str = "1";
/// Discord stops an unverified bot from joining more than 100 servers, so warn a little before.
const SERVERS_FOR_VERIFICATION: u64 = 75;
/// A start can take several Identifies, and Discord resets the token when the day's are used up.
const RESERVED_IDENTIFIES: u64 = 50;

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
        let scopes = self.portal["integration_types_config"][SERVER_INSTALL]["oauth2_install_params"]["scopes"].as_array()?;
        if scopes.iter().any(|scope| scope == "bot") {
            return None;
        }
        Some(
            "a server that uses the Add App button gets the commands but no bot, so no pings or daily cards. Run mancala setup, or in the developer portal, under Installation, add the scope bot to Guild Install",
        )
    }

    pub(super) fn user_install_is_off(&self) -> bool {
        self.portal["integration_types_config"]
            .as_object()
            .is_some_and(|installs| !installs.contains_key(USER_INSTALL))
    }

    /// Returns what should change in the developer portal.
    pub fn portal_findings(&self) -> Vec<Finding> {
        let portal = &self.portal;
        let is_unset = |field: &str| portal[field].as_str().is_none_or(str::is_empty);
        let server_install = &portal["integration_types_config"][SERVER_INSTALL];
        let permissions = server_install["oauth2_install_params"]["permissions"]
            .as_str()
            .and_then(|bits| bits.parse().ok())
            .map(Permissions::from_bits_truncate);
        let needed = PERMISSIONS - Permissions::CREATE_PUBLIC_THREADS - Permissions::MANAGE_ROLES;
        let flags = portal["bot"]["public_flags"].as_u64().unwrap_or(0);
        let is_verified = flags & u64::from(UserPublicFlags::VERIFIED_BOT.bits()) != 0;
        let advice = [
            (
                self.user_install_is_off(),
                "members cannot add the bot to their own accounts. Run mancala setup, or in the developer portal, under Installation, tick User Install",
            ),
            (
                permissions
                    .is_some_and(|granted| !granted.administrator() && !granted.contains(needed)),
                "the Add App button asks for too few permissions. Run mancala setup, or in the developer portal, under Installation, add those in docs/setup.md",
            ),
            (
                portal["bot_public"] == false,
                "only you can invite the bot. For others to, switch on Public Bot, under Bot in the developer portal",
            ),
            (
                is_unset("privacy_policy_url"),
                "there is no Privacy Policy URL. If others use the bot, publish docs/privacy.md and give its address under General Information in the developer portal",
            ),
            (
                is_unset("terms_of_service_url"),
                "there is no Terms of Service URL, which verification needs. docs/terms.md can be adopted",
            ),
            (
                portal["approximate_guild_count"].as_u64() >= Some(SERVERS_FOR_VERIFICATION)
                    && !is_verified,
                "the bot is near 100 servers, past which it must be verified. See docs/setup.md",
            ),
        ];
        let advice = advice
            .into_iter()
            .filter_map(|(applies, text)| applies.then_some(text));
        let mut findings: Vec<Finding> = self
            .install_advice()
            .into_iter()
            .chain(advice)
            .map(|text| Finding::Advice(format!("{text}.")))
            .collect();
        if portal["bot_require_code_grant"] == true {
            let cure = "In the developer portal, under Bot, switch off Requires OAuth2 Code Grant";
            findings.push(Finding::Problem(format!(
                "the invite link cannot work. {cure}."
            )));
        }
        findings
    }
}

/// Checks the token and the gateway's socket. It never identifies, so it is safe beside a running
/// bot.
pub fn check(credentials: &Credentials, guild: Option<u64>) -> Result<Application, BotError> {
    block_on(async {
        let rest = Rest::new(credentials)?;
        let application = describe(&rest).await?;
        // The bot does not start if it cannot register its commands in the server that is set.
        if guild.is_some() {
            commands::registered(&rest, &application, guild)
                .await
                .map_err(BotError::Registration)?;
        }
        gateway::try_socket(&application.gateway_url)
            .await
            .map_err(BotError::NoSocket)?;
        Ok(application)
    })
}

pub(super) fn block_on<T>(work: impl Future<Output = Result<T, BotError>>) -> Result<T, BotError> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build();
    runtime.map_err(BotError::System)?.block_on(work)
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
    if identifies_left < shards + RESERVED_IDENTIFIES {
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
        portal: application.clone(),
    })
}

async fn get(rest: &Rest, route: Route<'_>) -> Result<Value, BotError> {
    match rest
        .send(&RestRequest::new(Method::GET, route).retry_for(timing::RETRY_AT_START_FOR.get()))
        .await
    {
        Ok(answer) => Ok(answer.body),
        Err(error) if error.status == 401 => Err(BotError::TokenRefused),
        Err(error) => Err(BotError::Unreachable(error)),
    }
}
