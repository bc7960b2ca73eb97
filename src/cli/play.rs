//! `mancala play` and `mancala web`: the games that need no Discord.

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use tokio::net::TcpListener;
use tokio::runtime::Builder;

use super::{Config, database, lines};
use crate::app::Secret;
use crate::service::{Service, ServiceError, stop_signal};
use crate::terminal::{self, Options, TerminalError};
use crate::view::Host;
use crate::web::{Access, Site};

pub fn run(config: &Config, opening: &str, picture: Option<&Path>) -> Result<()> {
    let path = config.database_path()?;
    let new_save_file = if path.exists() {
        None
    } else {
        Some(std::path::absolute(&path)?)
    };
    let app = database::open(config)?;
    let options = Options {
        opening,
        picture,
        new_save_file: new_save_file.as_deref(),
    };
    match terminal::run(app, options, lines::from_stdin()) {
        Ok(()) => Ok(()),
        Err(
            TerminalError::Store(error) | TerminalError::Service(ServiceError::Database(error)),
        ) => Err(database::error(&path, error)),
        Err(TerminalError::Terminal(error)) => Err(error.into()),
        Err(error) => Err(error.into()),
    }
}

/// Serves the live board to one player on this machine, until the process is told to stop.
pub fn in_browser(config: &Config, port: u16, opens_browser: bool) -> Result<()> {
    let app = database::open(config)?;
    let path = std::path::absolute(config.database_path()?)?;
    writeln!(io::stdout(), "Your games are saved in {}", path.display())?;
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let service = Arc::new(Service::new(app.clone(), runtime.handle().clone(), 0));
    let outcome = runtime.block_on(serve_locally(service, port, opens_browser));
    drop(runtime);
    app.close();
    outcome
}

async fn serve_locally(service: Arc<Service>, port: u16, opens_browser: bool) -> Result<()> {
    let stop = stop_signal()?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .await
        .map_err(|error| {
            anyhow!("could not listen on port {port}: {error}. Choose another with --port.")
        })?;
    let secret = Secret::random();
    let address = format!("http://{}/#ticket={}", listener.local_addr()?, secret.0);
    Site::new(service.clone(), Access::Local(secret), Host::default()).serve(listener);

    let mut out = io::stdout();
    writeln!(
        out,
        "The board is at {address}\nIt is yours alone, and lasts until you press Ctrl-C."
    )?;
    if opens_browser && open::that_detached(&address).is_err() {
        writeln!(
            out,
            "No browser could be started, so open that address in one."
        )?;
    }
    stop.await;
    service.shut_down().await;
    Ok(())
}
