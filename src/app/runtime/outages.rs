//! Stopping the clocks of games that the bot cannot serve.
//!
//! The database holds, for each shard, a time at which its clocks were right and the spell of service that
//! they were running in. If that spell has ended, the time since is an outage, and is taken off the clocks.
//! The record changes in the same transaction as the games, so no crash can forgive a gap twice or not at all.

use chrono::TimeDelta;

use super::health::LONGEST_BLIP;
use crate::app::play::games;
use crate::app::{App, Health, Stored, Transaction};
use crate::store::ShardClock;

/// How stale the record may get in good health. An outage gives waiting players at most this much extra time.
const HEARTBEAT: TimeDelta = TimeDelta::seconds(5);

impl App {
    /// Call once, before connecting. The time since the bot last ran is an outage for every shard.
    pub fn start_serving(&self, shards: u32) -> Stored {
        self.health.expect_shards(shards);
        self.store.write(|db| {
            let now = self.now();
            let known = db.shard_clocks()?;
            if known.len() != shards as usize {
                let right_at = known
                    .iter()
                    .map(|clock| clock.right_at)
                    .min()
                    .unwrap_or(now);
                db.forget_shard_clocks()?;
                for shard in 0..shards {
                    db.save_shard_clock(ShardClock {
                        shard,
                        right_at,
                        spell: None,
                    })?;
                }
            }
            // Whatever answers these were standing behind died with the last run.
            db.hurry_all_jobs(now)
        })
    }
}

pub fn keep_fair(tx: &Transaction, health: &Health) -> Stored {
    // The terminal may share the bot's database, and knows nothing of its health.
    if health.shard_count() == 0 {
        return Ok(());
    }
    for clock in tx.db.shard_clocks()? {
        let spell = health.spell(clock.shard);
        let gap = (tx.now - clock.right_at).abs();
        let unbroken = spell.is_some() && spell == clock.spell;
        let outage_is_ending = spell.is_some() && clock.spell.is_none();

        if !unbroken && (gap > LONGEST_BLIP || outage_is_ending) {
            stop_clocks(tx, health, clock, spell.is_some())?;
        } else if spell.is_none() || (unbroken && gap < HEARTBEAT) {
            continue;
        }
        tx.db.save_shard_clock(ShardClock {
            right_at: tx.now,
            spell,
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
) -> Stored {
    if tx.now < clock.right_at - LONGEST_BLIP {
        tx.db.rewind_schedules(tx.now)?;
        tx.db.hurry_all_jobs(tx.now)?;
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
        let Some(mut game) = tx.db.sound_game(id)? else {
            continue;
        };
        let event = game.stop_clock(clock.right_at, tx.now);
        games::save(tx, &mut game, event)?;
        if outage_is_over {
            // The board shows its deadline.
            games::redraw_soon(tx, &game)?;
        }
    }
    Ok(())
}
