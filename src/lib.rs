pub mod engine;
pub mod game;
pub mod render;
pub mod rules;
pub mod unstable {
    pub use crate::{engine, game, render};
}
