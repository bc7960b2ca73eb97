//! What is offered while a member types an option.

use std::time::Duration;

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};
use tokio::time::{Instant, timeout};

use super::Context;
use crate::app::{Cost, GameList, ListedGame};
use crate::discord::answers::incoming;
use crate::discord::message::clip;
use crate::game::Locale;
use crate::game::time::zone;
use crate::service::Pool;
use crate::view;

/// The time limit for suggestions. They cannot be deferred, so late ones are dropped.
const TIME_LIMIT: Duration = Duration::from_secs(2);
// Discord's limits.
const MAX_SUGGESTIONS: usize = 25;
const LABEL_LIMIT: usize = 100;

pub async fn open_games(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    games(context, typed, GameList::Open).await
}

pub async fn finished_games(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    games(context, typed, GameList::Finished).await
}

pub async fn zones(_: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let zones = zone::suggest(typed, MAX_SUGGESTIONS);
    CreateAutocompleteResponse::new()
        .set_choices(zones.into_iter().map(AutocompleteChoice::from).collect())
}

async fn games(context: Context<'_>, typed: &str, list: GameList) -> CreateAutocompleteResponse {
    let typed = typed.trim().to_lowercase();
    let mut choices = Vec::new();
    let (games, locale) = own_games(context, list).await.unwrap_or_default();
    for own in games {
        let label = view::suggestion(context.data().view(&locale), &own);
        if label.to_lowercase().contains(&typed) {
            choices.push(AutocompleteChoice::new(
                clip(&label, LABEL_LIMIT),
                own.named.game.id.to_string(),
            ));
        }
    }
    CreateAutocompleteResponse::new().set_choices(choices)
}

/// Returns the caller's games, and the language to offer them in.
async fn own_games(context: Context<'_>, list: GameList) -> Option<(Vec<ListedGame>, Locale)> {
    let bot = context.data();
    let caller = incoming::command_caller(context.interaction);
    let _admitted = bot
        .suggestion_limits
        .admit(caller.player, Cost::Search, Instant::now())
        .ok()?;
    let games = bot.service.read(Pool::Main, move |app| {
        Ok((app.suggest_games(&caller, list)?, app.language_of(&caller)?))
    });
    timeout(TIME_LIMIT, games).await.ok()?.ok()
}
