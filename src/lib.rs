//! A Discord bot that plays Mancala (Kalah).
//!
//! The product is the `mancala` program. As a library, the crate offers the [`rules`]:
//!
//! ```
//! use mancala_bot::rules::{Hole, Pit, Position, Side, Stones};
//!
//! let sowing = Position::opening(Stones::Four).sow(Pit::C)?;
//! assert!(sowing.free_turn());
//! assert_eq!(sowing.after.stones(Hole::Store(Side::Purple)), 1);
//! assert_eq!(sowing.after.to_string(), "4 4 0 5 5 5 1 4 4 4 4 4 4 0 purple");
//! # Ok::<(), mancala_bot::rules::IllegalMove>(())
//! ```
//!
//! `docs/architecture.md` maps the rest.

mod app;
mod cli;
mod discord;
mod game;
mod service;
mod store;
mod terminal;
mod timing;
mod view;
mod web;

use mancala_engine as engine;
use mancala_render as render;

/// The rules of Kalah, and of its relay variant Avalanche, with six pits a side.
///
/// These are `mancala_engine`'s types. That crate has the levels and the solver too, and no bot.
pub mod rules {
    pub(crate) use mancala_engine::SowingEvent;
    pub use mancala_engine::{
        BySide, Capture, Hole, IllegalMove, NotationError, Outcome, Pit, Position, Rules,
        SetupError, Side, Sowing, Stones, Sweep,
    };
}

#[doc(hidden)]
pub use cli::run;

/// For this repository's tests, benchmarks and asset tools. Not an API: any release may change it.
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable {
    macro_rules! expose {
        ($($layer:ident),*) => {$(
            pub mod $layer {
                pub use crate::$layer::*;
            }
        )*};
    }

    expose!(app, discord, game, service, store, terminal, view, web);
}
