//! What is failing each second, and how soon a front end notices it.

use std::collections::BTreeMap;

use mancala_bot::unstable::app::{Health, SendResult};
use mancala_bot::unstable::store::{ChannelId, PostError};
use mancala_engine::rng::SeededRng;

use super::SHARDS;

/// A heartbeat every ten seconds, which has ten more to be acknowledged.
const SILENCE_NOTICED_AFTER: u32 = 20;
/// A probe every ten seconds, two of which must time out.
const API_NOTICED_AFTER: u32 = 30;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    BotDown,
    Database,
    Api,
    ShardAway(u32),
    ShardSilent(u32),
    /// Every message fails, while the probe works.
    Messages,
    Channel(u64),
    RateLimit(u64),
    /// The bot has lost access to the channel, where its buttons still work.
    NoAccess(u64),
    SlowUploads,
    LostResponses,
}

/// Each current fault, with its age and its length in seconds.
#[derive(Default)]
pub struct Faults(BTreeMap<Fault, (u32, u32)>);

impl Faults {
    /// Moves on a second. Faults begin independently, so they often overlap.
    pub fn change(&mut self, rng: &mut SeededRng) {
        self.0.retain(|_, (age, length)| {
            *age += 1;
            age < length
        });
        let (shard, channel) = (rng.below(SHARDS as usize) as u32, rng.below(4) as u64);
        let kinds = [
            Fault::BotDown,
            Fault::Database,
            Fault::Api,
            Fault::ShardAway(shard),
            Fault::ShardSilent(shard),
            Fault::Messages,
            Fault::Channel(channel),
            Fault::RateLimit(channel),
            Fault::NoAccess(channel),
            Fault::SlowUploads,
            Fault::LostResponses,
        ];
        if let Some(&fault) = kinds.get(rng.below(600)) {
            let length = if rng.below(60) == 0 {
                2000
            } else {
                rng.pick(&[2, 10, 25, 50, 90, 200]).unwrap()
            };
            // A silent connection never comes back by itself.
            let least = if matches!(fault, Fault::ShardSilent(_)) {
                SILENCE_NOTICED_AFTER + 1
            } else {
                0
            };
            self.0.entry(fault).or_insert((0, length.max(least)));
        }
    }

    pub fn has(&self, fault: Fault) -> bool {
        self.0.contains_key(&fault)
    }

    fn has_lasted(&self, fault: Fault, seconds: u32) -> bool {
        self.0.get(&fault).is_some_and(|&(age, _)| age >= seconds)
    }

    fn gateway_works(&self, shard: u32) -> bool {
        !self.has(Fault::ShardAway(shard)) && !self.has(Fault::ShardSilent(shard))
    }

    /// Returns whether a move on a page would be saved.
    pub fn takes_pages(&self) -> bool {
        !self.has(Fault::BotDown) && !self.has(Fault::Database)
    }

    /// Returns whether a move in Discord would be saved.
    pub fn takes_requests(&self, shard: u32) -> bool {
        self.gateway_works(shard) && self.takes_pages()
    }

    /// Returns whether a clock may run. An API failure too short to be noticed still lets moves be
    /// saved.
    pub fn serves(&self, shard: u32) -> bool {
        self.takes_requests(shard) && !self.has_lasted(Fault::Api, API_NOTICED_AFTER)
    }

    /// Returns how a send fails, if it does. An answer to a press needs no access to the channel.
    pub fn failure_in(&self, channel: ChannelId, is_job: bool) -> Option<SendResult> {
        if is_job && self.has(Fault::NoAccess(channel.0 % 4)) {
            return Some(SendResult::Refused(PostError::NoAccess));
        }
        if self.has(Fault::Api)
            || self.has(Fault::Messages)
            || self.has(Fault::Channel(channel.0 % 4))
        {
            return Some(SendResult::Unavailable);
        }
        self.has(Fault::RateLimit(channel.0 % 4))
            .then_some(SendResult::RateLimited)
    }

    /// Tells the application only what a real front end could know by now.
    pub fn report_health(&self, health: &Health, ignores_silence: bool) {
        for shard in 0..SHARDS {
            let is_known_dead = self.has(Fault::ShardAway(shard))
                || self.has_lasted(Fault::ShardSilent(shard), SILENCE_NOTICED_AFTER);
            health.set_shard(shard, !is_known_dead);
            if health.wants_heartbeat(shard) && (self.gateway_works(shard) || ignores_silence) {
                health.record_frame(shard);
            }
        }
        health.set_api(!self.has_lasted(Fault::Api, API_NOTICED_AFTER));
        if health.wants_probe() && !self.has(Fault::Api) {
            health.record_response();
        }
        health.set_database(!self.has(Fault::Database));
    }
}
