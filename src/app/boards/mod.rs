//! A game's board: its page, the replies that show it, and which message it is in.

pub mod duel_summary;
mod page;
mod reply;
pub mod repost;

pub use self::page::*;
pub use self::reply::*;
