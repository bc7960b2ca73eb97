//! `mancala web`: the live board for one player on this machine, with no Discord.

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::sync::Arc;

use tokio::net::TcpListener;
use tokio::runtime::{Builder, Handle};

use super::{Access, Site};
use crate::app::{App, Secret};
use crate::service::{Service, stop_signal};
use crate::view::Host;

#[derive(Debug, thiserror::Error)]
pub enum LocalError {
    #[error("could not listen on port {0}: {1}. Choose another with --port.")]
    Port(u16, io::Error),
    #[error(transparent)]
    System(#[from] io::Error),
}

/// Serves the page on loopback until the process is told to stop.
pub fn run_local(app: Arc<App>, port: u16, opens_browser: bool) -> Result<(), LocalError> {
    Builder::new_current_thread()
        .enable_all()
        .build()?
        .block_on(async {
            let stop = stop_signal()?;
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
                .await
                .map_err(|error| LocalError::Port(port, error))?;
            let secret = Secret::random();
            let address = format!("http://{}/#ticket={}", listener.local_addr()?, secret.0);
            let service = Arc::new(Service::new(app, Handle::current(), 0));
            Site::new(service.clone(), Access::Local(secret), Host::default()).serve(listener);

            writeln!(
                io::stdout(),
                "The board is at {address}\nIt is yours alone, and lasts until you press Ctrl-C."
            )?;
            if opens_browser && open::that_detached(&address).is_err() {
                writeln!(
                    io::stdout(),
                    "No browser could be started, so open that address in one."
                )?;
            }
            stop.await;
            service.shut_down().await;
            Ok(())
        })
}
