//! How far each shard's clocks have been kept right.

use chrono::TimeDelta;
use rusqlite::{ToSql, named_params, params};
use strum::VariantArray;

use crate::game::{GameId, Pace, Timestamp, Zone};
use crate::store::{Reader, StoreResult, Writer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShardClock {
    pub shard: u32,
    /// Every outage before this has been taken off the clocks of the shard's games.
    pub synced_at: Timestamp,
    /// The shard's epoch at that time, or `None` if an outage was still under way.
    pub epoch: Option<i64>,
}

/// A time in which one shard's servers were not served.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    pub shard: u32,
    pub shard_count: u32,
    pub from: Timestamp,
    /// Earlier than `from` if the host's clock was set back.
    pub until: Timestamp,
}

/// Whether a row's `server` is on the gap's shard, as `Health::shard_of` works it out.
const ON_SHARD: &str = "(coalesce(server, 0) >> 22) % :shard_count = :shard";

impl Gap {
    fn params(&self) -> [(&str, &dyn ToSql); 4] {
        [
            (":shard", &self.shard),
            (":shard_count", &self.shard_count),
            (":from", &self.from),
            (":until", &self.until),
        ]
    }
}

impl Reader<'_> {
    /// Returns the open games whose clocks the gap has moved by a tenth or more of their time for a
    /// move.
    pub fn games_moved_noticeably(self, gap: Gap) -> StoreResult<Vec<GameId>> {
        let sql = format!(
            "SELECT id FROM games INDEXED BY games_by_due_time JOIN versus_games ON game = id
             WHERE due_at IS NOT NULL AND ended_at IS NULL AND pace = :pace AND {ON_SHARD}"
        );
        let mut games = Vec::new();
        for pace in Pace::VARIANTS {
            if (gap.until - gap.from).abs() * 10 >= pace.time_to_move() {
                let params = named_params! { ":pace": pace, ":shard": gap.shard, ":shard_count": gap.shard_count };
                games.extend(self.all(&sql, params, |row| row.get::<_, GameId>(0))?);
            }
        }
        Ok(games)
    }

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

    /// Takes a gap off the clocks of the shard's open games. It is done in SQL, since there may be
    /// tens of thousands and a press is waiting.
    pub fn take_gap_off_clocks(self, gap: Gap) -> StoreResult {
        // A clock that started inside the gap has used none of its time.
        let shift = ":until - max(:from, waiting_since)";
        let is_open =
            format!("game = id AND due_at IS NOT NULL AND ended_at IS NULL AND {ON_SHARD}");
        let due = format!(
            "UPDATE games INDEXED BY games_by_due_time SET due_at = due_at + {shift}
             FROM versus_games WHERE {is_open}"
        );
        self.run(&due, &gap.params()[..])?;
        let clocks = format!(
            "UPDATE versus_games SET waiting_since = waiting_since + {shift}
             FROM games INDEXED BY games_by_due_time WHERE {is_open}"
        );
        self.run(&clocks, &gap.params()[..])
    }

    pub fn delete_shard_clocks(self) -> StoreResult {
        self.run("DELETE FROM shard_clocks", [])
    }

    /// Brings back the challenges, tournaments and daily cards that were scheduled while the host's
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
        let today = Zone::utc().date_at(now);
        self.run(
            "UPDATE servers SET post_due_at = ?1, posted_date = min(posted_date, ?2) WHERE post_due_at > ?3",
            params![now, today, now + TimeDelta::days(2)],
        )
    }
}
