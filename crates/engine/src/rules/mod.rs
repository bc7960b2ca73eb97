//! The rules of Kalah, and of its relay variant Avalanche, with six pits a side.
//!
//! A [`Position`] can only be made by a call that checks it, and only changed by a legal
//! [`Position::sow`], whose [`Sowing`] says everything that happened.

mod events;
mod hole;
mod notation;
mod position;
mod side;
mod sowing;

pub use events::SowingEvent;
pub use hole::{Hole, Pit};
pub use notation::NotationError;
pub use position::{IllegalMove, Outcome, Position, Rules, SetupError, Stones};
pub use side::{BySide, Side};
pub use sowing::{Capture, Sowing, Sweep};
