//! One serenity client, for one shard.
//!
//! It has a runtime to itself. serenity's reader can spin without yielding once its socket has
//! closed, which must hold up nothing else, and ending the runtime is the only way to stop a
//! connection that has stalled.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serde_json::json;
use serenity::all::{
    ActivityData, ClientBuilder, ConnectionStage, GatewayError, GatewayIntents, HttpBuilder,
    ShardManager, ShardRunnerMessage,
};
use tokio::runtime::{Builder, Runtime};
use tokio::task::JoinHandle;
use tokio::time::sleep;

use super::GatewayEvents;
use super::events::EventHandler;
use super::workarounds::GatewayUrl;
use crate::discord::commands::Commands;
use crate::discord::{Bot, BotError, rest};

const NORMAL_CLOSURE: u16 = 1000;
/// How long to wait for a close frame to go out. serenity looks for messages to send every half
/// second.
const CLOSE_DELAY: Duration = Duration::from_millis(600);

#[derive(Clone)]
pub struct ShardConfig {
    pub bot: Arc<Bot>,
    pub commands: Arc<Commands>,
    pub events: GatewayEvents,
    pub shard: u32,
}

pub struct Connection {
    running: JoinHandle<serenity::Result<()>>,
    manager: Arc<ShardManager>,
    pub url: GatewayUrl,
    _runtime: OwnRuntime,
}

/// A runtime that does not wait for its tasks when dropped, which async code may not do.
struct OwnRuntime(Option<Runtime>);

impl Drop for OwnRuntime {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

impl Connection {
    pub async fn open(config: &ShardConfig) -> Result<Connection, BotError> {
        let runtime = Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()
            .map_err(BotError::System)?;
        let handle = runtime.handle().clone();
        let runtime = OwnRuntime(Some(runtime));

        let credentials = &config.bot.settings.credentials;
        // serenity only honours a proxy with its rate limiter off. It sends nothing but
        // suggestions.
        let mut http = HttpBuilder::new(&credentials.token.0)
            .client(rest::http_client()?)
            .ratelimiter_disabled(true);
        if let Some(url) = &credentials.api_url {
            http = http.proxy(url);
        }
        let manager = Arc::new(OnceLock::new());
        let builder = ClientBuilder::new_with_http(http.build(), GatewayIntents::empty())
            .activity(ActivityData::playing("/mancala play"))
            .raw_event_handler(EventHandler {
                config: config.clone(),
                manager: manager.clone(),
            });
        let Ok(Ok(mut client)) = handle.spawn(builder.into_future()).await else {
            return Err(BotError::Closed("serenity could not be set up"));
        };
        manager.get_or_init(|| Arc::downgrade(&client.shard_manager));
        // Left alone, serenity falls back to Discord's own host if its request for the URL failed.
        *client.ws_url.lock().await = config.bot.application.gateway_url.clone();

        let (shard, shards) = (config.shard, config.bot.application.shards);
        Ok(Connection {
            manager: client.shard_manager.clone(),
            url: GatewayUrl(client.ws_url.clone()),
            running: handle.spawn(async move { client.start_shard(shard, shards).await }),
            _runtime: runtime,
        })
    }

    /// Returns whether the shard manager sees the shard as connected. It hears of a resume late.
    pub async fn is_up(&self) -> bool {
        self.manager
            .runners
            .lock()
            .await
            .values()
            .any(|runner| runner.stage == ConnectionStage::Connected)
    }

    /// Sends a heartbeat besides serenity's own, which come only every 40 seconds or so.
    pub async fn send_heartbeat(&self, sequence: Option<u64>) {
        let frame = json!({ "op": 1, "d": sequence }).to_string();
        for runner in self.manager.runners.lock().await.values() {
            runner.runner_tx.websocket_message(frame.clone().into());
        }
    }

    /// Returns when serenity gives up.
    pub async fn failure(&mut self) -> BotError {
        match (&mut self.running).await {
            Ok(Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => {
                BotError::TokenRefused
            }
            Ok(Err(serenity::Error::Gateway(
                GatewayError::InvalidGatewayIntents | GatewayError::DisallowedGatewayIntents,
            ))) => BotError::Closed(
                "it refused the intents (close code 4013 or 4014), though the bot asks for none. Check any proxy in between",
            ),
            _ => BotError::Closed("the connection ended for no stated reason. Start the bot again"),
        }
    }

    pub async fn close(self) {
        // serenity's own shutdown waits for a reply that a closed socket never gives. Here the
        // second message fails on any socket, and a failure to send is what ends its reader.
        for runner in self.manager.runners.lock().await.values() {
            runner
                .runner_tx
                .send_to_shard(ShardRunnerMessage::Close(NORMAL_CLOSURE, None));
            runner.runner_tx.set_activity(None);
        }
        sleep(CLOSE_DELAY).await;
    }
}
