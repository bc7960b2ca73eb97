//! Keeping one shard connected. serenity reconnects by itself; this paces it, and starts afresh
//! when it is stuck.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::broadcast;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::connection::{Connection, ShardConfig};
use super::workarounds::RESTART_DELAY;
use super::{GatewayEvent, why_not_connected};
use crate::app::Health;
use crate::discord::BotError;
use crate::service::rate_limiter::{Rate, RateLimiter};
use crate::timing;

/// How many Identifies, and how many Resumes, may come with no pause.
const BURST: u32 = 4;

pub struct ShardSupervisor {
    config: ShardConfig,
    events: broadcast::Receiver<(u32, GatewayEvent)>,
    identifies: RateLimiter,
    resumes: RateLimiter,
    /// Shared by all the shards.
    stagger: Arc<Mutex<RateLimiter>>,
    heartbeat: Heartbeat,
    /// When the present attempt to connect began or will begin. `None` while connected.
    trying_since: Option<Instant>,
    has_logged_failure: bool,
}

/// The last of the heartbeats by which the supervisor tests a connection.
struct Heartbeat {
    sent_at: Instant,
    is_acknowledged: bool,
    /// The sequence number of serenity's own last heartbeat, which is the latest known here.
    sequence: Option<u64>,
}

impl ShardSupervisor {
    pub fn new(config: ShardConfig, stagger: Arc<Mutex<RateLimiter>>) -> ShardSupervisor {
        let now = Instant::now();
        let limiter = |every| {
            RateLimiter::new(
                Rate {
                    every,
                    burst: BURST,
                },
                now,
            )
        };
        ShardSupervisor {
            events: config.events.0.subscribe(),
            identifies: limiter(timing::IDENTIFY_EVERY.get() * config.bot.application.shards),
            resumes: limiter(timing::RESUME_EVERY.get()),
            config,
            stagger,
            heartbeat: Heartbeat {
                sent_at: now,
                is_acknowledged: true,
                sequence: None,
            },
            trying_since: None,
            has_logged_failure: false,
        }
    }

    pub async fn run(mut self, closing: CancellationToken) -> Result<(), BotError> {
        let mut wait = Duration::ZERO;
        loop {
            let opening = async {
                sleep(wait).await;
                let turn = self.stagger.lock().reserve(Instant::now());
                sleep(turn).await;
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
                Some(outcome) => outcome?,
                None => return Ok(()),
            }
            wait = self.identifies.wait(Instant::now());
        }
    }

    /// Returns when the connection must be replaced.
    async fn watch(&mut self, connection: &mut Connection) -> Result<(), BotError> {
        loop {
            let event = tokio::select! {
                error = connection.failure() => return Err(error),
                Ok((shard, event)) = self.events.recv() => (shard == self.config.shard).then_some(event),
                () = sleep(timing::GATEWAY_POLL.get()) => None,
            };
            match event {
                Some(GatewayEvent::Ready(resume_url)) => {
                    connection.url.set(resume_url);
                    // Each session counts from the start.
                    self.heartbeat.sequence = None;
                    self.on_connected();
                }
                Some(GatewayEvent::Resumed) => self.on_connected(),
                Some(GatewayEvent::HeartbeatSent(sequence)) => self.heartbeat.sequence = sequence,
                Some(GatewayEvent::HeartbeatAcknowledged) => {
                    self.heartbeat.is_acknowledged = true;
                    if self.trying_since.is_none() {
                        self.health().record_frame(self.config.shard);
                    }
                }
                Some(GatewayEvent::Restarting) => self.on_restart(connection),
                Some(GatewayEvent::Identifying) => {
                    self.identifies.spend(1, Instant::now());
                    self.on_connection_attempt(connection, self.identifies.wait(Instant::now()));
                }
                Some(GatewayEvent::Resuming) => {
                    self.resumes.spend(1, Instant::now());
                    self.on_connection_attempt(connection, self.resumes.wait(Instant::now()));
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
                if self.is_alive(connection).await {
                    continue;
                }
                tracing::warn!("shard {} has gone silent", self.config.shard);
                self.on_disconnected();
                return Ok(());
            };
            if since.elapsed() > timing::CONNECTION_STUCK_AFTER.get() {
                return Ok(());
            }
            if since.elapsed() > timing::LOG_CONNECTION_FAILURE_AFTER.get() {
                self.log_connection_failure();
            }
        }
    }

    fn health(&self) -> &Health {
        self.config.bot.service.app.health()
    }

    /// Sends a heartbeat if one is due. Returns false if the last one has gone unacknowledged for
    /// too long.
    async fn is_alive(&mut self, connection: &Connection) -> bool {
        let age = self.heartbeat.sent_at.elapsed();
        if !self.heartbeat.is_acknowledged {
            return age < timing::HEARTBEAT_TIMEOUT.get();
        }
        if age >= timing::HEARTBEAT_EVERY.get()
            || (age >= timing::MIN_HEARTBEAT_INTERVAL.get()
                && self.health().wants_heartbeat(self.config.shard))
        {
            connection.send_heartbeat(self.heartbeat.sequence).await;
            (self.heartbeat.sent_at, self.heartbeat.is_acknowledged) = (Instant::now(), false);
        }
        true
    }

    /// Makes serenity's next Identify go to the first URL, and wait its turn among the shards.
    fn on_restart(&mut self, connection: &Connection) {
        self.on_disconnected();
        let earliest = Instant::now() + RESTART_DELAY;
        let turn = self.stagger.lock().reserve(earliest);
        connection
            .url
            .set(self.config.bot.application.gateway_url.clone());
        connection.url.delay_next_connection(RESTART_DELAY + turn);
        self.trying_since = self.trying_since.max(Some(earliest + turn));
    }

    fn on_connected(&mut self) {
        self.trying_since = None;
        self.has_logged_failure = false;
        self.heartbeat.is_acknowledged = true;
        if self.health().set_shard(self.config.shard, true) {
            tracing::info!("shard {} is connected", self.config.shard);
        }
    }

    fn on_disconnected(&mut self) {
        self.trying_since.get_or_insert_with(Instant::now);
        if self.health().set_shard(self.config.shard, false) {
            // Discord asks for a reconnection every few hours, so only one that fails is a warning.
            tracing::info!(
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
