//! How far each shard's clocks have been kept right.

use chrono::TimeDelta;
use rusqlite::params;

use crate::game::{Timestamp, Zone};
use crate::store::{Reader, StoreResult, Writer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShardClock {
    pub shard: u32,
    /// Every outage before this has been taken off the clocks of the shard's games.
    pub synced_at: Timestamp,
    /// The epoch of service that they were then running in, or `None` if they were stopped.
    pub epoch: Option<i64>,
}

impl Reader<'_> {
    pub fn shard_clocks(self) -> StoreResult<Vec<ShardClock>> {
        self.all(
            "SELECT shard, synced_at, epoch FROM shard_clocks ORDER BY shard",
            [],
            |row| {
                Ok(ShardClock {
                    shard: row.get("shard")?,
                    synced_at: row.get("synced_at")?,
                    epoch: row.get("epoch")?,
                })
            },
        )
    }
}

impl Writer<'_> {
    pub fn save_shard_clock(self, clock: ShardClock) -> StoreResult {
        self.run(
            "INSERT INTO shard_clocks (shard, synced_at, epoch) VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET synced_at = ?2, epoch = ?3",
            params![clock.shard, clock.synced_at, clock.epoch],
        )
    }

    pub fn delete_shard_clocks(self) -> StoreResult {
        self.run("DELETE FROM shard_clocks", [])
    }

    /// Brings back the challenges, tournaments and daily posts that were scheduled while the host's
    /// clock was ahead.
    pub fn rewind_schedules(self, now: Timestamp) -> StoreResult {
        self.run(
            "UPDATE challenges SET due_at = due_at - made_at + ?1, made_at = ?1 WHERE made_at > ?1",
            [now],
        )?;
        self.run(
            "UPDATE tournaments SET due_at = ?1 WHERE due_at > ?1",
            [now],
        )?;
        let yesterday = Zone::utc().date_at(now - TimeDelta::days(1));
        self.run(
            "UPDATE servers SET post_due_at = ?1, posted_date = min(posted_date, ?2) WHERE post_due_at > ?3",
            params![now, yesterday, now + TimeDelta::days(2)],
        )
    }
}
