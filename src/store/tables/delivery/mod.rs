//! What has been sent to Discord, and what is still to be sent.

pub mod daily_cards;
pub mod locations;
pub mod outbox;
pub mod pings;
pub mod replays;
pub mod roles;
pub mod shards;
pub mod shares;
