//! The stand-in's state, shared by its server and the test.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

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
    pub answer: Option<(Message, Duration)>,
}

/// The bot's uplink, at its worst: one queue, in which each request waits for all the bytes before
/// it.
#[derive(Clone, Copy)]
pub struct Line {
    bytes_per_second: f64,
    latency: Duration,
    free_at: Instant,
}

impl Line {
    pub fn new(megabits: f64, latency: Duration) -> Line {
        Line {
            bytes_per_second: megabits * 125_000.0,
            latency,
            free_at: Instant::now(),
        }
    }

    /// Returns when a request of this size, sent now, arrives.
    pub fn carry(&mut self, bytes: usize) -> Instant {
        self.free_at = self.free_at.max(Instant::now())
            + Duration::from_secs_f64(bytes as f64 / self.bytes_per_second);
        self.free_at + self.latency
    }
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
    pub nonces: HashMap<String, u64>,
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
    pub sequence: u64,
    pub identifies: Vec<Value>,

    /// Answer each Identify with Invalid Session.
    pub rejects_sessions: bool,
    pub roles: Vec<Role>,
    /// Each member with a role that the bot has given them.
    pub roles_given: HashSet<(u64, u64)>,
    pub threads: HashSet<u64>,
    /// Whether a channel takes only five messages in five seconds.
    pub limits_channels: bool,
    /// When each channel's five seconds began, and the messages since.
    pub channel_windows: HashMap<String, (Instant, u32)>,
    pub posts_over_the_limit: u32,
}

impl World {
    /// Returns what the limit on a channel's messages does to this request.
    pub fn channel_limit(&mut self, seen: &Seen) -> Option<Fault> {
        const WINDOW: Duration = Duration::from_secs(5);
        if !self.limits_channels || !seen.is_channel_post() {
            return None;
        }
        let (began, posts) = self
            .channel_windows
            .entry(seen.path.clone())
            .or_insert((Instant::now(), 0));
        if began.elapsed() >= WINDOW {
            (*began, *posts) = (Instant::now(), 0);
        }
        *posts += 1;
        let seconds = WINDOW.saturating_sub(began.elapsed()).as_secs_f64();
        match *posts {
            ..5 => None,
            5 => Some(Fault::LastAllowed(seconds)),
            6.. => {
                self.posts_over_the_limit += 1;
                Some(Fault::Limit {
                    seconds,
                    global: false,
                })
            }
        }
    }
    pub fn shard_of(&self, guild: Option<u64>) -> u64 {
        (guild.unwrap_or(0) >> 22) % self.shards
    }

    pub fn event(&mut self, name: &str, data: Value) -> axum::extract::ws::Message {
        self.sequence += 1;
        json!({ "op": 0, "s": self.sequence, "t": name, "d": data })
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
