use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;

use super::{Config, database, lines};
use crate::service::ServiceError;
use crate::terminal::{self, Options, TerminalError};
use crate::web;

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

pub fn in_browser(config: &Config, port: u16, opens_browser: bool) -> Result<()> {
    let app = database::open(config)?;
    writeln!(
        io::stdout(),
        "Your games are saved in {}",
        std::path::absolute(config.database_path()?)?.display()
    )?;
    let outcome = web::run_local(app.clone(), port, opens_browser);
    app.close();
    Ok(outcome?)
}
