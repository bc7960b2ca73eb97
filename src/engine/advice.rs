//! The solver's advice on one position: a hint, a warning, or the value of every pit.

use super::sage;
use super::solver::{Budget, OutOfBudget, Solver};
use crate::rules::{Pit, Position, Sowing};

/// How many sowings of a best line are quoted.
const LINE_LENGTH: usize = 4;
/// The search budget for each sowing of a line after its first.
const LINE_NODES: u64 = 100_000;
/// Giving away this many stones is worth a warning, even in a game that is still won.
const COSTLY: i8 = 4;
/// The most stones in play at which every sowing is checked. With more, a proof may take the whole
/// second, so only suspect sowings are.
const QUICK_TO_PROVE: u8 = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The best pit, and as much as is proved of what follows.
    pub line: Vec<Pit>,
    pub proved: bool,
}

/// A sowing that is proved to have thrown away a win, or several stones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// What should have been played.
    pub line: Vec<Pit>,
    /// Its player's final lead with perfect play, before it and after.
    pub before: i8,
    pub after: i8,
}

/// The mover's final lead after one pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PitValue {
    pub pit: Pit,
    pub lead: i8,
    pub proved: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The value of each legal pit, from A to F.
    pub values: Vec<PitValue>,
    pub line: Vec<Pit>,
}

/// Returns the best pit and its line, or `None` if the game is over.
pub fn hint(solver: &Solver, position: &Position, budget: &mut Budget) -> Option<Hint> {
    let choice = sage::choose(solver, position, budget)?;
    let line = if choice.perfect {
        line_from(solver, choice.sowing)
    } else {
        vec![choice.sowing.pit]
    };
    Some(Hint {
        line,
        proved: choice.perfect,
    })
}

pub fn warning(
    solver: &Solver,
    played: &Sowing,
    budget: &mut Budget,
) -> Result<Option<Warning>, OutOfBudget> {
    let side = played.side;
    if played.before.in_play() > QUICK_TO_PROVE {
        let guess = solver.estimate(&played.after, side);
        let best_guess = played
            .before
            .sowings()
            .map(|sowing| solver.estimate(&sowing.after, side))
            .max()
            .unwrap_or(guess);
        let near_the_edge = best_guess > guess && best_guess >= 0 && guess <= 2;
        if !near_the_edge && best_guess - guess < COSTLY {
            return Ok(None);
        }
    }
    let after = solver.value(&played.after, side, budget)?;
    let before = solver.value(&played.before, side, budget)?;
    let threw_away_win = before > 0 && after <= 0;
    // A stone that changes hands moves the lead by two.
    if !threw_away_win && before - after < 2 * COSTLY {
        return Ok(None);
    }
    let best = sage::sowing_with_value(solver, &played.before, side, before, budget)?;
    Ok(Some(Warning {
        line: line_from(solver, best),
        before,
        after,
    }))
}

/// Returns the value of every pit, and the line that follows `best`.
pub fn analyse(solver: &Solver, position: &Position, best: Pit, budget: &mut Budget) -> Analysis {
    let mut values = Vec::new();
    for sowing in position.sowings() {
        let exact = solver.value(&sowing.after, sowing.side, budget);
        let lead = exact.unwrap_or_else(|_| solver.estimate(&sowing.after, sowing.side));
        values.push(PitValue {
            pit: sowing.pit,
            lead,
            proved: exact.is_ok(),
        });
    }
    let line = position
        .sow(best)
        .map_or(Vec::new(), |sowing| line_from(solver, sowing));
    Analysis { values, line }
}

impl Analysis {
    pub fn is_proved(&self) -> bool {
        self.values.iter().all(|value| value.proved)
    }
}

fn line_from(solver: &Solver, first: Sowing) -> Vec<Pit> {
    let mut line = vec![first.pit];
    let mut position = first.after;
    while line.len() < LINE_LENGTH
        && let Some(choice) = sage::choose(solver, &position, &mut Budget::nodes(LINE_NODES))
        && choice.perfect
    {
        line.push(choice.sowing.pit);
        position = choice.sowing.after;
    }
    line
}
