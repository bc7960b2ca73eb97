//! A loopback stand-in for Discord that runs the real binary and refuses what Discord would.
//!
//! It shows agreement with Discord's documentation, not with Discord itself.
#![allow(
    dead_code,
    unused_imports,
    reason = "each test binary and benchmark uses its own part"
)]

mod database;
mod discord;
mod gateway;
mod member;
mod message;
mod network;
pub mod page;
pub mod permissions;
pub mod play;
mod players;
mod program;
mod rate_limits;
mod rest;
mod roles;
mod world;

pub use discord::{Discord, Sent, TOKEN};
pub use member::{CHANNEL, GUILD, Member};
pub use message::Message;
pub use network::{Line, UploadTimes};
pub use players::{DAY, HOUR, NOON};
pub use program::{Ran, mancala, run};
pub use roles::{BOTS_OWN, Role};
pub use world::{Fault, Seen, reserve_ids_up_to};
