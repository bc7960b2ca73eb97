//! `mancala run`: the service, with Discord, the live board, metrics and backups around it.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Error, Result, anyhow};
use tokio::net::TcpListener;
use tokio::runtime::Builder;

use super::{Config, allocator, database, log};
use crate::discord::{self, BotError, GatewayEvents};
use crate::game::Locale;
use crate::service::{Service, http, stop_signal};
use crate::store::file;
use crate::web::{Access, PublicUrl, Site};

/// The settings of all but Discord. They are read first, so that a bad one stops the start before
/// the database is touched.
struct Hosting {
    metrics_addr: Option<SocketAddr>,
    web: Option<(SocketAddr, PublicUrl)>,
    database_path: PathBuf,
    backup_dir: Option<PathBuf>,
}

pub fn run(config: &Config) -> Result<()> {
    allocator::use_one_heap();
    if let Some(speedup) = config.speedup()? {
        speedup.apply();
    }
    let (guard, events) = log::start(config.log_level()?);
    let outcome = open_and_serve(config, events);
    log::finish(guard);
    outcome
}

fn open_and_serve(config: &Config, events: GatewayEvents) -> Result<()> {
    for warning in config.misspellings.iter().chain(&config.notes) {
        tracing::warn!("{warning}");
    }
    let settings = discord::Settings {
        credentials: config.credentials()?,
        guild: config.guild()?,
        contact: config.contact()?,
        makes_daily_backups: config.backup_dir()?.is_some(),
        web_url: config.web()?.map(|(_, url)| url.as_str().into()),
    };
    let presses_per_minute = config.presses_per_minute()?;
    let hosting = Hosting {
        metrics_addr: config.metrics_addr()?,
        web: config.web()?,
        database_path: config.database_path()?,
        backup_dir: config.backup_dir()?,
    };
    if let Some(folder) = &hosting.backup_dir {
        database::require_backup_dir(folder)?;
    }
    let path = &hosting.database_path;
    let lock = file::lock_instance(path).map_err(|error| database::error(path, error))?;
    let app = database::open_locked(config, &lock)?;
    tracing::info!(
        "mancala {} is starting, on {} (format {})",
        env!("CARGO_PKG_VERSION"),
        path.display(),
        file::FORMAT
    );

    let runtime = Builder::new_multi_thread()
        .worker_threads(2)
        .enable_all()
        .build();
    let runtime = runtime.map_err(system_error)?;
    let service = Service::new(app.clone(), runtime.handle().clone(), presses_per_minute);
    let outcome = runtime.block_on(serve(Arc::new(service), hosting, settings, events));
    runtime.shutdown_timeout(Duration::from_secs(3));
    app.close();
    outcome?;
    tracing::info!("stopped");
    Ok(())
}

/// Runs until the process is told to stop, or Discord cannot be used.
async fn serve(
    service: Arc<Service>,
    hosting: Hosting,
    settings: discord::Settings,
    events: GatewayEvents,
) -> Result<()> {
    let mut stop = Box::pin(stop_signal().map_err(system_error)?);
    // The ports are bound first, so that one in use stops the start early.
    let (mut metrics, mut web) = (None, None);
    if let Some(address) = hosting.metrics_addr {
        metrics = Some(listen("METRICS_ADDR", address, "/healthz and /metrics").await?);
    }
    if let Some((address, url)) = hosting.web {
        let what = format!("the live board for {}", url.as_str());
        web = Some((listen("WEB_ADDR", address, &what).await?, url));
    }
    let bot = tokio::select! {
        bot = discord::prepare(service.clone(), settings) => bot.map_err(as_sentence)?,
        () = &mut stop => return Ok(()),
    };

    if let Some(listener) = metrics {
        http::serve(listener, service.clone());
    }
    if let Some((listener, url)) = web {
        let host = bot.view(&Locale::default()).host;
        Site::new(service.clone(), Access::Members(url), host).serve(listener);
    }
    service.start_backups(hosting.database_path, hosting.backup_dir);
    service.start_timers();
    let mut gateway = discord::connect(&bot, &events);
    let outcome = tokio::select! {
        error = gateway.failure() => Err(as_sentence(error)),
        () = stop => Ok(()),
    };
    service.shut_down().await;
    gateway.close().await;
    outcome
}

async fn listen(setting: &str, address: SocketAddr, what: &str) -> Result<TcpListener> {
    let bound = TcpListener::bind(address).await;
    let listener = bound.map_err(|error| port_error(setting, address, error))?;
    tracing::info!("serving {what} on {}", listener.local_addr()?);
    Ok(listener)
}

pub fn port_error(setting: &str, address: SocketAddr, error: io::Error) -> Error {
    anyhow!("could not listen on {setting} {address}: {error}. Choose another address.")
}

fn system_error(error: io::Error) -> Error {
    as_sentence(BotError::System(error))
}

fn as_sentence(error: BotError) -> Error {
    anyhow!("{error}.")
}
