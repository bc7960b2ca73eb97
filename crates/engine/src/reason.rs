//! Why one pit is better than another, in terms that a beginner can check by counting.
//!
//! Both pits are followed, with best play, through the mover's turn and the rival's reply. What is
//! banked in those two turns is the reason if it accounts for most of the difference in the final
//! score. Otherwise both lines are played to the end, and the reason is the way of banking stones
//! in which they differ most. That is hard to see from the board, so it comes with a clue that can be seen.

use super::evaluator::{Evaluator, has_turns};
use super::solver::Budget;
use crate::rules::{Capture, Hole, Pit, Position, Rules, Side, Sowing, SowingEvent, Sweep};

/// The mover's turn and the rival's reply.
const TURNS: usize = 2;

/// One pit and the best play after it: for two turns, or to the end if the reason lies later.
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
    /// Over the rest of the game, `side` banks `better` stones from `source` after the better pit,
    /// and `worse` after the other.
    Later {
        side: Side,
        source: Source,
        better: u8,
        worse: u8,
    },
}

/// What to look for, when the reason lies later in the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The better pit captures, or the worse one allows a capture or a free turn. It is too small to
    /// be the whole reason.
    Soon(Reason),
    /// Only the better pit earns a free turn.
    FreeTurn,
    /// With best play after the pit `first`, `side` makes this capture in one of its later turns.
    LaterCapture {
        first: Pit,
        side: Side,
        capture: Capture,
    },
    /// The worse pit sows this many more stones into the rival's row.
    Gives(u8),
}

/// A way for stones to reach a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Captures,
    Sowing,
    Sweep,
}

impl Source {
    /// Returns how many stones `side` banks this way in a line.
    fn total(self, line: &[Sowing], side: Side) -> u8 {
        let own = line.iter().filter(|sowing| sowing.side == side);
        match self {
            Source::Captures => own
                .filter_map(|sowing| sowing.capture)
                .map(Capture::stones)
                .sum(),
            Source::Sweep => {
                let sweep = line.last().and_then(|last| last.sweep);
                sweep
                    .filter(|sweep| sweep.side == side)
                    .map_or(0, Sweep::stones)
            }
            Source::Sowing => {
                banked(line, side)
                    - Source::Captures.total(line, side)
                    - Source::Sweep.total(line, side)
            }
        }
    }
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
    fn prove(
        evaluator: Evaluator,
        first: Sowing,
        turns: usize,
        budget: &mut Budget,
    ) -> Option<Variation> {
        let lead = evaluator.value(&first.after, first.side, budget).ok()?;
        let line = evaluator.line(first, turns, budget);
        let pits = pits_of(&line);
        has_turns(&line, turns).then_some(Variation { pits, lead })
    }

    fn sowings(&self, position: &Position) -> Vec<Sowing> {
        position.sow_all(self.pits.iter().copied())
    }

    /// Returns the mover's turn and the rival's reply.
    pub fn first_turns(&self, position: &Position) -> Vec<Sowing> {
        let sowings = self.sowings(position);
        let turns = sowings.chunk_by(|one, next| one.side == next.side);
        turns.take(TURNS).flatten().copied().collect()
    }
}

impl Comparison {
    /// Compares two sowings from one position, as far as it takes to find a reason. Returns `None`
    /// if that cannot be proved in time.
    pub fn prove(
        evaluator: Evaluator,
        better: Sowing,
        worse: Sowing,
        budget: &mut Budget,
    ) -> Option<Comparison> {
        let short = Comparison::of_first_turns(evaluator, better, worse, budget)?;
        if short.cost() <= 0 || short.reason(&better.before).is_some() {
            return Some(short);
        }
        Some(Comparison {
            better: Variation::prove(evaluator, better, usize::MAX, budget)?,
            worse: Variation::prove(evaluator, worse, usize::MAX, budget)?,
        })
    }

    pub(crate) fn of_first_turns(
        evaluator: Evaluator,
        better: Sowing,
        worse: Sowing,
        budget: &mut Budget,
    ) -> Option<Comparison> {
        Some(Comparison {
            better: Variation::prove(evaluator, better, TURNS, budget)?,
            worse: Variation::prove(evaluator, worse, TURNS, budget)?,
        })
    }

    /// Returns how many stones fewer the mover ends with after the worse pit.
    pub fn cost(&self) -> i8 {
        // A stone that changes hands moves the lead by two.
        (self.better.lead - self.worse.lead) / 2
    }

    /// Returns why the better pit is better, or `None` if it is not, or the lines are too short to say.
    pub fn reason(&self, position: &Position) -> Option<Reason> {
        let mover = position.turn().filter(|_| self.cost() > 0)?;
        self.reason_in_first_turns(position, mover)
            .or_else(|| self.later_reason(position, mover))
    }

    fn reason_in_first_turns(&self, position: &Position, mover: Side) -> Option<Reason> {
        let (better, worse) = (
            self.better.first_turns(position),
            self.worse.first_turns(position),
        );
        let earned = banked(&better, mover) as i8 - banked(&worse, mover) as i8;
        let allowed = banked(&worse, !mover) as i8 - banked(&better, !mover) as i8;
        let is_most = |stones: i8| 2 * i16::from(stones) > self.cost().into();
        let (line, side) = if earned >= allowed {
            (&better, mover)
        } else {
            (&worse, !mover)
        };
        // Most sowings bank one stone in passing, so that teaches nothing.
        let is_reason =
            is_most(earned + allowed) && is_most(earned.max(allowed)) && banked(line, side) > 1;
        is_reason.then(|| how_it_banks(line, side))
    }

    /// Returns the plainest difference between the two pits, if their reason is a later one.
    pub fn clue(&self, position: &Position) -> Option<Clue> {
        let Reason::Later { side, source, .. } = self.reason(position)? else {
            return None;
        };
        let mover = position.turn()?;
        let (better, worse) = (
            self.better.first_turns(position),
            self.worse.first_turns(position),
        );
        let captured = |line, side| Source::Captures.total(line, side);
        let replies = |line: &[Sowing]| line.iter().filter(|sowing| sowing.side != mover).count();
        let given = |sowing: &Sowing| {
            let is_given = |event: &SowingEvent| matches!(event, SowingEvent::Drop(Hole::Pit(owner, _)) if *owner != mover);
            sowing.events().into_iter().filter(is_given).count() as u8
        };
        if captured(&better, mover) > captured(&worse, mover) {
            Some(Clue::Soon(how_it_banks(&better, mover)))
        } else if captured(&worse, !mover) > captured(&better, !mover) {
            Some(Clue::Soon(how_it_banks(&worse, !mover)))
        } else if better[0].free_turn() && !worse[0].free_turn() {
            Some(Clue::FreeTurn)
        } else if source == Source::Captures {
            let line = if side == mover {
                &self.better
            } else {
                &self.worse
            };
            let own = line
                .sowings(position)
                .into_iter()
                .filter(|sowing| sowing.side == side);
            let capture = own
                .filter_map(|sowing| sowing.capture)
                .max_by_key(|capture| capture.stones())?;
            Some(Clue::LaterCapture {
                first: line.pits[0],
                side,
                capture,
            })
        } else if replies(&worse) > replies(&better).max(1) {
            Some(Clue::Soon(how_it_banks(&worse, !mover)))
        } else {
            // An Avalanche sowing lifts again what it has dropped.
            let more = given(&worse[0]).saturating_sub(given(&better[0]));
            (more > 0 && position.rules() == Rules::Kalah).then_some(Clue::Gives(more))
        }
    }

    fn later_reason(&self, position: &Position, mover: Side) -> Option<Reason> {
        let (better, worse) = (self.better.sowings(position), self.worse.sowings(position));
        if better.last()?.after.turn().is_some() || worse.last()?.after.turn().is_some() {
            return None;
        }
        // Of equal differences the last is kept, and a capture is the easiest to learn from.
        let sources = [Source::Sowing, Source::Sweep, Source::Captures];
        let (side, source) = sources
            .into_iter()
            .flat_map(|source| [(!mover, source), (mover, source)])
            .max_by_key(|&(side, source)| {
                let gain = source.total(&better, side) as i8 - source.total(&worse, side) as i8;
                if side == mover { gain } else { -gain }
            })?;
        Some(Reason::Later {
            side,
            source,
            better: source.total(&better, side),
            worse: source.total(&worse, side),
        })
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
