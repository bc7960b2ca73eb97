//! What each sowing of a finished game cost.

use std::time::{Duration, Instant};

use super::solver::{Budget, OutOfBudget};
use super::{Evaluator, lookahead};
use crate::rules::{Pit, Position, Side, Sowing};

/// A best pit that was hard to find is as fine as a capture of this many stones.
const HARD_FIND_MERIT: u8 = 5;

/// The value of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evaluation {
    /// Purple's final lead with perfect play from here.
    pub lead: i8,
    /// False if `lead` or `best` is only an estimate.
    pub proved: bool,
    /// A best sowing from here: the one played, if none was better.
    pub best: Option<Pit>,
}

impl Evaluation {
    pub fn lead_of(self, side: Side) -> i8 {
        self.lead * side.sign()
    }
}

/// The value of every position of a game, from which each sowing's cost follows.
///
/// ```
/// # use std::time::Instant;
/// use mancala_engine::solver::{Solver, TableSizes};
/// use mancala_engine::{Evaluator, GameRecord, Pit, Review, Side};
///
/// let start = "1 0 0 0 0 2 15 0 0 1 0 12 1 16 purple".parse()?;
/// let game = GameRecord::replay(start, "F").unwrap();
/// let solver = Solver::new(TableSizes::STANDARD);
/// let deadline = Instant::now() + Review::TIME_LIMIT;
/// let review = Review::compute(Evaluator::Perfect(&solver), &start, game.sowings(), deadline);
/// assert_eq!(review.biggest_mistake(Side::Purple), Some(0));
/// assert_eq!(review.evaluations[0].best, Some(Pit::A));
/// # Ok::<(), mancala_engine::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub sowings: Vec<Sowing>,
    /// One evaluation for the position before each sowing, and one for the last position.
    pub evaluations: Vec<Evaluation>,
    /// The indices of the evaluations that are hidden for fair play.
    pub hidden: Vec<usize>,
    /// Whether it measures Purple against Smart's real replies, and so does not judge Navy.
    pub against_smart: bool,
}

impl Review {
    /// A search time that proves nearly every game.
    pub const TIME_LIMIT: Duration = Duration::from_secs(16);

    /// Evaluates a game. It works backwards, so that each position's proof is mostly in the table
    /// already.
    pub fn compute(
        evaluator: Evaluator,
        start: &Position,
        sowings: &[Sowing],
        deadline: Instant,
    ) -> Review {
        let mut budget = Budget::until(deadline);
        let end = sowings.last().map_or(start, |sowing| &sowing.after);
        let exact = evaluator.value(end, Side::Purple, &mut budget);
        let lead = exact.unwrap_or_else(|_| evaluator.estimate(end, Side::Purple));
        let mut later = Evaluation {
            lead,
            proved: exact.is_ok(),
            best: None,
        };
        let mut evaluations = vec![later];
        for played in sowings.iter().rev() {
            later = prove(evaluator, played, later, &mut budget)
                .unwrap_or_else(|_| estimate(evaluator, played, later));
            evaluations.push(later);
        }
        evaluations.reverse();
        Review {
            sowings: sowings.to_vec(),
            evaluations,
            hidden: Vec::new(),
            against_smart: matches!(evaluator, Evaluator::AgainstSmart { .. }),
        }
    }

    /// Hides the values of restricted positions. Each takes the lead of the position before it.
    pub fn hide(&mut self, is_restricted: impl Fn(&Position) -> bool) {
        let last = self.sowings.last().map(|sowing| sowing.after);
        let positions = self.sowings.iter().map(|sowing| sowing.before).chain(last);
        let mut lead = 0;
        for (index, position) in positions.enumerate() {
            if is_restricted(&position) {
                self.evaluations[index] = Evaluation {
                    lead,
                    proved: false,
                    best: None,
                };
                self.hidden.push(index);
            }
            lead = self.evaluations[index].lead;
        }
    }

    /// Returns whether the position before or after this sowing is hidden.
    pub fn is_hidden(&self, sowing: usize) -> bool {
        self.hidden.contains(&sowing) || self.hidden.contains(&(sowing + 1))
    }

    /// Returns how many stones fewer the mover ends with, for having played this sowing and not the
    /// best.
    pub fn cost(&self, sowing: usize) -> u8 {
        if self.is_hidden(sowing) {
            return 0;
        }
        let (before, after) = self.around(sowing);
        (before - after).max(0) as u8 / 2
    }

    /// Returns the mover's lead just before and just after a sowing.
    pub fn around(&self, sowing: usize) -> (i8, i8) {
        let side = self.sowings[sowing].side;
        (
            self.evaluations[sowing].lead_of(side),
            self.evaluations[sowing + 1].lead_of(side),
        )
    }

    pub fn cost_is_proved(&self, sowing: usize) -> bool {
        self.evaluations[sowing].proved && self.evaluations[sowing + 1].proved
    }

    pub fn is_proved(&self) -> bool {
        self.evaluations.iter().all(|evaluation| evaluation.proved)
    }

    pub fn judges(&self, side: Side) -> bool {
        side == Side::Purple || !self.against_smart
    }

    /// Returns the index of a side's finest sowing: of its proved best ones, one that was hard to
    /// find or banked much.
    pub fn best_move(&self, side: Side) -> Option<usize> {
        let is_a_best_choice = |&n: &usize| {
            let sowing = self.sowings[n];
            sowing.side == side
                && self.cost(n) == 0
                && self.cost_is_proved(n)
                && sowing.before.legal_pits().count() > 1
        };
        let merit = |&n: &usize| {
            let sowing = &self.sowings[n];
            let captured = sowing.capture.map_or(0, |capture| capture.stones());
            let difficulty = HARD_FIND_MERIT * u8::from(lookahead::is_hard_to_find(sowing));
            captured + u8::from(sowing.free_turn()) + difficulty
        };
        (0..self.sowings.len())
            .rev()
            .filter(is_a_best_choice)
            .max_by_key(merit)
    }

    /// Returns the indices of a side's sowings that cost something.
    pub fn mistakes(&self, side: Side) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.sowings.len()).filter(move |&n| self.sowings[n].side == side && self.cost(n) > 0)
    }

    /// Returns the index of a side's costliest sowing, or the first of several.
    pub fn biggest_mistake(&self, side: Side) -> Option<usize> {
        self.mistakes(side).rev().max_by_key(|&n| self.cost(n))
    }

    /// Returns how many of a side's sowings were best ones, and how many it made.
    pub fn accuracy(&self, side: Side) -> (usize, usize) {
        let made = self
            .sowings
            .iter()
            .filter(|sowing| sowing.side == side)
            .count();
        (made - self.mistakes(side).count(), made)
    }

    /// Returns the last sowing that changed the result under perfect play.
    pub fn turning_point(&self) -> Option<usize> {
        (0..self.sowings.len()).rfind(|&n| {
            let (before, after) = self.around(n);
            self.cost(n) > 0 && before.signum() != after.signum()
        })
    }
}

fn evaluation(side: Side, lead: i8, proved: bool, best: Pit) -> Evaluation {
    Evaluation {
        lead: lead * side.sign(),
        proved,
        best: Some(best),
    }
}

fn prove(
    evaluator: Evaluator,
    played: &Sowing,
    later: Evaluation,
    budget: &mut Budget,
) -> Result<Evaluation, OutOfBudget> {
    let Sowing { before, side, .. } = *played;
    let lead = evaluator.value(&before, side, budget)?;
    if later.proved && later.lead_of(side) == lead {
        return Ok(evaluation(side, lead, true, played.pit));
    }
    let best = evaluator.sowing_with_value(&before, side, lead, budget)?;
    Ok(evaluation(side, lead, true, best.pit))
}

fn estimate(evaluator: Evaluator, played: &Sowing, later: Evaluation) -> Evaluation {
    let side = played.side;
    let others = played
        .before
        .sowings()
        .filter(|sowing| sowing.pit != played.pit);
    let guesses = others.map(|sowing| (evaluator.estimate(&sowing.after, side), sowing.pit));
    let (lead, best) = guesses
        .chain([(later.lead_of(side), played.pit)])
        .max_by_key(|&(lead, _)| lead)
        .expect("one was played");
    evaluation(side, lead, false, best)
}
