//! `mancala setup`: from a pasted token to the invite link.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::config::{Config, read_token};
use super::{bot, env_file};
use crate::discord::{self, Application, BotError, Credentials, Finding};

const WHERE_TO_GET_A_TOKEN: &str = "The bot needs a token from Discord. To get one:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token, and copy the token.
To play without Discord, press Ctrl-C and run: mancala web
";

const WHAT_IS_SET: &str = "
Setup can now change these settings of the application:
  - Servers and members can both install it.
  - Its Add App button asks for the bot and for the permissions that the bot needs.
  - It gets an icon and a description, if it has none.";

/// Returns whether there is someone to ask. The prompts are written to standard error.
pub fn is_possible() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

pub fn run(mut config: Config) -> Result<()> {
    if !is_possible() {
        bail!(
            "mancala setup asks questions, so it needs a terminal. Without one, write DISCORD_TOKEN= and the token in a file named .env, and run mancala."
        );
    }
    let mut out = io::stdout();
    writeln!(out, "{WHERE_TO_GET_A_TOKEN}")?;
    let (credentials, mut application) = ask_for_token(&config)?;
    let token = &credentials.token.0;
    env_file::set(Path::new(".env"), "DISCORD_TOKEN", token)?;
    writeln!(
        out,
        "The token belongs to {}. It is saved in .env, which only you can read.",
        application.name
    )?;
    if std::env::var("DISCORD_TOKEN").is_ok_and(|other| !other.is_empty() && other != *token) {
        writeln!(
            out,
            "Your environment also sets DISCORD_TOKEN, which overrides .env. Unset it."
        )?;
    }

    writeln!(out, "{WHAT_IS_SET}")?;
    if agrees("Change them?")? {
        match discord::configure(&credentials, &application)
            .and_then(|()| discord::identify(&credentials))
        {
            Ok(changed) => application = changed,
            Err(error) => writeln!(out, "{error}. The invite link works all the same.")?,
        }
    }
    for finding in application.portal_findings() {
        if let Finding::Problem(problem) = finding {
            writeln!(out, "To mend: {problem}")?;
        }
    }
    writeln!(
        out,
        "\nOpen this link to invite the bot, and then type /mancala menu in Discord:\n{}\n",
        application.invite_link()
    )?;
    if !agrees("Start the bot now?")? {
        return Ok(writeln!(
            out,
            "To start it later, run mancala in this folder."
        )?);
    }
    config.set_token(token);
    bot::run(&config)
}

/// Asks until Discord accepts a token.
fn ask_for_token(config: &Config) -> Result<(Credentials, Application)> {
    let prompt = if config.has_token() {
        "Paste a new token, or press Enter to keep the present one"
    } else {
        "Paste the token, which will not be shown, and press Enter"
    };
    let api_url = config.api_url()?;
    loop {
        let pasted = rpassword::prompt_password(format!("{prompt}: "))
            .context("no token was given. Nothing was saved")?;
        let token = match pasted.trim() {
            "" if config.has_token() => config.token().ok(),
            typed => read_token(typed),
        };
        let complaint = match token {
            None => "That is empty, or has a space or a stray character in it.",
            Some(token) => {
                let credentials = Credentials {
                    token,
                    api_url: api_url.clone(),
                };
                match discord::identify(&credentials) {
                    Ok(application) => return Ok((credentials, application)),
                    Err(BotError::TokenRefused) => what_was_pasted(&credentials.token.0),
                    Err(error) => bail!("{error}. Nothing was saved."),
                }
            }
        };
        writeln!(
            io::stdout(),
            "{complaint} The token is on the Bot page, behind Reset Token."
        )?;
    }
}

/// Names a value that Discord has refused as a token, by its shape.
fn what_was_pasted(value: &str) -> &'static str {
    match value.len() {
        17..=20 if value.bytes().all(|byte| byte.is_ascii_digit()) => {
            "That is the application's id."
        }
        64 if value.bytes().all(|byte| byte.is_ascii_hexdigit()) => {
            "That is the application's public key."
        }
        32 if !value.contains('.') => "That looks like the client secret, from the OAuth2 page.",
        _ => "Discord refused that token. It may have been reset since it was copied.",
    }
}

fn agrees(question: &str) -> Result<bool> {
    loop {
        write!(io::stderr(), "{question} [Y/n]: ")?;
        let answer = io::stdin()
            .lines()
            .next()
            .context("no answer was given")??;
        match answer.trim().to_lowercase().as_str() {
            "" | "y" | "yes" => return Ok(true),
            "n" | "no" => return Ok(false),
            _ => writeln!(io::stdout(), "Type y or n.")?,
        }
    }
}
