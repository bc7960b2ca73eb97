//! What serenity hands over from a shard.

use std::sync::{Arc, OnceLock, Weak};

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{
    Context, Event, FullEvent, Interaction, RawEventHandler, ShardManager, UserId,
};

use super::GatewayEvent;
use super::connection::ShardConfig;
use crate::discord::answers::incoming;
use crate::discord::rest::{self, remove_fields, without_value};

// Kinds of option that hold other options.
const SUBCOMMAND: u8 = 1;
const SUBCOMMAND_GROUP: u8 = 2;

/// Fields of users, members and roles that the bot never reads. Discord changes them often.
const COSMETICS: [&str; 10] = [
    "accent_color",
    "avatar",
    "avatar_decoration_data",
    "banner",
    "clan",
    "collectibles",
    "display_name_styles",
    "icon",
    "primary_guild",
    "tags",
];

pub struct EventHandler {
    pub config: ShardConfig,
    pub manager: Arc<OnceLock<Weak<ShardManager>>>,
}

#[serenity::async_trait]
impl RawEventHandler for EventHandler {
    async fn raw_event(&self, context: Context, event: Event) {
        let ShardConfig {
            bot, events, shard, ..
        } = &self.config;
        bot.service.app.health().record_frame(*shard);
        match event {
            Event::Ready(event) => {
                events.publish(*shard, GatewayEvent::Ready(event.ready.resume_gateway_url))
            }
            Event::Resumed(_) => events.publish(*shard, GatewayEvent::Resumed),
            Event::InteractionCreate(event) => {
                self.on_interaction(&context, event.interaction).await
            }
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                self.on_unparsed(&context, event.value).await
            }
            _ => {}
        }
    }
}

impl EventHandler {
    async fn on_interaction(&self, context: &Context, interaction: Interaction) {
        let bot = &self.config.bot;
        if let Interaction::Component(press) = &interaction {
            return incoming::on_press(bot, press);
        }
        let Some(manager) = self.manager.get().and_then(Weak::upgrade) else {
            return;
        };
        let framework = poise::FrameworkContext {
            serenity_context: context,
            bot_id: UserId::new(bot.application.id.get()),
            options: &self.config.commands,
            user_data: bot,
            shard_manager: &manager,
        };
        poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction }).await;
    }

    /// Repairs and retries an interaction that serenity could not parse, and would drop silently.
    async fn on_unparsed(&self, context: &Context, mut payload: Value) {
        let (Some(id), Some(token)) = (rest::id_in(&payload), payload["token"].as_str()) else {
            return;
        };
        let token = token.to_owned();
        // The bot sells nothing, so whatever is odd in these does not matter.
        payload["entitlements"] = json!([]);
        remove_fields(&mut payload, |name, _| COSMETICS.contains(&name));
        if let Some(data) = payload.get_mut("data") {
            add_missing_options(data);
        }
        if let Some(message) = payload.get_mut("message") {
            // serenity accepts some fields when they are absent, but not when they are null.
            remove_fields(message, |_, field| field.is_null());
        }
        match Interaction::deserialize(&payload) {
            Ok(interaction) => self.on_interaction(context, interaction).await,
            Err(error) => {
                tracing::error!("could not read an interaction: {}", without_value(&error));
                incoming::on_unreadable(&self.config.bot, id.into(), &token);
            }
        }
    }
}

fn add_missing_options(parent: &mut Value) {
    let Some(options) = parent.get_mut("options").and_then(Value::as_array_mut) else {
        return;
    };
    for option in options {
        if option["type"] == SUBCOMMAND || option["type"] == SUBCOMMAND_GROUP {
            if option["options"].is_null() {
                option["options"] = json!([]);
            }
            add_missing_options(option);
        }
    }
}
