//! What each sowing of a finished game cost.

use std::time::{Duration, Instant};

use super::solver::{Budget, OutOfBudget};
use super::{Evaluator, lookahead};
use crate::rules::{Pit, Position, Side, Sowing};

/// How good a sowing was, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// No pit was better.
    Best,
    /// It cost stones.
    Slip,
    /// It cost a win or a tie.
    Mistake,
}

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

    /// Returns a sowing's grade. One that had no choice has none, and nor has one after a store holds
    /// more than half, except against Smart, where every stone counts.
    pub fn grade(&self, sowing: usize) -> Option<Grade> {
        let Sowing { before, side, .. } = self.sowings[sowing];
        let is_decided = before.lead(side).unsigned_abs() > before.in_play();
        if self.is_hidden(sowing)
            || !self.judges(side)
            || before.legal_pits().count() < 2
            || (is_decided && !self.against_smart)
        {
            return None;
        }
        let (lead_before, lead_after) = self.around(sowing);
        Some(if self.cost(sowing) == 0 {
            Grade::Best
        } else if lead_after.signum() < lead_before.signum() {
            Grade::Mistake
        } else {
            Grade::Slip
        })
    }

    /// Returns the indices of a side's sowings that have a grade, each with that grade.
    fn graded(&self, side: Side) -> impl DoubleEndedIterator<Item = (usize, Grade)> {
        let own = (0..self.sowings.len()).filter(move |&n| self.sowings[n].side == side);
        own.filter_map(|n| Some((n, self.grade(n)?)))
    }

    /// Returns the index of a side's best find: of its proved best sowings that were hard to find,
    /// the one that banked most.
    pub fn best_find(&self, side: Side) -> Option<usize> {
        let best = self.graded(side).filter(|&(_, grade)| grade == Grade::Best);
        best.map(|(n, _)| n)
            .filter(|&n| self.cost_is_proved(n) && lookahead::is_hard_to_find(&self.sowings[n]))
            .rev()
            .max_by_key(|&n| self.sowings[n].gain())
    }

    /// Returns the indices of a side's slips and mistakes.
    pub fn errors(&self, side: Side) -> impl DoubleEndedIterator<Item = usize> {
        self.graded(side)
            .filter(|&(_, grade)| grade != Grade::Best)
            .map(|(n, _)| n)
    }

    /// Returns the index of a side's costliest mistake, or else of its costliest slip. Of several, it
    /// is the first.
    pub fn biggest_mistake(&self, side: Side) -> Option<usize> {
        self.errors(side)
            .rev()
            .max_by_key(|&n| (self.grade(n), self.cost(n)))
    }

    /// Returns how many of a side's graded sowings were best, and how many there were.
    pub fn accuracy(&self, side: Side) -> (usize, usize) {
        let graded = self.graded(side).count();
        (graded - self.errors(side).count(), graded)
    }

    /// Returns the share of a side's graded sowings that were best, or `None` if it had none.
    pub fn accuracy_percent(&self, side: Side) -> Option<u8> {
        let (best, graded) = self.accuracy(side);
        (100 * best + graded / 2)
            .checked_div(graded)
            .map(|percent| percent as u8)
    }

    /// Returns the index of the game's last mistake, after which its result never changed. A game that
    /// was not played out has none, since its loser may have been winning.
    pub fn deciding_mistake(&self) -> Option<usize> {
        self.sowings.last()?.after.outcome()?;
        (0..self.sowings.len()).rfind(|&n| self.grade(n) == Some(Grade::Mistake))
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
