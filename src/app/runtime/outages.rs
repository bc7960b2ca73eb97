//! Stopping the clocks of games that the bot cannot serve.
//!
//! For each shard, the database holds the time at which its clocks were last synced, and the epoch
//! at that time. If the epoch has changed, the time since is an outage, and is taken off the
//! clocks. The record changes in the same transaction as the games, so a crash cannot count a gap
//! twice or miss it.

use chrono::TimeDelta;

use super::health::MAX_IGNORED_GAP;
use crate::app::play::games;
use crate::app::{App, Health, Transaction};
use crate::delivery::Event;
use crate::store::{ShardClock, StoreResult};

/// How stale the record may get in good health. An outage gives waiting players at most this much
/// extra time.
const HEARTBEAT: TimeDelta = TimeDelta::seconds(5);

impl App {
    /// Call once, before connecting. The time since the bot last ran is an outage for every shard.
    pub fn start_serving(&self, shards: u32) -> StoreResult {
        self.health.expect_shards(shards);
        self.store.write(|db| {
            let now = self.now();
            let known = db.shard_clocks()?;
            if known.len() != shards as usize {
                let synced_at = known
                    .iter()
                    .map(|clock| clock.synced_at)
                    .min()
                    .unwrap_or(now);
                db.delete_shard_clocks()?;
                for shard in 0..shards {
                    db.save_shard_clock(ShardClock {
                        shard,
                        synced_at,
                        epoch: None,
                    })?;
                }
            }
            // Fallback redraws wait 20 s for a reply. After a restart none can come, so run them
            // now.
            db.make_all_jobs_due(now)
        })
    }
}

pub fn pause_clocks_for_outage(tx: &Transaction, health: &Health) -> StoreResult {
    // The terminal may share the bot's database, and knows nothing of its health.
    if health.shard_count() == 0 {
        return Ok(());
    }
    for clock in tx.db.shard_clocks()? {
        let epoch = health.epoch(clock.shard);
        let gap = (tx.now - clock.synced_at).abs();
        let unbroken = epoch.is_some() && epoch == clock.epoch;
        let outage_is_ending = epoch.is_some() && clock.epoch.is_none();

        if !unbroken && (gap > MAX_IGNORED_GAP || outage_is_ending) {
            stop_clocks(tx, health, clock, epoch.is_some())?;
        } else if epoch.is_none() || (unbroken && gap < HEARTBEAT) {
            continue;
        }
        tx.db.save_shard_clock(ShardClock {
            synced_at: tx.now,
            epoch,
            ..clock
        })?;
    }
    Ok(())
}

fn stop_clocks(
    tx: &Transaction,
    health: &Health,
    clock: ShardClock,
    outage_is_over: bool,
) -> StoreResult {
    if tx.now < clock.synced_at - MAX_IGNORED_GAP {
        tx.db.rewind_schedules(tx.now)?;
        tx.db.make_all_jobs_due(tx.now)?;
    }
    for (id, server) in tx.db.stalled_tournaments()? {
        if health.shard_of(Some(server)) == clock.shard {
            tx.db.restart_stall(id, tx.now)?;
        }
    }
    for (id, server) in tx.db.games_on_the_clock()? {
        if health.shard_of(server) != clock.shard {
            continue;
        }
        let Some(mut game) = tx.db.game_if_valid(id)? else {
            continue;
        };
        games::update(tx, &mut game, |game| {
            game.stop_clock(clock.synced_at, tx.now)
        })?;
        if outage_is_over {
            // The board shows its deadline.
            tx.emit(Event::BoardOutdated(game.id))?;
        }
    }
    Ok(())
}
