//! The solver's advice on one position: a hint, a judgement of a sowing, or the value of every pit.

use std::cmp::Reverse;

use super::evaluator::has_turns;
use super::reason::{Comparison, pits_of};
use super::solver::{Budget, OutOfBudget, Solver};
use super::{Evaluator, lookahead, sage};
use crate::rules::{Pit, Position, Sowing};

/// The search budget for the reason that goes with a hint or a warning. A player is waiting for the
/// advice itself.
const REASON_NODES: u64 = 3_000_000;
/// Giving away this many stones is worth a warning, even in a game that is still won.
const COSTLY: i8 = 4;
/// A pit is praised only if every other ends with at least this many stones fewer.
const PRAISE_MARGIN: i8 = 2;
/// The most stones in play at which every sowing is checked. With more, a proof may take the whole
/// second, so only suspect sowings are.
const QUICK_TO_PROVE: u8 = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The best pit, and as much as is proved of the rest of that turn.
    pub line: Vec<Pit>,
    pub proved: bool,
    /// The best pit beside a tempting worse one.
    pub comparison: Option<Comparison>,
}

/// A sowing that is proved to have thrown away a win, or several stones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// What should have been played.
    pub best: Pit,
    /// Its player's final lead with perfect play, before it and after.
    pub before: i8,
    pub after: i8,
    pub comparison: Option<Comparison>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// There is nothing to say, or nothing that could be proved.
    None,
    /// It is clearly the best, and was hard to find.
    Praise,
    Warning(Warning),
}

/// The mover's final lead after one pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PitValue {
    pub pit: Pit,
    pub lead: i8,
    pub proved: bool,
}

/// A closer look at one position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The value of each legal pit, from A to F.
    pub values: Vec<PitValue>,
    /// The best line, as far towards the end of the game as it is proved.
    pub line: Vec<Pit>,
    /// The best pit beside a worse one: in a review, the one that was played.
    pub comparison: Option<Comparison>,
}

/// Returns the best pit and its line, or `None` if the game is over.
pub fn hint(solver: &Solver, position: &Position, budget: &mut Budget) -> Option<Hint> {
    let choice = sage::choose(solver, position, budget)?;
    if !choice.perfect {
        return Some(Hint {
            line: vec![choice.sowing.pit],
            proved: false,
            comparison: None,
        });
    }
    let evaluator = Evaluator::Perfect(solver);
    let budget = &mut budget.with_nodes(REASON_NODES);
    let line = pits_of(&evaluator.line(choice.sowing, 1, budget));
    Some(Hint {
        comparison: compare_with_tempting(evaluator, choice.sowing, &line, budget),
        line,
        proved: true,
    })
}

/// Compares `best` with a worse pit. It prefers one with a short reason, and then one that banks
/// much. It passes over a turn that shares a pit with `advised`, since a hint would then both advise
/// that pit and warn against it.
fn compare_with_tempting(
    evaluator: Evaluator,
    best: Sowing,
    advised: &[Pit],
    budget: &mut Budget,
) -> Option<Comparison> {
    let mut others: Vec<Sowing> = best
        .before
        .sowings()
        .filter(|other| !advised.contains(&other.pit))
        .collect();
    others.sort_by_key(|other| Reverse(other.gain()));
    let mut most_tempting = None;
    for other in others {
        let comparison = Comparison::of_first_turns(evaluator, best, other, budget)?;
        let shares_a_pit = comparison
            .worse
            .first_turns(&best.before)
            .iter()
            .any(|sowing| sowing.side == best.side && advised.contains(&sowing.pit));
        if comparison.cost() == 0 || shares_a_pit {
            continue;
        }
        if comparison.reason(&best.before).is_some() {
            return Some(comparison);
        }
        most_tempting.get_or_insert(other);
    }
    Comparison::prove(evaluator, best, most_tempting?, budget)
}

/// Returns whether a sowing deserves a warning or praise.
pub fn judge(solver: &Solver, played: &Sowing, budget: &mut Budget) -> Judgement {
    if let Ok(Some(warning)) = warning(solver, played, budget) {
        Judgement::Warning(warning)
    } else if deserves_praise(solver, played, budget) == Ok(true) {
        Judgement::Praise
    } else {
        Judgement::None
    }
}

fn warning(
    solver: &Solver,
    played: &Sowing,
    budget: &mut Budget,
) -> Result<Option<Warning>, OutOfBudget> {
    let side = played.side;
    if played.before.in_play() > QUICK_TO_PROVE && !looks_costly(solver, played) {
        return Ok(None);
    }
    let after = solver.value(&played.after, side, budget)?;
    let before = solver.value(&played.before, side, budget)?;
    let threw_away_win = before > 0 && after <= 0;
    // A stone that changes hands moves the lead by two.
    if !threw_away_win && before - after < 2 * COSTLY {
        return Ok(None);
    }
    let best = sage::sowing_with_value(solver, &played.before, side, before, budget)?;
    let budget = &mut budget.with_nodes(REASON_NODES);
    let comparison = Comparison::prove(Evaluator::Perfect(solver), best, *played, budget);
    Ok(Some(Warning {
        best: best.pit,
        before,
        after,
        comparison,
    }))
}

fn looks_costly(solver: &Solver, played: &Sowing) -> bool {
    let estimate = |sowing: Sowing| solver.estimate(&sowing.after, played.side);
    let guess = estimate(*played);
    let best_guess = played.before.sowings().map(estimate).max().unwrap_or(guess);
    let is_near_the_edge = best_guess > guess && best_guess >= 0 && guess <= 2;
    is_near_the_edge || best_guess - guess >= COSTLY
}

fn deserves_praise(
    solver: &Solver,
    played: &Sowing,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    if played.before.in_play() > QUICK_TO_PROVE || !lookahead::is_hard_to_find(played) {
        return Ok(false);
    }
    let nearly_as_good =
        solver.value(&played.after, played.side, budget)? - 2 * (PRAISE_MARGIN - 1);
    for other in played
        .before
        .sowings()
        .filter(|other| other.pit != played.pit)
    {
        if solver.can_force(&other.after, played.side, nearly_as_good, budget)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Returns the value of every pit, and why `best` is better than the one played.
pub fn analyse(evaluator: Evaluator, played: &Sowing, best: Pit, budget: &mut Budget) -> Analysis {
    let mut analysis = Analysis::default();
    if best != played.pit
        && let Ok(best) = played.before.sow(best)
    {
        analysis.comparison = Comparison::prove(evaluator, best, *played, budget);
        analysis.line = pits_of(&evaluator.line(best, usize::MAX, budget));
    }
    for sowing in played.before.sowings() {
        let exact = evaluator.value(&sowing.after, sowing.side, budget);
        let lead = exact.unwrap_or_else(|_| evaluator.estimate(&sowing.after, sowing.side));
        analysis.values.push(PitValue {
            pit: sowing.pit,
            lead,
            proved: exact.is_ok(),
        });
    }
    analysis
}

impl Analysis {
    /// Returns each pit's value as far as it is known with no search.
    pub fn estimate(solver: &Solver, position: &Position) -> Analysis {
        let value = |sowing: Sowing| PitValue {
            pit: sowing.pit,
            lead: solver.estimate(&sowing.after, sowing.side),
            proved: solver.knows(&sowing.after),
        };
        Analysis {
            values: position.sowings().map(value).collect(),
            ..Analysis::default()
        }
    }

    /// Proves the values, the likeliest best first, and then finds a reason and the best line. After
    /// an `Err` it can be called again, and goes on where it stopped.
    pub fn deepen(
        &mut self,
        solver: &Solver,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        while let Some(value) = self
            .values
            .iter_mut()
            .filter(|value| !value.proved)
            .max_by_key(|value| value.lead)
            && let Ok(sowing) = position.sow(value.pit)
        {
            value.lead = solver.value(&sowing.after, sowing.side, budget)?;
            value.proved = true;
        }
        let best_pits = self.best_pits();
        let Some(best) = position
            .sowings()
            .find(|sowing| best_pits.contains(&sowing.pit))
        else {
            return Ok(());
        };
        let evaluator = Evaluator::Perfect(solver);
        if self.comparison.is_none() {
            self.comparison = compare_with_tempting(evaluator, best, &best_pits, budget);
            budget.check_time()?;
        }
        let line = evaluator.line(best, usize::MAX, budget);
        if !has_turns(&line, usize::MAX) {
            return Err(OutOfBudget);
        }
        self.line = pits_of(&line);
        Ok(())
    }

    /// Leaves out each line from `position` that leads through a hidden one.
    pub fn hide_lines(&mut self, position: &Position, is_hidden: impl Fn(&Position) -> bool) {
        let meets_hidden = |pits: &[Pit]| {
            let sowings = position.sow_all(pits.iter().copied());
            sowings.iter().any(|sowing| is_hidden(&sowing.after))
        };
        if meets_hidden(&self.line) {
            self.line.clear();
        }
        self.comparison
            .take_if(|lines| meets_hidden(&lines.better.pits) || meets_hidden(&lines.worse.pits));
    }

    pub fn is_proved(&self) -> bool {
        self.values.iter().all(|value| value.proved)
    }

    /// Returns whether more time would add nothing: the values are proved, and a worse pit has its reason.
    pub fn is_complete(&self) -> bool {
        self.is_proved() && (self.line.is_empty() || self.comparison.is_some())
    }

    /// Returns every pit that no other beats, or none while a value is an estimate.
    pub fn best_pits(&self) -> Vec<Pit> {
        let best = self.values.iter().map(|value| value.lead).max();
        let values = self
            .values
            .iter()
            .filter(|value| self.is_proved() && Some(value.lead) == best);
        values.map(|value| value.pit).collect()
    }
}
