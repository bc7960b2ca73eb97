//! Stopping the clocks of games that the bot cannot serve.
//!
//! For each shard, the database holds the time at which its clocks were last synced, and the epoch
//! at that time. If the epoch has changed, the time since is an outage, and is taken off the
//! clocks. The record changes in the same transaction as the games, so a crash cannot count a gap
//! twice or miss it.

use chrono::TimeDelta;

use crate::app::App;
use crate::app::context::{MAX_IGNORED_GAP, Transaction, Watched};
use crate::app::games::redraw;
use crate::app::tournament::rounds;
use crate::store::{Gap, ShardClock, StoreResult};

/// How often the record is brought up to date in good health. An outage gives waiting players up to
/// this much extra time.
const SYNC_INTERVAL: TimeDelta = TimeDelta::seconds(5);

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

/// Takes each outage that has just ended off the clocks. During an outage nothing expires, so
/// nothing need be done until its end.
pub fn pause_clocks_for_outage(tx: &Transaction) -> StoreResult {
    // The terminal may share the bot's database, and knows nothing of its health.
    let shard_count = tx.health.shard_count();
    if shard_count == 0 {
        return Ok(());
    }
    for clock in tx.db.shard_clocks()? {
        let Some(uptime) = tx.health.uptime(clock.shard) else {
            continue;
        };
        let gap = Gap {
            shard: clock.shard,
            shard_count,
            from: clock.synced_at,
            until: tx.now,
        };
        let is_heard_since = |at| tx.health.confirm_shard_heard_since(clock.shard, at);
        let certain_until = uptime.certain_until.min(tx.now).max(clock.synced_at);
        let (synced_at, epoch) = match clock.epoch {
            Some(epoch) if epoch == uptime.epoch => {
                if certain_until - clock.synced_at < SYNC_INTERVAL || !tx.health.clock_is_steady() {
                    continue;
                }
                (certain_until, Some(epoch))
            }
            // An ignored gap is not passed over until service is certain, since a longer one may follow it.
            Some(_) if (gap.until - gap.from).abs() <= MAX_IGNORED_GAP => {
                (certain_until, Some(uptime.epoch))
            }
            // The connection may have died during the outage, so that lasts until the shard is heard.
            Some(_) => {
                give_time_back(tx, gap)?;
                (tx.now, is_heard_since(tx.now).then_some(uptime.epoch))
            }
            None if is_heard_since(gap.from.min(tx.now)) => {
                give_time_back(tx, gap)?;
                (tx.now, Some(uptime.epoch))
            }
            None => continue,
        };
        tx.db.save_shard_clock(ShardClock {
            synced_at,
            epoch,
            ..clock
        })?;
    }
    Ok(())
}

fn give_time_back(tx: &Transaction, gap: Gap) -> StoreResult {
    if gap.until == gap.from {
        return Ok(());
    }
    if gap.until < gap.from {
        tx.db.rewind_schedules(tx.now)?;
        tx.db.make_all_jobs_due(tx.now)?;
    }
    tx.db.take_gap_off_clocks(gap)?;
    tx.notify(Watched::AllGames);
    // A board shows its deadline as "in 23 hours", which a short outage leaves true.
    for id in tx.db.games_moved_noticeably(gap)? {
        redraw::deadline(tx, id)?;
    }
    for tournament in tx.db.all_open_tournaments()? {
        if tx.health.shard_of(Some(tournament.server)) == gap.shard {
            rounds::give_time_back(tx, tournament, gap.from, gap.until)?;
        }
    }
    Ok(())
}
