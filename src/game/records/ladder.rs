//! A player's progress up the ladder.

use crate::engine::Level;
use crate::game::Tally;

/// One player's results against one level, with one number of stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelRecord {
    pub tally: Tally,
    /// The fullest store in a game played to its end.
    pub best: Option<u8>,
}

/// How far up the ladder a player is. Unlocks follow from it, so a new level opens for past winners
/// too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub highest_beaten: Option<Level>,
}

impl Progress {
    pub fn unlocked(self) -> Level {
        self.highest_beaten
            .map_or(Level::Seedling, |level| level.next().unwrap_or(level))
    }

    /// Returns the level to play when none is named. It is never Sage: nobody should meet perfect
    /// play without asking.
    pub fn default_level(self) -> Level {
        self.unlocked().min(Level::Mastermind)
    }
}
