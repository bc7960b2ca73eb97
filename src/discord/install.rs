//! Setting an application up through Discord's API, in place of the portal's Installation page.

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::CreateAttachment;
use serenity::http::Route;

use super::application::{self, Application, PERMISSIONS, SERVER_INSTALL, USER_INSTALL};
use super::rest::{Rest, RestRequest};
use super::{BotError, Credentials};
use crate::timing;

const EDIT_APPLICATION: &str = "https://discord.com/api/v10/applications/@me";
const ICON: &[u8] = include_bytes!("../../assets/web/icon-512.png");
const DESCRIPTION: &str = "Play Mancala: lessons, a coach, puzzles, a Daily Duel and tournaments. Start with /mancala menu.";

/// Returns the application that a token belongs to.
pub fn identify(credentials: &Credentials) -> Result<Application, BotError> {
    application::block_on(async { application::describe(&Rest::new(credentials)?).await })
}

/// Sets the application's install types, scopes and permissions, and an icon and a description if it
/// has none.
pub fn configure(credentials: &Credentials, application: &Application) -> Result<(), BotError> {
    application::block_on(async {
        let request = RestRequest::new(Method::PATCH, Route::Oauth2ApplicationCurrent)
            .at(EDIT_APPLICATION)
            .json(changes(&application.portal))
            .retry_for(timing::RETRY_AT_START_FOR.get());
        let sent = Rest::new(credentials)?.send(&request).await;
        sent.map(drop).map_err(BotError::SettingsRefused)
    })
}

fn changes(portal: &Value) -> Value {
    let for_servers = json!({ "scopes": ["applications.commands", "bot"], "permissions": PERMISSIONS.bits().to_string() });
    let for_users = json!({ "scopes": ["applications.commands"], "permissions": "0" });
    let mut changes = json!({
        "integration_types_config": {
            SERVER_INSTALL: { "oauth2_install_params": for_servers },
            USER_INSTALL: { "oauth2_install_params": for_users },
        }
    });
    // Discord allows a private bot no default install link.
    if portal["bot_public"] != false {
        changes["install_params"] = for_servers;
    }
    let is_unset = |field: &str| portal[field].as_str().is_none_or(str::is_empty);
    if is_unset("icon") {
        changes["icon"] = CreateAttachment::bytes(ICON, "icon.png").to_base64().into();
    }
    if is_unset("description") {
        changes["description"] = DESCRIPTION.into();
    }
    changes
}
