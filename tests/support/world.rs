//! The stand-in's state, shared by its server and the test.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use super::network::{Line, UploadTimes};
use super::rate_limits::RateLimits;
use super::{Message, Role};

pub const APPLICATION: u64 = 100_000_000_000_000_001;

static NEXT_ID: AtomicU64 = AtomicU64::new(700_000_000_000_000_001);

pub fn snowflake() -> u64 {
    NEXT_ID.fetch_add(1, Ordering::Relaxed)
}

/// Skips the ids of messages that an earlier run made.
pub fn reserve_ids_up_to(id: u64) {
    NEXT_ID.fetch_max(id + 1, Ordering::Relaxed);
}

pub fn bot_user() -> Value {
    json!({ "id": APPLICATION.to_string(), "username": "mancala", "bot": true })
}

/// A request, as a fault injector sees it.
#[derive(Clone, Debug)]
pub struct Seen {
    pub method: String,
    pub path: String,
    pub files: usize,
    /// When it arrived.
    pub at: Instant,
    pub body: Value,
}

impl Seen {
    pub fn is_callback(&self) -> bool {
        self.path.ends_with("/callback")
    }

    /// Returns whether this is a first answer that redraws the pressed message.
    pub fn is_update(&self) -> bool {
        self.body["type"] == 7
    }

    pub fn is_deferral(&self) -> bool {
        self.is_callback() && (self.body["type"] == 5 || self.body["type"] == 6)
    }

    pub fn is_follow_up(&self) -> bool {
        self.method == "POST" && self.path.starts_with("webhooks/")
    }

    pub fn is_registration(&self) -> bool {
        self.method == "PUT" && self.path.ends_with("/commands")
    }

    pub fn is_channel_edit(&self) -> bool {
        self.method == "PATCH" && self.path.starts_with("channels/")
    }

    /// Returns whether it posts or edits a message, by any route.
    pub fn has_message(&self) -> bool {
        self.body["content"].is_string() || self.body["data"]["content"].is_string()
    }

    pub fn is_channel_post(&self) -> bool {
        self.method == "POST" && self.path.starts_with("channels/")
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// An HTTP status and Discord's error code.
    Refuse(u16, u64),
    /// A 400 whose details blame this field.
    Invalid(&'static str),
    /// A 400 whose details quote the whole request.
    QuoteRequest,
    /// A 429.
    Limit {
        seconds: f64,
        global: bool,
    },
    /// Carry the request out, and say that the route's rate limit is used up for this many seconds.
    LastAllowed(f64),
    /// Carry the request out, and then answer 502 all the same.
    LoseReply,
    Delay(Duration),
    /// Never answer.
    Hang,
    /// A 429 for the whole host, whose JSON has no `retry_after`.
    Ban {
        seconds: u64,
    },
}

pub struct Interaction {
    pub channel: u64,
    pub pressed: Option<u64>,
    pub sent_at: Instant,
    /// When its token was issued, by the test's clock.
    pub issued: i64,
    /// How long its first answer took.
    pub acknowledged: Option<Duration>,
    pub original: Option<u64>,
    /// Whether the original is still a "thinking" placeholder.
    pub loading: bool,
    pub follow_ups: u32,
    pub answer: Option<(Message, Duration)>,
}

pub type FaultInjector = Box<dyn FnMut(&Seen) -> Option<Fault> + Send>;

#[derive(Default)]
pub struct World {
    pub address: String,
    pub now: i64,
    pub shards: u64,
    /// Whether to keep every picture and request. Load tests turn it off.
    pub keeps_history: bool,
    pub commands: Vec<Value>,
    pub messages: BTreeMap<u64, Message>,
    /// Every version of every message that was ever shown.
    pub shown: Vec<Message>,
    pub interactions: HashMap<u64, Interaction>,
    /// Each nonce's message, and when it was made.
    pub nonces: HashMap<String, (u64, Instant)>,
    pub requests: Vec<Seen>,
    /// Breaches of Discord's rules. A test fails if it leaves any.
    pub violations: Vec<String>,
    pub fault_injector: Option<FaultInjector>,
    /// A sender to each shard's connection, once it is ready.
    pub gateways: HashMap<u64, UnboundedSender<axum::extract::ws::Message>>,
    /// Shards whose Identify and Resume go unanswered.
    pub shards_down: HashSet<u64>,
    /// The fault for an attempt to open the gateway's socket.
    pub socket_fault: Option<Fault>,
    pub line: Option<Line>,
    /// Whether an answer that is too late is only refused, and is not also a fault.
    pub allows_lateness: bool,
    /// The Installation page of the developer portal.
    pub installs: Value,
    /// Whether Activities are on, so that the commands must include an Entry Point.
    pub has_entry_point: bool,
    /// The number of the last event in each shard's session.
    pub sequences: HashMap<u64, u64>,
    /// The number that each heartbeat carried.
    pub heartbeats: Vec<Option<u64>>,
    pub heartbeat_interval_ms: u64,
    pub identifies: Vec<Value>,
    pub identifies_left: u64,
    /// Everyone who has sent an interaction.
    pub member_ids: HashSet<u64>,
    /// Answer each Identify with Invalid Session.
    pub rejects_sessions: bool,
    pub roles: Vec<Role>,
    /// Each member with a role that the bot has given them.
    /// The members who have left their servers.
    pub departed: Vec<u64>,
    pub roles_given: HashSet<(u64, u64)>,
    pub threads: HashSet<u64>,
    pub archived_threads: HashSet<u64>,
    pub rate_limits: RateLimits,
    /// How long Discord takes over each upload, if not no time at all.
    pub upload_times: Option<UploadTimes>,
    /// The permissions that the bot lacks in each channel.
    pub denied: HashMap<u64, u64>,
    pub deleted_channels: HashSet<u64>,
    /// Whether every answer is made private, as in a server that denies Use External Apps.
    pub forces_private: bool,
    /// More fields of the application, as the developer portal sets them.
    pub portal: serde_json::Map<String, Value>,
    pub identify_times: Vec<Instant>,
    /// Whether each Resume came to the URL that READY gave.
    pub resumes: Vec<bool>,
}

impl World {
    pub fn shard_of(&self, guild: Option<u64>) -> u64 {
        (guild.unwrap_or(0) >> 22) % self.shards
    }

    pub fn event(&mut self, shard: u64, name: &str, data: Value) -> axum::extract::ws::Message {
        let sequence = self.sequences.entry(shard).or_default();
        *sequence += 1;
        json!({ "op": 0, "s": sequence, "t": name, "d": data })
            .to_string()
            .into()
    }
}

#[derive(Default)]
pub struct Shared {
    pub world: Mutex<World>,
    pub changed: Condvar,
}

impl Shared {
    pub fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let value = change(&mut self.world.lock());
        self.changed.notify_all();
        value
    }
}
