//! What the bot may do in a channel.

use super::world::{Seen, World};

pub const VIEW_CHANNEL: u64 = 1 << 10;
pub const SEND_MESSAGES: u64 = 1 << 11;
pub const ATTACH_FILES: u64 = 1 << 15;
pub const CREATE_PUBLIC_THREADS: u64 = 1 << 35;

impl World {
    /// Returns the status and code with which Discord refuses a request to a channel, if it does.
    pub fn check_channel(&self, seen: &Seen) -> Result<(), (u16, u64)> {
        let ["channels", channel, rest @ ..] = &seen.path.split('/').collect::<Vec<_>>()[..] else {
            return Ok(());
        };
        let channel = channel.parse().unwrap();
        let denied = self.denied.get(&channel).copied().unwrap_or(0);
        let needed = match (seen.method.as_str(), rest) {
            ("POST", ["messages"]) => SEND_MESSAGES,
            ("POST", [.., "threads"]) => CREATE_PUBLIC_THREADS,
            _ => 0,
        } | if seen.files > 0 { ATTACH_FILES } else { 0 };
        if self.deleted_channels.contains(&channel) {
            Err((404, 10003))
        } else if denied & VIEW_CHANNEL != 0 {
            Err((403, 50001))
        } else if denied & needed != 0 {
            Err((403, 50013))
        } else if self.archived_threads.contains(&channel)
            && seen.method != "POST"
            && !rest.is_empty()
        {
            Err((400, 50083))
        } else {
            Ok(())
        }
    }
}
