use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// A Discord bot that plays Mancala (Kalah).
///
/// Each setting is taken from its flag, or else the environment variable of the same name
/// (--database-path is DATABASE_PATH), or else the file .env in the working folder.
#[derive(Parser)]
#[command(name = "mancala", version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Subcommand>,
    #[command(flatten)]
    pub settings: Flags,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Run the bot (the default)
    Run,
    /// Ask for the token, save it in .env, and print the invite link
    Setup,
    /// Play in this terminal; no token needed
    Play {
        /// Rewrite this PNG with the board after each move
        #[arg(long, value_name = "FILE")]
        picture: Option<PathBuf>,
        /// What to open, as you would type it in the game: daily, local, menu, smart 3...
        words: Vec<String>,
    },
    /// Play in a browser; no token needed
    Web {
        /// The port to listen on, on this machine alone; 0 takes any that is free
        #[arg(long, default_value_t = 8643)]
        port: u16,
        /// Only print the address, and start no browser
        #[arg(long)]
        no_browser: bool,
    },
    /// Check the settings, the database, the token and the application's portal settings
    Check {
        /// Also post, edit and delete a board in this channel, given by its id or link
        #[arg(long, value_name = "CHANNEL")]
        live: Option<String>,
    },
    /// Copy the database, even while the bot is running
    Backup {
        /// Where to write the copy; it must not exist yet
        file: PathBuf,
    },
    /// Put a backup in the database's place, while nothing else is using it
    Restore {
        /// The backup, or the copy kept at an upgrade
        file: PathBuf,
    },
    /// Delete one server's data, as when it has removed the bot
    Forget {
        /// The server's id
        server: String,
        /// Really delete it; without this, only say what would go
        #[arg(long)]
        yes: bool,
    },
    /// After an outage, keep a date from breaking any streak
    Excuse {
        /// As YYYY-MM-DD
        date: String,
    },
    /// Solve the positions on standard input exactly
    ///
    /// Each line is Purple's six pits in sowing order and its store, the same for Navy, then purple
    /// or navy for the side to move. Each answer is the mover's final lead after pits 1 to 6, or -
    /// for an empty pit.
    Solve {
        /// The game that the positions belong to
        #[arg(long, default_value = "kalah", value_parser = ["kalah", "avalanche"], ignore_case = true)]
        rules: String,
    },
}

/// The settings' flags. A field's name, in capitals, is its setting's. All are strings, so that
/// flags, variables and `.env` are checked by the same code.
#[derive(clap::Args, serde::Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[command(next_help_heading = "Settings")]
pub struct Flags {
    /// The bot's token. Other users of this machine can see flags, so prefer .env
    #[arg(long, global = true, value_name = "TOKEN")]
    pub discord_token: Option<String>,
    /// The SQLite file [default: mancala.db]
    #[arg(long, global = true, value_name = "FILE")]
    pub database_path: Option<String>,
    /// A rate-limiting proxy or a stand-in, in place of https://discord.com
    #[arg(long, global = true, value_name = "URL")]
    pub discord_api_url: Option<String>,
    /// Register the commands in this server only
    #[arg(long, global = true, value_name = "ID")]
    pub discord_guild_id: Option<String>,
    /// The Daily Duel's first position: fair, classic or shuffled [default: fair]
    #[arg(long, global = true, value_name = "START")]
    pub daily_start: Option<String>,
    /// One member's flood limit; 0 turns it off [default: 120]
    #[arg(long, global = true, value_name = "COUNT")]
    pub presses_per_minute: Option<String>,
    /// Serve /healthz and /metrics here, such as 127.0.0.1:8642
    #[arg(long, global = true, value_name = "ADDRESS")]
    pub metrics_addr: Option<String>,
    /// Serve the live board here, such as 127.0.0.1:8644, for a proxy to reach
    #[arg(long, global = true, value_name = "ADDRESS")]
    pub web_addr: Option<String>,
    /// Where members reach that proxy, such as https://mancala.example.org
    #[arg(long, global = true, value_name = "URL")]
    pub web_url: Option<String>,
    /// Make a backup in this folder each day, and keep it for seven days
    #[arg(long, global = true, value_name = "FOLDER")]
    pub backup_dir: Option<String>,
    /// How members reach you, such as an email address or a link; help shows it
    #[arg(long, global = true, value_name = "TEXT")]
    pub contact: Option<String>,
    /// How much the bot logs: off, error, warn, info or debug [default: info]
    #[arg(long, global = true, value_name = "LEVEL")]
    pub rust_log: Option<String>,
}

/// Like clap's own parsing, except that a misplaced token is not quoted back.
pub fn parse() -> Result<Args, ExitCode> {
    Args::try_parse().map_err(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        let mut message = error.to_string();
        for word in std::env::args_os() {
            let word = word.to_string_lossy();
            let looks_like_token = word.matches('.').count() == 2 && !word.contains(['/', '\\']);
            if looks_like_token {
                message = message.replace(&*word, "[hidden]");
            }
        }
        write!(io::stderr(), "{message}").ok();
        ExitCode::from(2)
    })
}
