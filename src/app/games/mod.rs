//! What every feature does with games: load, create and update them, and count their results.

pub mod choose;
mod create;
pub mod fair_play;
mod load;
pub mod pings;
pub mod redraw;
mod results;
pub mod timeouts;
mod update;

pub use self::create::*;
pub use self::load::*;
pub use self::update::*;
