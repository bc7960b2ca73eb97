//! The Discord front end: serenity keeps the [`gateway`], poise routes the [`commands`],
//! [`answers`] replies to them, and the [`outbox`] sends what nobody asked for.

mod answers;
mod application;
mod bot;
mod channels;
mod commands;
mod error;
mod failures;
mod gateway;
mod install;
mod limits;
mod live_check;
pub mod markdown;
mod membership;
mod message;
mod outbox;
mod probe;
mod rest;
mod roles;
mod upload_window;

use std::fmt;
use std::sync::Arc;

pub use self::application::{Application, Finding, check};
pub use self::bot::Bot;
pub use self::error::BotError;
pub use self::gateway::{Gateway, GatewayEvents, watch_gateway};
pub use self::install::{configure, identify};
pub use self::live_check::check_live;
use self::rest::Rest;
use crate::service::Service;

/// A bot token. It has no `Display`, and its `Debug` hides it.
#[derive(Clone)]
pub struct Token(pub String);

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}

/// How to reach Discord.
#[derive(Clone, Debug)]
pub struct Credentials {
    pub token: Token,
    /// The API's address, in place of `https://discord.com`.
    pub api_url: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub credentials: Credentials,
    pub guild: Option<u64>,
    pub contact: Option<String>,
    pub makes_daily_backups: bool,
    /// Where members reach the live board.
    pub web_url: Option<String>,
}

/// Does all that must succeed before the bot connects, so that it is never online without working
/// commands.
pub async fn prepare(service: Arc<Service>, settings: Settings) -> Result<Arc<Bot>, BotError> {
    let (rest, guild) = (Rest::new(&settings.credentials)?, settings.guild);
    let mut application = application::describe(&rest).await?;
    tracing::info!("invite link: {}", application.invite_link());
    if let Some(advice) = application.install_advice() {
        tracing::warn!("{advice}");
    }
    let registration = commands::register(&rest, &service.app, &application, guild).await?;
    application.command_ids = registration.ids;
    service.app.start_serving(application.shards)?;
    let bot = Arc::new(Bot::new(service, rest, application, settings));
    if let Some(wait) = registration.retry_after {
        tokio::spawn(commands::register_later(bot.clone(), guild, wait));
    }
    Ok(bot)
}

/// Starts the outbox, the probes and the shards.
pub fn connect(bot: &Arc<Bot>, events: &GatewayEvents) -> Gateway {
    bot.service.spawn(outbox::run(bot.clone()));
    tokio::spawn(membership::watch(bot.clone()));
    tokio::spawn(probe::watch_api(bot.clone()));
    tokio::spawn(probe::watch_uplink(bot.clone()));
    Gateway::start(bot, events)
}
