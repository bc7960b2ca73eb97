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
mod limits;
mod live_check;

pub mod markdown;
mod message;

mod outbox;

mod probe;
mod rest;
mod roles;
mod upload_window;

use std::fmt;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::runtime::{Builder, Handle};

pub use self::application::{Application, Finding, check};
use self::bot::Bot;
pub use self::error::BotError;
pub use self::gateway::{GatewayEvents, watch_gateway};
pub use self::live_check::check_live;
use self::rest::Rest;
use crate::app::App;
use crate::game::Locale;
use crate::service::{Service, http, stop_signal};
use crate::web::{Access, PublicUrl, Site};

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
    /// One member's flood limit, or 0 for none.
    pub presses_per_minute: u32,
    pub metrics_addr: Option<SocketAddr>,
    /// Where the live board listens, and where members reach it.
    pub web: Option<(SocketAddr, PublicUrl)>,
    pub contact: Option<String>,
    pub database_path: PathBuf,
    pub backup_dir: Option<PathBuf>,
}

/// Runs the bot until it is told to stop or cannot go on.
pub fn run(app: Arc<App>, settings: &Settings, events: GatewayEvents) -> Result<(), BotError> {
    let runtime = Builder::new_multi_thread()
        .worker_threads(2)
        .enable_all()
        .build()
        .map_err(BotError::System)?;
    let outcome = runtime.block_on(serve(app, settings, events));
    runtime.shutdown_timeout(Duration::from_secs(3));
    outcome
}

async fn serve(app: Arc<App>, settings: &Settings, events: GatewayEvents) -> Result<(), BotError> {
    let stop = stop_signal().map_err(BotError::System)?;
    tokio::pin!(stop);
    let mut listener = None;
    if let Some(address) = settings.metrics_addr {
        let bound = http::listen(address).await;
        listener = Some(bound.map_err(|error| BotError::Metrics(address, error))?);
    }
    let mut web = None;
    if let Some((address, url)) = settings.web.clone() {
        let listener = TcpListener::bind(address)
            .await
            .map_err(|error| BotError::Web(address, error))?;
        tracing::info!(
            "serving the live board for {} on {}",
            url.as_str(),
            listener.local_addr().map_err(BotError::System)?
        );
        web = Some((listener, url));
    }
    let bot = tokio::select! {
        bot = start(app, settings) => bot?,
        () = &mut stop => return Ok(()),
    };
    if let Some(listener) = listener {
        http::serve(listener, bot.service.clone());
    }
    if let Some((listener, url)) = web {
        Site::new(
            bot.service.clone(),
            Access::Members(url),
            bot.view(&Locale::default()).host,
        )
        .serve(listener);
    }
    bot.service.start_timers();
    bot.service.spawn(outbox::run(bot.clone()));
    if let Some(folder) = &settings.backup_dir {
        bot.service
            .start_backups(settings.database_path.clone(), folder.clone());
    }
    tokio::spawn(probe::watch_api(bot.clone()));
    tokio::spawn(probe::watch_uplink(bot.clone()));
    let mut gateway = gateway::Gateway::start(&bot, &settings.credentials, &events);
    let outcome = tokio::select! {
        error = gateway.failure() => Err(error),
        () = &mut stop => Ok(()),
    };

    bot.service.shut_down().await;
    gateway.close().await;
    outcome
}

/// Does all that must succeed before the bot connects, so that it is never online without working
/// commands.
async fn start(app: Arc<App>, settings: &Settings) -> Result<Arc<Bot>, BotError> {
    let rest = Rest::new(&settings.credentials)?;
    let mut application = application::describe(&rest).await?;
    tracing::info!("invite link: {}", application.invite_link());
    if let Some(advice) = application.install_advice() {
        tracing::warn!("{advice}");
    }
    let registration = commands::register(&rest, &app, &application, settings.guild).await?;
    application.command_ids = registration.ids;
    app.start_serving(application.shards)?;
    let service = Service::new(app, Handle::current(), settings.presses_per_minute);
    let bot = Arc::new(Bot::new(Arc::new(service), rest, application, settings));
    if let Some(wait) = registration.retry_after {
        tokio::spawn(commands::register_later(bot.clone(), settings.guild, wait));
    }
    Ok(bot)
}
