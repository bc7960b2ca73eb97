//! What the solver has found for analysis boards, kept in memory only.
//!
//! A position is searched in short slices, and its page asks for each next one. So members take
//! turns, values arrive as they are proved, and work stops as soon as its member moves on.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::app::api::AnalysisPage;
use crate::engine::advice::Analysis;
use crate::engine::solver::{Budget, Solver};
use crate::rules::Position;

const SLICE: Duration = Duration::from_millis(150);
/// After this long, what is not proved is left as an estimate.
const TIME_LIMIT: Duration = Duration::from_secs(8);
/// A search with no slice for this long has lost its viewer, so the next viewer gets the whole time again.
const ABANDONED_AFTER: Duration = Duration::from_secs(2);
/// A position that was left unproved is tried again if it is opened this much later.
const RETRY_AFTER: Duration = Duration::from_secs(20);
const MAX_POSITIONS: usize = 4096;

#[derive(Default)]
pub struct Analyses(Mutex<HashMap<Position, Entry>>);

#[derive(Clone)]
struct Entry {
    analysis: Analysis,
    asked_at: Instant,
    searched_at: Instant,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Searching,
    OutOfTime,
    Complete,
}

impl Entry {
    fn is_stale(&self) -> bool {
        match self.state {
            State::Searching => self.searched_at.elapsed() > ABANDONED_AFTER,
            State::OutOfTime => self.asked_at.elapsed() > RETRY_AFTER,
            State::Complete => false,
        }
    }
}

impl Analyses {
    /// Gives a page the values that are known, unless they are withheld.
    pub fn fill(&self, solver: &Solver, page: &mut AnalysisPage) {
        let position = *page.record.position();
        if page.values.is_err() || position.turn().is_none() {
            return;
        }
        let known = self.0.lock().get(&position).cloned();
        let Entry {
            mut analysis,
            state,
            ..
        } = match known {
            Some(entry) if entry.is_stale() => self.begin(position, entry.analysis),
            Some(entry) => entry,
            None => self.begin(position, Analysis::estimate(solver, &position)),
        };
        analysis.hide_lines(&position, |position| page.guarded.contains(position));
        page.is_working = state == State::Searching;
        page.values = Ok(analysis);
    }

    fn begin(&self, position: Position, analysis: Analysis) -> Entry {
        let entry = Entry {
            analysis,
            asked_at: Instant::now(),
            searched_at: Instant::now(),
            state: State::Searching,
        };
        let mut entries = self.0.lock();
        if entries.len() >= MAX_POSITIONS {
            entries.clear();
        }
        entries.insert(position, entry.clone());
        entry
    }

    /// Searches a position for one slice of time.
    pub fn deepen(&self, solver: &Solver, position: &Position) {
        let known = self.0.lock().get(position).cloned();
        let Some(mut entry) = known.filter(|entry| entry.state == State::Searching) else {
            return;
        };
        let mut budget = Budget::until(Instant::now() + SLICE);
        if entry.analysis.deepen(solver, position, &mut budget).is_ok() {
            entry.state = State::Complete;
        } else if entry.asked_at.elapsed() >= TIME_LIMIT {
            entry.state = State::OutOfTime;
        }
        entry.searched_at = Instant::now();
        self.0.lock().insert(*position, entry);
    }
}
