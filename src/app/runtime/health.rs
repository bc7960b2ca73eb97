//! Whether players can be served. Clocks, timers and `/healthz` all ask here.
//!
//! Each shard's service runs in *spells*. Any trouble ends the spell, however briefly it lasted, so one who
//! finds the same spell twice knows that nothing went wrong in between.

use std::fmt;
use std::time::{Duration, Instant};

use chrono::TimeDelta;
use parking_lot::Mutex;

use crate::app::{Clock, Seeds};
use crate::game::{ServerId, Timestamp};

/// A gap in service up to this long is no outage.
pub const LONGEST_BLIP: TimeDelta = TimeDelta::seconds(15);
/// The timers read the clock twice a second, so after this long without a reading the process was frozen.
const FROZEN_AFTER: Duration = Duration::from_secs(5);
/// A step this large is more likely a fault in the host's clock than time passing.
const WILD_JUMP: TimeDelta = TimeDelta::days(30);
/// How long such a step must last to be believed.
const BELIEVED_AFTER: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    ShardAway(u32),
    /// Discord's HTTP API is failing.
    Rest,
    Database,
    /// The host's clock has jumped, and may jump back.
    ClockJumped,
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Trouble::ShardAway(shard) => write!(f, "the gateway is down (shard {shard})"),
            Trouble::Rest => f.write_str("Discord's API is failing"),
            Trouble::Database => f.write_str("the database cannot be written"),
            Trouble::ClockJumped => f.write_str("this machine's clock has jumped"),
        }
    }
}

pub struct Health {
    clock: Clock,
    state: Mutex<State>,
}

struct State {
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
    spell: i64,
}

#[derive(Clone, Copy)]
struct Reading {
    said: Timestamp,
    taken: Instant,
}

impl Health {
    pub fn new(clock: Clock) -> Health {
        let state = State {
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
        // At random, so that no spell of an earlier run is taken for one of this run.
        let shard = |_| Shard {
            connected: false,
            spell: Seeds::Unpredictable.next() as i64,
        };
        self.state.lock().shards = (0..count).map(shard).collect();
    }

    /// Gives whether that is news.
    pub fn set_shard(&self, shard: u32, connected: bool) -> bool {
        let mut state = self.state.lock();
        let Some(shard) = state.shards.get_mut(shard as usize) else {
            return false;
        };
        if shard.connected == connected {
            return false;
        }
        shard.connected = connected;
        shard.spell = shard.spell.wrapping_add(1);
        true
    }

    pub fn set_rest(&self, works: bool) {
        let mut state = self.state.lock();
        state.rest_works = works;
        if !works {
            state.end_spells();
        }
    }

    pub fn set_database(&self, works: bool) {
        let mut state = self.state.lock();
        state.database_works = works;
        if !works {
            state.end_spells();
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

    /// Why some player cannot be served, if one cannot.
    pub fn trouble(&self) -> Option<Trouble> {
        let state = self.state.lock();
        if !state.database_works {
            return Some(Trouble::Database);
        }
        (0..state.shards.len() as u32).find_map(|shard| state.trouble_of(shard))
    }

    /// The shard's present spell, or `None` while it cannot serve. The database is left out, since this is
    /// asked inside a transaction, whose commit will show whether it works.
    pub fn spell(&self, shard: u32) -> Option<i64> {
        let state = self.state.lock();
        let spell = state.shards.get(shard as usize)?.spell;
        state.trouble_of(shard).is_none().then_some(spell)
    }

    pub fn serves(&self, server: Option<ServerId>) -> bool {
        self.spell(self.shard_of(server)).is_some()
    }

    pub fn shard_count(&self) -> u32 {
        self.state.lock().shards.len() as u32
    }

    /// By Discord's rule. All that happens outside servers comes through shard 0.
    pub fn shard_of(&self, server: Option<ServerId>) -> u32 {
        let id = server.map_or(0, |server| server.0);
        ((id >> 22) % u64::from(self.shard_count().max(1))) as u32
    }

    pub fn clock_is_steady(&self) -> bool {
        self.state.lock().before_jump.is_none()
    }

    /// The time now. Comparing it with the last reading shows whether the process froze or the clock jumped.
    pub fn read_clock(&self) -> Timestamp {
        let mut state = self.state.lock();
        let now = Reading {
            said: self.clock.now(),
            taken: Instant::now(),
        };
        let Some(last) = state.last_reading.replace(now) else {
            return now.said;
        };
        let step = now.said - last.said;
        // A test's clock moves in leaps, which stand for time that passed in service.
        let missed_time = match self.clock {
            Clock::System => step > LONGEST_BLIP,
            Clock::File(_) => now.taken - last.taken > FROZEN_AFTER,
            Clock::Manual(_) => false,
        };
        if missed_time || step < -LONGEST_BLIP || step > WILD_JUMP {
            state.end_spells();
        }
        match state.before_jump {
            None if step.abs() > WILD_JUMP => {
                state.before_jump = Some(Reading {
                    taken: now.taken,
                    ..last
                })
            }
            Some(before)
                if (now.said - before.said).abs() <= WILD_JUMP
                    || now.taken - before.taken > BELIEVED_AFTER =>
            {
                state.before_jump = None;
            }
            None | Some(_) => {}
        }
        now.said
    }
}

impl State {
    fn trouble_of(&self, shard: u32) -> Option<Trouble> {
        if !self.shards[shard as usize].connected {
            Some(Trouble::ShardAway(shard))
        } else if !self.rest_works {
            Some(Trouble::Rest)
        } else if self.before_jump.is_some() {
            Some(Trouble::ClockJumped)
        } else {
            None
        }
    }

    fn end_spells(&mut self) {
        for shard in &mut self.shards {
            shard.spell = shard.spell.wrapping_add(1);
        }
    }
}
