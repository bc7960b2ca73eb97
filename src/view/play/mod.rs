//! Boards, challenges, pings and lists of games.

pub mod board;
pub mod buttons;
pub mod caption;
pub mod challenge;
pub mod game_list;
pub mod narration;
pub mod notes;
pub mod pings;
pub mod results;
