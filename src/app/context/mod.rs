//! What every flow is given: its transaction, the time, seeds, the bot's health and languages.

mod clock;
mod draft;
pub mod health;
pub mod language;
mod seeds;
mod time_source;
mod transaction;
mod watchers;

pub use self::draft::*;
pub use self::health::*;
pub use self::seeds::*;
pub use self::time_source::*;
pub use self::transaction::*;
pub use self::watchers::*;
