//! Sage, the perfect player: it chooses sowings with the solver.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use super::solver::{Budget, OutOfBudget, Solver};
use super::variety;
use crate::rules::{Position, Side, Sowing};

/// A search time for a whole turn that proves nearly every sowing.
pub const TURN_LIMIT: Duration = Duration::from_secs(8);
/// The least time for a sowing, even an overdue one. It is enough for most positions.
const MIN_TIME: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub sowing: Sowing,
    /// Whether the budget was enough to prove that no sowing gets a better result.
    pub perfect: bool,
}

/// Returns every sowing of one turn. While Sage is losing, the seed varies it. The deadline is read
/// before each search, so it may move.
pub fn turn(
    solver: &Solver,
    position: &Position,
    seed: u64,
    deadline: impl Fn() -> Instant,
) -> Vec<Choice> {
    // Each search gets half the time that is left, as there may be another.
    let budget = || {
        let time = (deadline().saturating_duration_since(Instant::now()) / 2).max(MIN_TIME);
        Budget::until(Instant::now() + time)
    };
    if let Ok(Some(sowings)) = variety::turn(solver, position, seed, &mut budget()) {
        let choice = |sowing| Choice {
            sowing,
            perfect: true,
        };
        return sowings.into_iter().map(choice).collect();
    }
    let mut choices = Vec::new();
    let mut position = *position;
    while let Some(choice) = choose(solver, &position, &mut budget()) {
        choices.push(choice);
        if !choice.sowing.free_turn() {
            break;
        }
        position = choice.sowing.after;
    }
    choices
}

/// Chooses a sowing, or returns `None` if the game is over. It proves the result first and the
/// margin second, so that running out of budget can only cost margin.
pub fn choose(solver: &Solver, position: &Position, budget: &mut Budget) -> Option<Choice> {
    if let Some(sowing) = solver.book_sowing(position) {
        return Some(Choice {
            sowing,
            perfect: true,
        });
    }
    position.turn()?;
    let mut candidates = in_search_order(solver, position);
    let perfect = keep_best(solver, position, &mut candidates, budget).is_ok();
    Some(Choice {
        sowing: candidates[0],
        perfect,
    })
}

/// Returns a sowing that keeps `lead`, which must be the position's value for `side`, who is to
/// move.
pub fn sowing_with_value(
    solver: &Solver,
    position: &Position,
    side: Side,
    lead: i8,
    budget: &mut Budget,
) -> Result<Sowing, OutOfBudget> {
    if let Some(sowing) = solver.book_sowing(position) {
        return Ok(sowing);
    }
    let mut candidates = in_search_order(solver, position);
    // One candidate attains the lead, so the last needs no proof.
    while candidates.len() > 1 && !solver.can_force(&candidates[0].after, side, lead, budget)? {
        candidates.remove(0);
    }
    Ok(candidates[0])
}

fn in_search_order(solver: &Solver, position: &Position) -> Vec<Sowing> {
    let mut sowings: Vec<Sowing> = position.sowings().collect();
    sowings.sort_by_cached_key(|sowing| Reverse(solver.order_score(sowing)));
    sowings
}

/// Narrows the value down, keeping first the sowing that is best as far as is known.
///
/// The value lies between `lower` and `upper`. Each round asks whether some candidate secures
/// `lead`: the first asks for a bare win, and later ones for the network's guess, which is usually
/// near. Once `lower` has been raised, the first candidate secures it, and all that were dropped
/// are proved worse. So wherever the budget runs out, the first candidate is the one to play.
fn keep_best(
    solver: &Solver,
    position: &Position,
    candidates: &mut Vec<Sowing>,
    budget: &mut Budget,
) -> Result<(), OutOfBudget> {
    let side = candidates[0].side;
    let guess = solver.estimate(position, side);
    // The final lead has the parity of the number of stones, so it moves in steps of two.
    let total = position.holes().iter().sum::<u8>() as i8;
    let (mut lower, mut upper) = (-total, total);
    let mut lead = 2 - total % 2;
    while lower < upper && candidates.len() > 1 {
        let mut forcing = None;
        for (index, sowing) in candidates.iter().enumerate() {
            match solver.can_force(&sowing.after, side, lead, budget) {
                Ok(false) => {}
                Ok(true) => {
                    forcing = Some(index);
                    break;
                }
                Err(spent) => {
                    // With nothing secured yet, a sowing not disproved is the best hope.
                    if lower == -total {
                        candidates.drain(..index);
                    }
                    return Err(spent);
                }
            }
        }
        match forcing {
            Some(index) => {
                candidates.drain(..index);
                lower = lead;
            }
            None => upper = lead - 2,
        }
        // With the win gone, a tie matters more than the margin.
        lead = if upper == 0 {
            0
        } else {
            guess.max(lower + 2).min(upper)
        };
    }
    Ok(())
}
