//! The choice between the classic start and a fair one.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::engine::fair;
use crate::engine::rng::SeededRng;
use crate::game::{Timestamp, duel};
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
    /// Returns the first position. It is never that of a duel which is open anywhere, which could
    /// then be rehearsed.
    pub fn position(self, stones: Stones, seed: u64, now: Timestamp) -> Position {
        if self == Opening::Classic {
            return Position::opening(stones);
        }
        let duels = duel::open_fair_starts(now);
        let mut rng = SeededRng::new(b"fair start  ", seed);
        loop {
            let start = fair::start(rng.below(fair::count()) as u64);
            if !duels.contains(&start) {
                return start;
            }
        }
    }
}
