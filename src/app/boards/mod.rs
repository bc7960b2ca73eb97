//! A game's board: its page, the replies that show it, and which message it is in.

pub mod clocks;
pub mod duel_summary;
pub mod jobs;
pub mod location;
mod page;
mod reply;
pub mod repost;

pub use self::page::*;
pub use self::reply::*;
