//! Which gateway connection carries each server's interactions.

use crate::game::ServerId;

/// Returns a server's shard, by Discord's formula. Everything outside servers comes through shard
/// 0.
pub fn shard_of(server: Option<ServerId>, shard_count: u32) -> u32 {
    let id = server.map_or(0, |server| server.0);
    ((id >> 22) % u64::from(shard_count.max(1))) as u32
}
