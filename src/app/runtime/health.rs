//! Whether players can be served. Clocks, timers and `/healthz` all ask here.
//!
//! Each shard has an epoch: a number that changes at any interruption, however brief. Two equal
//! readings prove that nothing went wrong in between.

use std::fmt;
use std::time::{Duration, Instant};

use chrono::TimeDelta;
use parking_lot::Mutex;

use crate::app::{Seeds, TimeSource};
use crate::delivery;
use crate::game::{ServerId, Timestamp};

/// A gap in service up to this long is no outage.
pub const MAX_IGNORED_GAP: TimeDelta = TimeDelta::seconds(15);
/// The timers read the clock twice a second, so after this long without a reading the process was
/// frozen.
const FROZEN_AFTER: Duration = Duration::from_secs(5);
/// A step this large is more likely a fault in the host's clock than time passing.
const MAX_CLOCK_STEP: TimeDelta = TimeDelta::days(30);
/// How long such a step must last to be believed.
const ACCEPT_STEP_AFTER: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    ShardAway(u32),
    /// Discord's HTTP API is failing.
    Rest,
    Database,
    /// The host's clock has jumped, and may jump back.
    ClockJumped,
}

impl fmt::Display for Outage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outage::ShardAway(shard) => write!(f, "the gateway is down (shard {shard})"),
            Outage::Rest => f.write_str("Discord's API is failing"),
            Outage::Database => f.write_str("the database cannot be written"),
            Outage::ClockJumped => f.write_str("this machine's clock has jumped"),
        }
    }
}

pub struct Health {
    clock: TimeSource,
    state: Mutex<HealthState>,
}

struct HealthState {
    /// Empty unless this process is the bot.
    shards: Vec<Shard>,
    rest_works: bool,
    database_works: bool,
    last_reading: Option<Reading>,
    /// The last reading before a wild jump that is not believed yet.
    before_jump: Option<Reading>,
}

struct Shard {
    connected: bool,
    epoch: i64,
}

#[derive(Clone, Copy)]
struct Reading {
    wall_time: Timestamp,
    instant: Instant,
}

impl Health {
    pub fn new(clock: TimeSource) -> Health {
        let state = HealthState {
            shards: Vec::new(),
            rest_works: true,
            database_works: true,
            last_reading: None,
            before_jump: None,
        };
        Health {
            clock,
            state: Mutex::new(state),
        }
    }

    /// None of them is connected yet.
    pub fn expect_shards(&self, count: u32) {
        // Start at random, so that no epoch of an earlier run matches one of this run.
        let shard = |_| Shard {
            connected: false,
            epoch: Seeds::Unpredictable.next() as i64,
        };
        self.state.lock().shards = (0..count).map(shard).collect();
    }

    /// Records whether a shard is connected. Returns true if the state changed.
    pub fn set_shard(&self, shard: u32, connected: bool) -> bool {
        let mut state = self.state.lock();
        let Some(shard) = state.shards.get_mut(shard as usize) else {
            return false;
        };
        if shard.connected == connected {
            return false;
        }
        shard.connected = connected;
        shard.epoch = shard.epoch.wrapping_add(1);
        true
    }

    pub fn set_rest(&self, works: bool) {
        let mut state = self.state.lock();
        state.rest_works = works;
        if !works {
            state.start_new_epochs();
        }
    }

    pub fn set_database(&self, works: bool) {
        let mut state = self.state.lock();
        state.database_works = works;
        if !works {
            state.start_new_epochs();
        }
    }

    pub fn rest_works(&self) -> bool {
        self.state.lock().rest_works
    }

    pub fn all_shards_connected(&self) -> bool {
        self.state.lock().shards.iter().all(|shard| shard.connected)
    }

    pub fn any_shard_connected(&self) -> bool {
        self.state.lock().shards.iter().any(|shard| shard.connected)
    }

    /// Returns why some player cannot be served, if one cannot.
    pub fn outage(&self) -> Option<Outage> {
        let state = self.state.lock();
        if !state.database_works {
            return Some(Outage::Database);
        }
        (0..state.shards.len() as u32).find_map(|shard| state.outage_of(shard))
    }

    /// Returns the shard's current epoch, or `None` while it cannot serve. The database is left
    /// out, since this is asked inside a transaction, whose commit will show whether it works.
    pub fn epoch(&self, shard: u32) -> Option<i64> {
        let state = self.state.lock();
        let epoch = state.shards.get(shard as usize)?.epoch;
        state.outage_of(shard).is_none().then_some(epoch)
    }

    pub fn serves(&self, server: Option<ServerId>) -> bool {
        self.epoch(self.shard_of(server)).is_some()
    }

    pub fn shard_count(&self) -> u32 {
        self.state.lock().shards.len() as u32
    }

    pub fn shard_of(&self, server: Option<ServerId>) -> u32 {
        delivery::shard_of(server, self.shard_count())
    }

    pub fn clock_is_steady(&self) -> bool {
        self.state.lock().before_jump.is_none()
    }

    /// Returns the time now. Comparing it with the last reading shows whether the process froze or
    /// the clock jumped.
    pub fn read_clock(&self) -> Timestamp {
        let mut state = self.state.lock();
        let now = Reading {
            wall_time: self.clock.now(),
            instant: Instant::now(),
        };
        let Some(last) = state.last_reading.replace(now) else {
            return now.wall_time;
        };
        let step = now.wall_time - last.wall_time;
        // A test's clock jumps on purpose, and its jumps count as time in service.
        let missed_time = match self.clock {
            TimeSource::System => step > MAX_IGNORED_GAP,
            TimeSource::File(_) => now.instant - last.instant > FROZEN_AFTER,
            TimeSource::Manual(_) => false,
        };
        if missed_time || step < -MAX_IGNORED_GAP || step > MAX_CLOCK_STEP {
            state.start_new_epochs();
        }
        match state.before_jump {
            None if step.abs() > MAX_CLOCK_STEP => {
                state.before_jump = Some(Reading {
                    instant: now.instant,
                    ..last
                })
            }
            Some(before)
                if (now.wall_time - before.wall_time).abs() <= MAX_CLOCK_STEP
                    || now.instant - before.instant > ACCEPT_STEP_AFTER =>
            {
                state.before_jump = None;
            }
            _ => {}
        }
        now.wall_time
    }
}

impl HealthState {
    fn outage_of(&self, shard: u32) -> Option<Outage> {
        if !self.shards[shard as usize].connected {
            Some(Outage::ShardAway(shard))
        } else if !self.rest_works {
            Some(Outage::Rest)
        } else if self.before_jump.is_some() {
            Some(Outage::ClockJumped)
        } else {
            None
        }
    }

    fn start_new_epochs(&mut self) {
        for shard in &mut self.shards {
            shard.epoch = shard.epoch.wrapping_add(1);
        }
    }
}
