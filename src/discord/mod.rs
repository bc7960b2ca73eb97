//! The Discord front end: serenity keeps the [`gateway`], poise routes the [`commands`], [`answers`]
//! replies to them, and the [`outbox`] sends what nobody asked for.

mod answers;
mod application;
mod boards;
mod bot;
mod commands;
mod error;
mod gateway;
mod limits;
mod message;
mod metrics;
mod outbox;
mod rate_limiter;
mod rest;
mod roles;
mod timers;
mod upload_window;

use std::fmt;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Builder;
use tokio::time::timeout;

pub use self::application::{Application, check};
use self::bot::Bot;
pub use self::error::BotError;
pub use self::gateway::{GatewayEvents, watch_gateway};
use self::rest::Rest;
use crate::app::App;

/// Under the 30 seconds that the service files allow for stopping.
const DRAIN_LIMIT: Duration = Duration::from_secs(20);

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
    /// In place of `https://discord.com`.
    pub api_url: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub credentials: Credentials,
    pub guild: Option<u64>,
    /// 0 for no limit.
    pub presses_per_minute: u32,
    pub metrics_addr: Option<SocketAddr>,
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
    let listener = metrics::listen(settings.metrics_addr).await?;
    let bot = tokio::select! {
        bot = start(app, settings) => Arc::new(bot?),
        () = &mut stop => return Ok(()),
    };
    metrics::serve(listener, &bot);
    bot.tasks.spawn(timers::run(bot.clone()));
    bot.tasks.spawn(outbox::run(bot.clone()));
    tokio::spawn(timers::watch_rest(bot.clone()));
    tokio::spawn(timers::log_summaries(bot.clone()));

    let mut gateway = gateway::Gateway::start(&bot, &settings.credentials, &events);
    let outcome = tokio::select! {
        error = gateway.failure() => Err(error),
        () = &mut stop => Ok(()),
    };

    bot.stopping.cancel();
    tracing::info!("stopping, once the work in flight is done");
    bot.tasks.close();
    if timeout(DRAIN_LIMIT, bot.tasks.wait()).await.is_err() {
        tracing::warn!("some answers were still unsent; their moves are saved");
    }
    tracing::info!("{}", bot.metrics.summary());
    gateway.close().await;
    outcome
}

/// All that must succeed before the bot goes online, so that it is never online and mute.
async fn start(app: Arc<App>, settings: &Settings) -> Result<Bot, BotError> {
    let rest = Rest::new(&settings.credentials)?;
    let mut application = application::describe(&rest).await?;
    application.command_ids = commands::register(&rest, &app, &application, settings.guild).await?;
    tracing::info!("invite link: {}", application.invite_link());
    if let Some(advice) = application.install_advice() {
        tracing::warn!("{advice}");
    }
    app.start_serving(application.shards)?;
    Ok(Bot::new(
        app,
        rest,
        application,
        settings.presses_per_minute,
    ))
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async {
        tokio::signal::ctrl_c().await.ok();
    })
}
