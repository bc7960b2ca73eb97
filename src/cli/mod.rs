//! The `mancala` program.

mod allocator;
mod args;
mod bot;
mod check;
mod check_web;
mod config;
mod database;
mod env_file;
mod lines;
mod log;
mod maintenance;
mod play;
mod setup;
mod solve;

use std::io::{self, Write};
use std::process::ExitCode;

use self::args::{Args, Subcommand};
use self::config::Config;
use crate::game::rules_named;

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let args = match args::parse() {
        Ok(args) => args,
        Err(code) => return code,
    };
    match run_command(args) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading the output has seen enough.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            writeln!(io::stderr(), "error: {error}").ok();
            ExitCode::FAILURE
        }
    }
}

fn run_command(args: Args) -> anyhow::Result<()> {
    let config = || Config::load(args.settings);
    match args.command.unwrap_or(Subcommand::Run) {
        Subcommand::Run => match config()? {
            config if !config.has_token() && setup::is_possible() => setup::run(config),
            config => bot::run(&config),
        },
        Subcommand::Setup => setup::run(config()?),
        Subcommand::Play { picture, words } => {
            play::run(&config()?, &words.join(" "), picture.as_deref())
        }
        Subcommand::Web { port, no_browser } => play::in_browser(&config()?, port, !no_browser),
        Subcommand::Check { live } => check::run(&config()?, live.as_deref()),
        Subcommand::Restore { file } => maintenance::restore(&config()?, &file),
        Subcommand::Forget { server, yes } => maintenance::forget(&config()?, &server, yes),
        Subcommand::Backup { file } => maintenance::backup(&config()?, &file),
        Subcommand::Excuse { date } => maintenance::excuse(&config()?, &date),
        Subcommand::Solve { rules } => {
            solve::run(rules_named(&rules.to_lowercase()).unwrap_or_default())
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
