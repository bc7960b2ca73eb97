use anyhow::{Result, anyhow};

use super::{Config, allocator, database, log};
use crate::discord::{self, GatewayEvents, Settings};
use crate::store::file;

pub fn run(config: &Config) -> Result<()> {
    allocator::use_one_heap();
    if let Some(speedup) = config.speedup()? {
        speedup.apply();
    }
    let (guard, events) = log::start(config.log_level()?);
    let outcome = serve(config, events);
    log::finish(guard);
    outcome
}

fn serve(config: &Config, events: GatewayEvents) -> Result<()> {
    for warning in config.misspellings.iter().chain(&config.notes) {
        tracing::warn!("{warning}");
    }
    let settings = Settings {
        credentials: config.credentials()?,
        guild: config.guild()?,
        presses_per_minute: config.presses_per_minute()?,
        metrics_addr: config.metrics_addr()?,
        web: config.web()?,
        contact: config.contact()?,
        database_path: config.database_path()?,
        backup_dir: config.backup_dir()?,
    };
    let path = settings.database_path.clone();
    let lock = file::lock_instance(&path).map_err(|error| database::error(&path, error))?;
    let app = database::open_locked(config, &lock)?;
    tracing::info!(
        "mancala {} is starting, on {} (format {})",
        env!("CARGO_PKG_VERSION"),
        path.display(),
        file::FORMAT
    );

    let outcome = discord::run(app.clone(), &settings, events);
    app.close();
    outcome.map_err(|error| anyhow!("{error}."))?;
    tracing::info!("stopped");
    Ok(())
}
