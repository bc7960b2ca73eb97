//! What has been sent to Discord, and what is still to be sent.

pub mod outbox;
pub mod roles;
pub mod shards;
