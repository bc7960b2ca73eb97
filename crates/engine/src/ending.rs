//! The ways in which a game ends, and the result of each.

use crate::rules::{Outcome, Position, Side};

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    PlayedOut,
    Resigned(Side),
    /// This side left its tournament, or an admin took the game from it.
    Forfeited(Side),
    /// This side let a clock or the duel's deadline run out, and lost.
    TimedOut(Side),
    /// This side let its clock run out with at least half the stones banked, which time cannot
    /// take.
    SavedByStore(Side),
    /// Cancelled with no result: by an admin, or before both sides had moved.
    Cancelled,
    /// Closed with no result after a week of silence.
    Abandoned,
    /// Cancelled with no result, because the last move could not be shown.
    NotShown,
    /// In a tournament, one side ran out of time, and the other never came to claim the win.
    BothAbsent,
}

impl Ending {
    /// Returns how a game ends when `absent` has let its clock run out.
    pub fn on_time(position: &Position, absent: Side) -> Ending {
        if banked_lead(position, absent) >= 0 {
            Ending::SavedByStore(absent)
        } else {
            Ending::TimedOut(absent)
        }
    }

    /// Returns the result of a game that ended this way in this position, if it has one.
    pub fn outcome(self, position: &Position) -> Option<Outcome> {
        match self {
            Ending::PlayedOut => position.outcome(),
            Ending::Resigned(loser) | Ending::Forfeited(loser) | Ending::TimedOut(loser) => {
                Some(Outcome::Won(!loser))
            }
            Ending::SavedByStore(side) if banked_lead(position, side) > 0 => {
                Some(Outcome::Won(side))
            }
            Ending::SavedByStore(_) => Some(Outcome::Tied),
            Ending::Cancelled | Ending::Abandoned | Ending::NotShown | Ending::BothAbsent => None,
        }
    }
}

/// Returns a side's final lead if every stone still in play went to its rival.
fn banked_lead(position: &Position, side: Side) -> i8 {
    position.lead(side) - position.in_play() as i8
}
