//! The choice between the classic start and a fair one.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::engine::fair;
use crate::engine::rng::SeededRng;
use crate::rules::{Position, Stones};

/// Where a game that a player sets up begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Opening {
    #[default]
    Classic,
    /// A fair start, which exists only for four stones.
    Fair,
}

impl Opening {
    pub fn position(self, stones: Stones, seed: u64) -> Position {
        match self {
            Opening::Classic => Position::opening(stones),
            Opening::Fair => {
                fair::start(SeededRng::new(b"fair start  ", seed).below(fair::count()) as u64)
            }
        }
    }
}
