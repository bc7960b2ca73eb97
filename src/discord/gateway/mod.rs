//! The gateway, through which interactions arrive. Each shard is kept connected apart from the
//! others.

mod connection;
mod events;
mod shard;
mod workarounds;

use std::sync::Arc;

use serenity::all::{GatewayIntents, Shard, ShardId, ShardInfo};
use tokio::sync::{Mutex, broadcast};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use self::shard::ShardSupervisor;
pub use self::workarounds::watch_gateway;
use super::{Bot, BotError, commands};
use crate::service::rate_limiter::{Rate, RateLimiter};
use crate::timing;

/// What has happened to a shard.
#[derive(Clone, Debug)]
enum GatewayEvent {
    /// A new session has begun, which is to be resumed at this URL.
    Ready(String),
    Resumed,
    /// serenity has sent a heartbeat with this sequence number.
    HeartbeatSent(Option<u64>),
    HeartbeatAcknowledged,
    /// serenity has given its session up, and will identify again.
    Restarting,
    Identifying,
    Resuming,
    /// Its socket is closed, and serenity has not noticed.
    SocketClosed,
    Fatal(&'static str),
}

/// A channel of gateway events, each with its shard's number.
#[derive(Clone)]
pub struct GatewayEvents(broadcast::Sender<(u32, GatewayEvent)>);

impl GatewayEvents {
    fn publish(&self, shard: u32, event: GatewayEvent) {
        self.0.send((shard, event)).ok();
    }
}

pub struct Gateway {
    bot: Arc<Bot>,
    shards: JoinSet<Result<(), BotError>>,
    closing: CancellationToken,
}

impl Gateway {
    pub(super) fn start(bot: &Arc<Bot>, events: &GatewayEvents) -> Gateway {
        let commands = Arc::new(commands::options());
        let closing = CancellationToken::new();
        let mut shards = JoinSet::new();
        let rate = Rate {
            every: timing::IDENTIFY_STAGGER.get(),
            burst: 1,
        };
        let stagger = Arc::new(parking_lot::Mutex::new(RateLimiter::new(
            rate,
            Instant::now(),
        )));
        for number in 0..bot.application.shards {
            let config = connection::ShardConfig {
                bot: bot.clone(),
                commands: commands.clone(),
                events: events.clone(),
                shard: number,
            };
            shards.spawn(ShardSupervisor::new(config, stagger.clone()).run(closing.clone()));
        }
        Gateway {
            bot: bot.clone(),
            shards,
            closing,
        }
    }

    /// Returns only when the bot cannot go on.
    pub async fn failure(&mut self) -> BotError {
        let mut give_up_at = Instant::now() + timing::FIRST_CONNECTION_LIMIT.get();
        loop {
            tokio::select! {
                Some(ended) = self.shards.join_next() => match ended {
                    Ok(Err(error)) => return error,
                    Ok(Ok(())) | Err(_) => return BotError::Closed("a shard ended for no stated reason. Start the bot again"),
                },
                () = sleep(timing::GATEWAY_POLL.get()) => {}
            }
            if self.bot.service.app.health().any_shard_connected() {
                give_up_at = Instant::now() + timing::GATEWAY_OUTAGE_LIMIT.get();
            } else if Instant::now() > give_up_at {
                return BotError::NoSocket(why_not_connected(&self.bot).await);
            }
        }
    }

    /// Closes every shard, so that the bot shows as offline at once.
    pub async fn close(mut self) {
        self.closing.cancel();
        while self.shards.join_next().await.is_some() {}
    }
}

/// Opens the socket and drops it. Nothing is sent, so it needs no token and uses up no connection
/// of the day's.
pub async fn try_socket(url: &str) -> Result<(), String> {
    let url = Arc::new(Mutex::new(url.to_owned()));
    let info = ShardInfo {
        id: ShardId(0),
        total: 1,
    };
    let limit = timing::TRIAL_SOCKET_TIMEOUT.get();
    let opening = Shard::new(url, "", info, GatewayIntents::empty(), None);
    match timeout(limit, opening).await {
        Ok(Ok(_)) => Ok(()),
        Ok(Err(error)) => Err(error.to_string()),
        Err(_) => Err(format!("no answer in {} s", limit.as_secs())),
    }
}

async fn why_not_connected(bot: &Bot) -> String {
    match try_socket(&bot.application.gateway_url).await {
        Ok(()) => "the socket opens, but no session begins".into(),
        Err(cause) => cause,
    }
}
