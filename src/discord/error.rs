//! The errors that stop the bot.

use super::rest::RestError;
use crate::store::StoreError;

/// Why the bot cannot start or go on. Each message names the cause and the cure.
#[derive(Debug, thiserror::Error)]
pub enum BotError {
    #[error(
        "Discord refused the token. Make a new one at https://discord.com/developers/applications (your application, Bot, Reset Token) and give it to mancala setup, or set DISCORD_TOKEN to it"
    )]
    TokenRefused,
    #[error("could not talk to Discord: {0}. Check the network, and DISCORD_API_URL if it is set")]
    Unreachable(RestError),
    #[error(
        "could not open the gateway's WebSocket ({0}). The HTTP API answered, so check that any firewall or proxy also lets WebSockets through; the gateway does not use HTTPS_PROXY"
    )]
    NoSocket(String),
    #[error("the answer was not Discord's. Check DISCORD_API_URL")]
    NotDiscord,
    #[error("Discord did not take the application's settings: {0}")]
    SettingsRefused(RestError),
    #[error(
        "the application has an Interactions Endpoint URL, so Discord sends its commands there instead. Clear it under General Information in the developer portal"
    )]
    EndpointSet,
    #[error(
        "could not register the commands: {0}. If DISCORD_GUILD_ID is set, invite the bot to that server with the link above; otherwise try again later"
    )]
    Registration(RestError),
    #[error(
        "today's gateway connections are nearly used up, and more could cost the token. Start again in {minutes} minutes"
    )]
    OutOfIdentifies { minutes: u64 },
    #[error("Discord closed the gateway for good: {0}")]
    Closed(&'static str),
    #[error("could not use the database: {0}")]
    Database(#[from] StoreError),
    #[error("the system refused a thread or a signal handler: {0}")]
    System(std::io::Error),
}
