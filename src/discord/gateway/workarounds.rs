//! The two places where the bot depends on serenity's internals. serenity is pinned for their sake.
//!
//! Each assumption has a test in `tests/bot/gateway.rs`:
//!
//! 1. serenity logs the phrases that [`parse`] looks for. Only its log tells of a heartbeat, a
//!    restart, an Identify, a Resume, and close codes 4003 and 4010 to 4012. That log is never
//!    printed, since parts of it quote tokens.
//! 2. serenity locks the gateway's URL before every connection. So holding the lock delays the
//!    next one, and changing the URL redirects it.
//! 3. After logging a restart, serenity waits [`RESTART_DELAY`] before it connects.

use std::fmt::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, broadcast};
use tokio::time::sleep;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::Context;
use tracing_subscriber::registry::LookupSpan;

use super::{GatewayEvent, GatewayEvents};

pub const RESTART_DELAY: Duration = Duration::from_secs(5);

const PHRASES: [(&str, GatewayEvent); 7] = [
    (
        "] Received heartbeat ack",
        GatewayEvent::HeartbeatAcknowledged,
    ),
    ("] Identifying", GatewayEvent::Identifying),
    ("] Attempting to resume", GatewayEvent::Resuming),
    ("Sent no authentication", GatewayEvent::SocketClosed),
    (
        "Sent invalid shard data",
        GatewayEvent::Fatal(
            "it rejected the shard (close code 4010). Start the bot again to get a new shard count",
        ),
    ),
    (
        "Shard has too many guilds",
        GatewayEvent::Fatal(
            "the bot needs more shards (close code 4011). Start it again and it will get them",
        ),
    ),
    (
        "unclean close 4012",
        GatewayEvent::Fatal("it has retired this API version (close code 4012). Upgrade mancala"),
    ),
];

struct Watcher(GatewayEvents);

/// Returns a layer that reads serenity's log, and its events. The layer must be part of the global
/// subscriber.
pub fn watch_gateway<S: Subscriber + for<'a> LookupSpan<'a>>() -> (impl Layer<S>, GatewayEvents) {
    let events = GatewayEvents(broadcast::Sender::new(1024));
    let gateway_events = filter_fn(|meta| {
        // The bridge traces each turn of its loop, which is of no use here.
        let is_noise = *meta.level() == Level::TRACE && meta.target().contains("bridge");
        meta.is_event() && !is_noise && meta.target().starts_with("serenity::gateway")
    });
    (Watcher(events.clone()).with_filter(gateway_events), events)
}

impl<S: Subscriber> Layer<S> for Watcher {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let mut line = String::new();
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| {
            write!(line, "{value:?}").ok();
        });
        if let Some((shard, event)) = parse(&line) {
            self.0.publish(shard, event);
        }
    }
}

fn parse(line: &str) -> Option<(u32, GatewayEvent)> {
    if let Some(shard) = line.strip_prefix("Restarting shard ") {
        return Some((shard.parse().ok()?, GatewayEvent::Restarting));
    }
    let shard = shard_named_by(line)?;
    if let Some((_, sequence)) = line.split_once("] Sending heartbeat d: Some(") {
        return Some((
            shard,
            GatewayEvent::HeartbeatSent(sequence.trim_end_matches(')').parse().ok()),
        ));
    }
    let (_, event) = PHRASES
        .into_iter()
        .find(|(phrase, _)| line.contains(phrase))?;
    Some((shard, event))
}

/// Returns the shard that a log line is about. Such a line starts like `[ShardInfo { id:
/// ShardId(0), …`; others may quote what a user typed.
fn shard_named_by(line: &str) -> Option<u32> {
    let (_, rest) = line.strip_prefix("[Shard")?.split_once("ShardId(")?;
    let (number, _) = rest.split_once(')')?;
    number.parse().ok()
}

/// serenity's own copy of the gateway's URL.
pub struct GatewayUrl(pub Arc<Mutex<String>>);

impl GatewayUrl {
    pub fn set(&self, new: String) {
        let url = self.0.clone();
        tokio::spawn(async move { *url.lock().await = new });
    }

    pub fn delay_next_connection(&self, wait: Duration) {
        let url = self.0.clone();
        let pause = sleep(wait);
        tokio::spawn(async move {
            let _held = url.lock().await;
            pause.await;
        });
    }
}
