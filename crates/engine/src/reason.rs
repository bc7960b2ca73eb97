//! Why one pit is better than another, in terms that a beginner can check by counting.
//!
//! Both pits are followed, with best play, through the mover's turn and the rival's reply. What is
//! banked in those two turns is a reason only if it accounts for most of the difference in the
//! final score.

use super::evaluator::{Evaluator, has_turns};
use super::solver::Budget;
use crate::rules::{Pit, Position, Side, Sowing};

/// The mover's turn and the rival's reply.
const TURNS: usize = 2;

/// One pit and the best play after it, for two turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    pub pits: Vec<Pit>,
    /// The mover's final lead.
    pub lead: i8,
}

/// Two variations from one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub better: Variation,
    pub worse: Variation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The better pit begins this turn.
    Earns(TurnSummary),
    /// The worse pit begins the turn `own`, which lets the rival play `reply`.
    Allows { own: Vec<Pit>, reply: TurnSummary },
    /// The game ends after the turn `own` or its reply, and `side` banks this many stones in all.
    Sweep {
        own: Vec<Pit>,
        side: Side,
        banked: u8,
    },
}

/// A whole turn: any free turns, and the sowing that ends it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnSummary {
    pub pits: Vec<Pit>,
    /// All that it adds to its player's store.
    pub banked: u8,
    /// The pit that it captures from.
    pub capture: Option<Pit>,
}

impl Variation {
    fn prove(evaluator: Evaluator, first: Sowing, budget: &mut Budget) -> Option<Variation> {
        let lead = evaluator.value(&first.after, first.side, budget).ok()?;
        let line = evaluator.line(first, TURNS, budget);
        let pits = pits_of(&line);
        has_turns(&line, TURNS).then_some(Variation { pits, lead })
    }

    pub fn sowings(&self, position: &Position) -> Vec<Sowing> {
        position.sow_all(self.pits.iter().copied())
    }
}

impl Comparison {
    /// Compares two sowings from one position, or returns `None` if that cannot be proved in time.
    pub fn prove(
        evaluator: Evaluator,
        better: Sowing,
        worse: Sowing,
        budget: &mut Budget,
    ) -> Option<Comparison> {
        Some(Comparison {
            better: Variation::prove(evaluator, better, budget)?,
            worse: Variation::prove(evaluator, worse, budget)?,
        })
    }

    /// Returns how many stones fewer the mover ends with after the worse pit.
    pub fn cost(&self) -> i8 {
        // A stone that changes hands moves the lead by two.
        (self.better.lead - self.worse.lead) / 2
    }

    /// Returns the fewest reasons that account for most of the cost. With none, most of the gain
    /// comes later.
    pub fn reasons(&self, position: &Position) -> Vec<Reason> {
        let Some(mover) = position.turn() else {
            return Vec::new();
        };
        let (better, worse) = (self.better.sowings(position), self.worse.sowings(position));
        let earned = banked(&better, mover) as i8 - banked(&worse, mover) as i8;
        let allowed = banked(&worse, !mover) as i8 - banked(&better, !mover) as i8;
        let is_most = |stones: i8| 2 * stones > self.cost();
        if !is_most(earned + allowed) {
            return Vec::new();
        }
        if is_most(earned) && earned >= allowed {
            vec![how_it_banks(&better, mover)]
        } else if is_most(allowed) {
            vec![how_it_banks(&worse, !mover)]
        } else {
            vec![how_it_banks(&better, mover), how_it_banks(&worse, !mover)]
        }
    }
}

pub(crate) fn pits_of(line: &[Sowing]) -> Vec<Pit> {
    line.iter().map(|sowing| sowing.pit).collect()
}

fn banked(line: &[Sowing], side: Side) -> u8 {
    match (line.first(), line.last()) {
        (Some(first), Some(last)) => last.after.store(side) - first.before.store(side),
        _ => 0,
    }
}

/// Describes how `side` banks its stones in a line of two turns.
fn how_it_banks(line: &[Sowing], side: Side) -> Reason {
    let mover = line[0].side;
    let (own, reply) = line.split_at(line.partition_point(|sowing| sowing.side == mover));
    if line[line.len() - 1]
        .sweep
        .is_some_and(|sweep| sweep.side == side)
    {
        return Reason::Sweep {
            own: pits_of(own),
            side,
            banked: banked(line, side),
        };
    }
    let summary = |turn: &[Sowing]| TurnSummary {
        pits: pits_of(turn),
        banked: banked(turn, side),
        capture: turn
            .last()
            .and_then(|last| last.capture)
            .map(|capture| capture.pit),
    };
    if side == mover {
        Reason::Earns(summary(own))
    } else {
        Reason::Allows {
            own: pits_of(own),
            reply: summary(reply),
        }
    }
}
