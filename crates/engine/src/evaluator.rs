//! What a position is worth, and how it is best played: against perfect play, or against a duel's
//! Smart.

use super::solver::{Budget, OutOfBudget, Solver};
use super::{Level, best_line, sage};
use crate::rules::{Position, Side, Sowing};

/// The kind of play that positions are measured by.
#[derive(Clone, Copy)]
pub enum Evaluator<'a> {
    /// Both sides play perfectly.
    Perfect(&'a Solver),
    /// Purple plays perfectly, knowing each reply of the Smart with this seed. This needs no
    /// budget.
    AgainstSmart { seed: u64 },
}

impl Evaluator<'_> {
    /// Returns the final lead of `side`.
    pub fn value(
        self,
        position: &Position,
        side: Side,
        budget: &mut Budget,
    ) -> Result<i8, OutOfBudget> {
        match self {
            Evaluator::Perfect(solver) => solver.value(position, side, budget),
            Evaluator::AgainstSmart { seed } => Ok(lead_against_smart(position, side, seed)),
        }
    }

    /// Returns a quick guess at [`Evaluator::value`].
    pub(crate) fn estimate(self, position: &Position, side: Side) -> i8 {
        match self {
            Evaluator::Perfect(solver) => solver.estimate(position, side),
            Evaluator::AgainstSmart { seed } => lead_against_smart(position, side, seed),
        }
    }

    /// Returns a sowing that keeps `lead`, which must be the position's value for `side`, who is to
    /// move.
    pub(crate) fn sowing_with_value(
        self,
        position: &Position,
        side: Side,
        lead: i8,
        budget: &mut Budget,
    ) -> Result<Sowing, OutOfBudget> {
        match self {
            Evaluator::Perfect(solver) => {
                sage::sowing_with_value(solver, position, side, lead, budget)
            }
            Evaluator::AgainstSmart { seed } => {
                Ok(sowing_against_smart(position, seed).expect("someone is to move"))
            }
        }
    }

    /// Returns `first` and the best play that follows, for this many turns or to the end of the
    /// game. The line is cut short where the budget runs out, so every sowing in it is proved.
    pub fn line(self, first: Sowing, turns: usize, budget: &mut Budget) -> Vec<Sowing> {
        let mut line = vec![first];
        let Ok(lead) = self.value(&first.after, first.side, budget) else {
            return line;
        };
        let mut last = first;
        while !has_turns(&line, turns)
            && let Some(side) = last.after.turn()
        {
            let lead = if side == first.side { lead } else { -lead };
            let Ok(next) = self.sowing_with_value(&last.after, side, lead, budget) else {
                break;
            };
            line.push(next);
            last = next;
        }
        line
    }
}

/// Returns whether a line holds this many whole turns, or ends the game.
pub fn has_turns(line: &[Sowing], turns: usize) -> bool {
    line.iter().filter(|sowing| !sowing.free_turn()).count() >= turns
        || line.last().is_some_and(|last| last.after.turn().is_none())
}

fn lead_against_smart(position: &Position, side: Side, seed: u64) -> i8 {
    let total: u8 = position.holes().iter().sum();
    let purple = best_line(position, seed).stones;
    (purple as i8 - (total - purple) as i8) * side.sign()
}

fn sowing_against_smart(position: &Position, seed: u64) -> Option<Sowing> {
    match position.turn()? {
        Side::Purple => position.sow(*best_line(position, seed).pits.first()?).ok(),
        Side::Navy => Level::Smart.choose(position, seed),
    }
}
