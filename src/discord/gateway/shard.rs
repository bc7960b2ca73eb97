//! Keeping one shard connected. serenity reconnects by itself; this paces it, and starts afresh
//! when it is stuck.

use std::time::Duration;

use tokio::sync::broadcast;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::connection::{Connection, ShardConfig};
use super::{GatewayEvent, why_not_connected};
use crate::discord::BotError;
use crate::service::rate_limiter::{Rate, RateLimiter};

/// The pace of Identifies. Discord resets the token after 1,000 in a day; this allows 864, shared
/// among the shards.
const IDENTIFY_EVERY: Duration = Duration::from_secs(100);
const RESUME_EVERY: Duration = Duration::from_secs(5);
const BURST: u32 = 4;
/// Discord takes one Identify in this time.
const STAGGER: Duration = Duration::from_secs(5);
const LOG_FAILURE_AFTER: Duration = Duration::from_secs(10);
/// The time limit for connecting. serenity sets none on opening a socket.
const STUCK_AFTER: Duration = Duration::from_secs(30);
const POLL_INTERVAL: Duration = Duration::from_millis(500);

pub struct ShardSupervisor {
    config: ShardConfig,
    events: broadcast::Receiver<(u32, GatewayEvent)>,
    identifies: RateLimiter,
    resumes: RateLimiter,
    /// When the present attempt to connect began or will begin. `None` while connected.
    trying_since: Option<Instant>,
    has_logged_failure: bool,
}

impl ShardSupervisor {
    pub fn new(config: ShardConfig) -> ShardSupervisor {
        let now = Instant::now();
        ShardSupervisor {
            events: config.events.0.subscribe(),
            config,
            identifies: RateLimiter::new(now),
            resumes: RateLimiter::new(now),
            trying_since: None,
            has_logged_failure: false,
        }
    }

    pub async fn run(mut self, closing: CancellationToken) -> Result<(), BotError> {
        let mut wait = STAGGER * self.config.shard;
        loop {
            let opening = async {
                sleep(wait).await;
                Connection::open(&self.config).await
            };
            let Some(connection) = closing.run_until_cancelled(opening).await else {
                return Ok(());
            };
            let mut connection = connection?;
            self.trying_since = Some(Instant::now());
            let outcome = closing
                .run_until_cancelled(self.watch(&mut connection))
                .await;
            connection.close().await;
            match outcome {
                Some(Ok(())) => {}
                Some(Err(error)) => return Err(error),
                None => return Ok(()),
            }
            wait = self.identifies.wait(self.identify_rate(), Instant::now());
        }
    }

    /// Returns when the connection must be replaced.
    async fn watch(&mut self, connection: &mut Connection) -> Result<(), BotError> {
        loop {
            let events = tokio::select! {
                error = connection.failure() => return Err(error),
                Ok((shard, events)) = self.events.recv() => (shard == self.config.shard).then_some(events),
                () = sleep(POLL_INTERVAL) => None,
            };
            match events {
                Some(GatewayEvent::Connected) => self.on_connected(),
                Some(GatewayEvent::Identifying) => {
                    let rate = self.identify_rate();
                    self.identifies.spend(1, rate, Instant::now());
                    self.on_connection_attempt(
                        connection,
                        self.identifies.wait(rate, Instant::now()),
                    );
                }
                Some(GatewayEvent::Resuming) => {
                    let rate = Rate {
                        every: RESUME_EVERY,
                        burst: BURST,
                    };
                    self.resumes.spend(1, rate, Instant::now());
                    self.on_connection_attempt(connection, self.resumes.wait(rate, Instant::now()));
                }
                Some(GatewayEvent::SocketClosed) => {
                    self.on_disconnected();
                    return Ok(());
                }
                Some(GatewayEvent::Fatal(reason)) => return Err(BotError::Closed(reason)),
                None if !connection.is_up().await => self.on_disconnected(),
                None => {}
            }
            let Some(since) = self.trying_since else {
                continue;
            };
            if since.elapsed() > STUCK_AFTER {
                return Ok(());
            }
            if since.elapsed() > LOG_FAILURE_AFTER {
                self.log_connection_failure();
            }
        }
    }

    fn identify_rate(&self) -> Rate {
        Rate {
            every: IDENTIFY_EVERY * self.config.bot.application.shards,
            burst: BURST,
        }
    }

    fn on_connected(&mut self) {
        self.trying_since = None;
        self.has_logged_failure = false;
        if self
            .config
            .bot
            .service
            .app
            .health()
            .set_shard(self.config.shard, true)
        {
            tracing::info!("shard {} is connected", self.config.shard);
        }
    }

    fn on_disconnected(&mut self) {
        self.trying_since.get_or_insert_with(Instant::now);
        if self
            .config
            .bot
            .service
            .app
            .health()
            .set_shard(self.config.shard, false)
        {
            tracing::warn!(
                "shard {} lost its connection, and is reconnecting",
                self.config.shard
            );
        }
    }

    /// Records that an attempt has begun, and delays the next one by `wait`.
    fn on_connection_attempt(&mut self, connection: &Connection, wait: Duration) {
        self.on_disconnected();
        if !wait.is_zero() {
            tracing::warn!(
                "the gateway keeps dropping, so the next attempt will wait {} s",
                wait.as_secs() + 1
            );
            connection.url.delay_next_connection(wait);
            self.trying_since = Some(Instant::now() + wait);
        }
    }

    fn log_connection_failure(&mut self) {
        if self.has_logged_failure {
            return;
        }
        self.has_logged_failure = true;
        let (bot, shard) = (self.config.bot.clone(), self.config.shard);
        tokio::spawn(async move {
            let cause = why_not_connected(&bot).await;
            tracing::warn!(
                "shard {shard} cannot connect to the gateway ({cause}), and keeps trying"
            );
        });
    }
}
