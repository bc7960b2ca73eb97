//! Telling Discord what the commands are.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, GuildId};
use serenity::http::Route;
use tokio::time::sleep;

use crate::app::App;
use crate::discord::bot::Bot;
use crate::discord::rest::{Rest, RestError, RestRequest, code, id_in};
use crate::discord::{Application, BotError};

const RETRY_FOR: Duration = Duration::from_secs(5);
const RETRY_LATER: Duration = Duration::from_secs(60);
/// The kind of command that launches an Activity.
const ENTRY_POINT: u8 = 4;
const SERVER_INSTALL: u8 = 0;
/// The context of DMs between other people, which only a user install reaches.
const PRIVATE_CHANNEL: u8 = 2;

/// The commands that Discord has.
pub struct Registration {
    /// Each command's name and id.
    pub ids: Vec<(String, u64)>,
    /// Set if they are an earlier start's, and this start's must be registered later.
    pub retry_after: Option<Duration>,
}

/// Registers the commands in one server or everywhere, and removes the set that was registered
/// elsewhere before.
pub async fn register(
    rest: &Rest,
    app: &App,
    application: &Application,
    guild: Option<u64>,
) -> Result<Registration, BotError> {
    let error = match register_in(rest, application, guild).await {
        Ok(commands) => {
            remove_earlier_set(rest, app, application, guild).await?;
            return Ok(Registration {
                ids: ids_of(&commands),
                retry_after: None,
            });
        }
        Err(error) if error.is_transient() => error,
        Err(error) => return Err(BotError::Registration(error)),
    };
    // This route's rate limit is tight, and a few restarts can reach it.
    let ids = ids_of(
        &registered(rest, application, guild)
            .await
            .unwrap_or_default(),
    );
    if !ids.iter().any(|(name, _)| name == "mancala") {
        return Err(BotError::Registration(error));
    }
    tracing::warn!(
        "using the commands of an earlier start until they can be registered again: {error}"
    );
    Ok(Registration {
        ids,
        retry_after: Some(error.retry_after.unwrap_or(RETRY_LATER)),
    })
}

/// Keeps trying a registration that met a rate limit or an outage.
pub async fn register_later(bot: Arc<Bot>, guild: Option<u64>, first_wait: Duration) {
    let mut wait = Some(first_wait);
    while let Some(pause) = wait {
        sleep(pause).await;
        wait = match register(&bot.rest, &bot.service.app, &bot.application, guild).await {
            Ok(registration) => registration.retry_after,
            Err(BotError::Registration(error)) if error.is_transient() => Some(RETRY_LATER),
            Err(error) => {
                tracing::error!("{error}");
                None
            }
        };
    }
}

/// Returns the commands that Discord has, with their translations.
pub async fn registered(
    rest: &Rest,
    application: &Application,
    guild: Option<u64>,
) -> Result<Value, RestError> {
    let request = RestRequest::new(Method::GET, route(application.id, guild))
        .query("?with_localizations=true");
    Ok(rest.send(&request.retry_for(RETRY_FOR)).await?.body)
}

fn ids_of(commands: &Value) -> Vec<(String, u64)> {
    let name_and_id = |command: &Value| Some((command["name"].as_str()?.into(), id_in(command)?));
    commands
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(name_and_id)
        .collect()
}

async fn remove_earlier_set(
    rest: &Rest,
    app: &App,
    application: &Application,
    guild: Option<u64>,
) -> Result<(), BotError> {
    // The stored value is a server's id, or 0 for everywhere.
    let key = format!("commands of {}", application.id);
    let here = guild.unwrap_or(0);
    let before = app.metadata(&key)?.and_then(|id| id.parse::<u64>().ok());
    if before == Some(here) {
        return Ok(());
    }
    if let Some(before) = before {
        match overwrite(
            rest,
            route(application.id, Some(before).filter(|&id| id != 0)),
            Vec::new(),
        )
        .await
        {
            Ok(_) => tracing::info!(
                "removed the commands that were registered before DISCORD_GUILD_ID changed"
            ),
            Err(error) => {
                tracing::warn!(
                    "the commands may be listed twice, since the earlier set could not be removed: {error}"
                );
                if error.is_transient() {
                    return Ok(());
                }
            }
        }
    }
    Ok(app.save_metadata(&key, &here.to_string())?)
}

async fn register_in(
    rest: &Rest,
    application: &Application,
    guild: Option<u64>,
) -> Result<Value, RestError> {
    let route = route(application.id, guild);
    let mut commands = super::words::described_commands();
    if guild.is_some() {
        for command in commands.iter_mut().filter_map(Value::as_object_mut) {
            command.remove("integration_types");
            command.remove("contexts");
        }
        return overwrite(rest, route, commands).await;
    }

    let error = match overwrite(rest, route, commands.clone()).await {
        Ok(registered) => return Ok(registered),
        Err(error) => error,
    };
    // Discord refuses user-installable commands until User Install is switched on for the
    // application.
    let names_install =
        error.detail.contains("integration_types") || error.detail.contains("contexts");
    if error.status != 400 || !(names_install || application.user_install_is_off()) {
        return Err(error);
    }
    tracing::warn!(
        "offering the commands in servers only ({error}). Switch on User Install, under Installation in the developer portal"
    );
    for command in &mut commands {
        command["integration_types"] = json!([SERVER_INSTALL]);
        if let Some(contexts) = command["contexts"].as_array_mut() {
            contexts.retain(|context| context != PRIVATE_CHANNEL);
        }
    }
    overwrite(rest, route, commands).await
}

/// Replaces the whole set but for an Entry Point command, which Discord adds when Activities are
/// switched on.
async fn overwrite(
    rest: &Rest,
    route: Route<'_>,
    mut commands: Vec<Value>,
) -> Result<Value, RestError> {
    let put = |commands: &[Value]| {
        RestRequest::new(Method::PUT, route)
            .json(json!(commands))
            .retry_for(RETRY_FOR)
    };
    match rest.send(&put(&commands)).await {
        Err(error) if error.code == code::ENTRY_POINT_LEFT_OUT => {}
        outcome => return outcome.map(|answer| answer.body),
    }
    let registered = rest
        .send(&RestRequest::new(Method::GET, route).retry_for(RETRY_FOR))
        .await?
        .body;
    for command in registered.as_array().into_iter().flatten() {
        if command["type"] == ENTRY_POINT {
            commands.push(command.clone());
        }
    }
    Ok(rest.send(&put(&commands)).await?.body)
}

fn route(application_id: ApplicationId, guild: Option<u64>) -> Route<'static> {
    match guild {
        Some(guild) => Route::GuildCommands {
            application_id,
            guild_id: GuildId::new(guild),
        },
        None => Route::Commands { application_id },
    }
}
