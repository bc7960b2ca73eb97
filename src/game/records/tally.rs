//! Wins, losses and ties.

use crate::rules::{Outcome, Side};

/// A result, from one player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win,
    Loss,
    Tie,
}

impl Verdict {
    pub fn of(outcome: Outcome, side: Side) -> Verdict {
        match outcome {
            Outcome::Won(winner) if winner == side => Verdict::Win,
            Outcome::Won(_) => Verdict::Loss,
            Outcome::Tied => Verdict::Tie,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub ties: u32,
}

impl Tally {
    pub fn count(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Win => self.wins += 1,
            Verdict::Loss => self.losses += 1,
            Verdict::Tie => self.ties += 1,
        }
    }

    pub fn games(self) -> u32 {
        self.wins + self.losses + self.ties
    }
}
