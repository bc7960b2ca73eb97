//! Whether players can be served. Clocks, timers and `/healthz` all ask here.
//!
//! Each shard has an epoch: a number that changes at any interruption, however brief. Two equal
//! readings prove that nothing went wrong in between. A connection can also die unnoticed, so
//! service counts as certain only up to the last time that Discord was heard.

use std::fmt;
use std::time::{Duration, Instant};

use chrono::TimeDelta;
use parking_lot::Mutex;

use super::clock::HostClock;
use super::seeds::Seeds;
use super::time_source::TimeSource;
use crate::game::{ServerId, Timestamp};
use crate::timing;

/// A gap in service up to this long is no outage.
pub const MAX_IGNORED_GAP: TimeDelta = TimeDelta::seconds(15);
/// How long the gateway or the API may go unheard before the bot asks it something.
const MAX_SILENCE: TimeDelta = TimeDelta::seconds(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    ShardAway(u32),
    /// Discord's HTTP API is failing, or refuses the bot as a whole.
    Api,
    Database,
    CorruptDatabase,
    Overloaded,
    /// The API answers, but messages fail. This stops only the clocks whose moves go unshown.
    Messages,
}

impl fmt::Display for Outage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outage::ShardAway(shard) => write!(f, "the gateway is down (shard {shard})"),
            Outage::Api => f.write_str("Discord's API is failing"),
            Outage::Database => f.write_str("the database cannot be written"),
            Outage::CorruptDatabase => f.write_str("the database is corrupt"),
            Outage::Overloaded => f.write_str("the bot is too busy to take every request"),
            Outage::Messages => f.write_str("Discord is failing to take messages"),
        }
    }
}

pub struct Health(Mutex<HealthState>);

struct HealthState {
    clock: HostClock,
    /// Empty unless this process is the bot.
    shards: Vec<Shard>,
    api_works: bool,
    api_heard_at: Timestamp,
    messages_work: bool,
    overloaded_at: Option<Instant>,
    database_works: bool,
    /// This lasts until a restart. Work that misses the damaged pages still succeeds, and proves
    /// nothing.
    database_is_corrupt: bool,
}

#[derive(Default)]
struct Shard {
    connected: bool,
    epoch: i64,
    heard_at: Timestamp,
    /// Whether a deadline is waiting for the shard to be heard.
    heartbeat_requested: bool,
    lost_at: Option<Instant>,
}

/// A shard's unbroken service.
#[derive(Clone, Copy)]
pub struct Uptime {
    pub epoch: i64,
    /// The last time at which both its gateway and the API were known to work.
    pub certain_until: Timestamp,
}

impl Health {
    pub fn new(source: TimeSource) -> Health {
        Health(Mutex::new(HealthState {
            clock: HostClock::new(source),
            shards: Vec::new(),
            api_works: true,
            api_heard_at: Timestamp::default(),
            messages_work: true,
            overloaded_at: None,
            database_works: true,
            database_is_corrupt: false,
        }))
    }

    /// Returns the time. Reading it also shows whether the process froze or the clock jumped.
    pub fn now(&self) -> Timestamp {
        self.0.lock().now()
    }

    pub fn clock_is_steady(&self) -> bool {
        let mut state = self.0.lock();
        state.now();
        state.clock.is_steady()
    }

    /// Sets the number of shards. None is connected yet.
    pub fn expect_shards(&self, count: u32) {
        // Start at random, so that no epoch of an earlier run matches one of this run.
        let shard = |_| Shard {
            epoch: Seeds::Unpredictable.next() as i64,
            ..Shard::default()
        };
        self.0.lock().shards = (0..count).map(shard).collect();
    }

    /// Records whether a shard is connected. Returns true if the state changed.
    pub fn set_shard(&self, shard: u32, connected: bool) -> bool {
        let mut state = self.0.lock();
        let Some(shard) = state
            .shards
            .get_mut(shard as usize)
            .filter(|shard| shard.connected != connected)
        else {
            return false;
        };
        shard.connected = connected;
        shard.epoch = shard.epoch.wrapping_add(1);
        shard.lost_at = (!connected).then(Instant::now);
        true
    }

    /// Records that a frame has arrived from a shard.
    pub fn record_frame(&self, shard: u32) {
        let mut state = self.0.lock();
        let now = state.now();
        if let Some(shard) = state.shards.get_mut(shard as usize) {
            (shard.heard_at, shard.heartbeat_requested) = (now, false);
        }
    }

    /// Records that the API has carried out a request.
    pub fn record_response(&self) {
        let mut state = self.0.lock();
        state.api_heard_at = state.now();
    }

    pub fn set_api(&self, works: bool) {
        let mut state = self.0.lock();
        state.api_works = works;
        if !works {
            state.start_new_epochs();
        }
    }

    pub fn set_messages(&self, work: bool) {
        self.0.lock().messages_work = work;
    }

    pub fn set_database(&self, works: bool) {
        let mut state = self.0.lock();
        state.database_works = works;
        if !works {
            state.start_new_epochs();
        }
    }

    /// Records that a request was turned away for lack of capacity. It could have been a move.
    pub fn record_overload(&self) {
        let mut state = self.0.lock();
        state.overloaded_at = Some(Instant::now());
        state.start_new_epochs();
    }

    pub fn record_corruption(&self) {
        self.0.lock().database_is_corrupt = true;
    }

    /// Returns whether the server's shard has been heard since `deadline`. If not, it asks for a
    /// heartbeat, since the connection may be dead.
    pub fn confirm_heard_since(&self, server: Option<ServerId>, deadline: Timestamp) -> bool {
        self.confirm_shard_heard_since(self.shard_of(server), deadline)
    }

    pub fn confirm_shard_heard_since(&self, shard: u32, deadline: Timestamp) -> bool {
        let mut state = self.0.lock();
        let Some(shard) = state.shards.get_mut(shard as usize) else {
            return false;
        };
        shard.heartbeat_requested |= shard.heard_at < deadline;
        shard.heard_at >= deadline
    }

    /// Returns whether the front end should send a heartbeat to prove that a shard is alive.
    pub fn wants_heartbeat(&self, shard: u32) -> bool {
        let mut state = self.0.lock();
        let now = state.now();
        state.shards.get(shard as usize).is_some_and(|shard| {
            shard.heartbeat_requested || (now - shard.heard_at).abs() >= MAX_SILENCE
        })
    }

    /// Returns whether the front end should make a request to prove that the API works.
    pub fn wants_probe(&self) -> bool {
        let mut state = self.0.lock();
        (state.now() - state.api_heard_at).abs() >= MAX_SILENCE
    }

    pub fn api_works(&self) -> bool {
        self.0.lock().api_works
    }

    pub fn all_shards_connected(&self) -> bool {
        self.0.lock().shards.iter().all(|shard| shard.connected)
    }

    pub fn any_shard_connected(&self) -> bool {
        self.0.lock().shards.iter().any(|shard| shard.connected)
    }

    /// Returns why some player cannot be served, if one cannot.
    pub fn outage(&self) -> Option<Outage> {
        self.0.lock().outage(Duration::ZERO)
    }

    /// Like [`Health::outage`], but ignores a routine reconnection, so that `/healthz` does not
    /// flap.
    pub fn lasting_outage(&self) -> Option<Outage> {
        self.0.lock().outage(timing::ROUTINE_RECONNECTION.get())
    }

    /// Returns a shard's uptime, or `None` while it cannot serve. A locked or full database is left
    /// out, since this is asked inside a transaction, whose commit will show whether it works.
    pub fn uptime(&self, shard: u32) -> Option<Uptime> {
        let state = self.0.lock();
        let shard = state.shards.get(shard as usize)?;
        (shard.connected && state.api_works && !state.database_is_corrupt && !state.is_overloaded())
            .then_some(Uptime {
                epoch: shard.epoch,
                certain_until: shard.heard_at.min(state.api_heard_at),
            })
    }

    pub fn serves(&self, server: Option<ServerId>) -> bool {
        self.uptime(self.shard_of(server)).is_some()
    }

    pub fn shard_count(&self) -> u32 {
        self.0.lock().shards.len() as u32
    }

    /// Returns a server's shard, by Discord's formula. Everything outside servers comes through
    /// shard 0.
    pub fn shard_of(&self, server: Option<ServerId>) -> u32 {
        let id = server.map_or(0, |server| server.0);
        ((id >> 22) % u64::from(self.shard_count().max(1))) as u32
    }
}

impl HealthState {
    fn now(&mut self) -> Timestamp {
        let reading = self.clock.read();
        if reading.interrupted {
            self.start_new_epochs();
        }
        reading.now
    }

    fn outage(&self, grace: Duration) -> Option<Outage> {
        let is_away = |shard: &Shard| {
            !shard.connected && shard.lost_at.is_none_or(|at| at.elapsed() >= grace)
        };
        if self.database_is_corrupt {
            Some(Outage::CorruptDatabase)
        } else if !self.database_works {
            Some(Outage::Database)
        } else if let Some(shard) = self.shards.iter().position(is_away) {
            Some(Outage::ShardAway(shard as u32))
        } else if !self.api_works {
            Some(Outage::Api)
        } else if self.is_overloaded() {
            Some(Outage::Overloaded)
        } else {
            (!self.messages_work).then_some(Outage::Messages)
        }
    }

    fn is_overloaded(&self) -> bool {
        self.overloaded_at
            .is_some_and(|at| at.elapsed() < timing::OVERLOADED_FOR.get())
    }

    fn start_new_epochs(&mut self) {
        for shard in &mut self.shards {
            shard.epoch = shard.epoch.wrapping_add(1);
        }
    }
}
