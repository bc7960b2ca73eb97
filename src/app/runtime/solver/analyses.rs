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
use crate::rules::{Pit, Position};

const SLICE: Duration = Duration::from_millis(150);
/// After this long, what is not proved is left as an estimate.
const TIME_LIMIT: Duration = Duration::from_secs(9);
/// A position that was left unproved is tried again if it is opened this much later.
const RETRY_AFTER: Duration = Duration::from_secs(20);
const MAX_POSITIONS: usize = 4096;

#[derive(Default)]
pub struct Analyses(Mutex<HashMap<Position, Entry>>);

#[derive(Clone)]
struct Entry {
    analysis: Analysis,
    asked_at: Instant,
    is_complete: bool,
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
            asked_at,
            is_complete,
        } = match known {
            Some(entry) if entry.is_complete || entry.asked_at.elapsed() < RETRY_AFTER => entry,
            Some(entry) => self.begin(position, entry.analysis),
            None => self.begin(position, Analysis::estimate(solver, &position)),
        };
        let is_guarded = |pits: &[Pit]| {
            let sowings = position.sow_all(pits.iter().copied());
            sowings
                .iter()
                .any(|sowing| page.guarded.contains(&sowing.after))
        };
        if is_guarded(&analysis.line) {
            analysis.line.clear();
        }
        analysis
            .comparison
            .take_if(|lines| is_guarded(&lines.better.pits) || is_guarded(&lines.worse.pits));
        page.is_working = !is_complete && asked_at.elapsed() < TIME_LIMIT;
        page.values = Ok(analysis);
    }

    fn begin(&self, position: Position, analysis: Analysis) -> Entry {
        let entry = Entry {
            analysis,
            asked_at: Instant::now(),
            is_complete: false,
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
        let Some(mut entry) = known.filter(|entry| entry.asked_at.elapsed() < TIME_LIMIT) else {
            return;
        };
        let mut budget = Budget::until(Instant::now() + SLICE);
        entry.is_complete =
            entry.is_complete || entry.analysis.deepen(solver, position, &mut budget).is_ok();
        self.0.lock().insert(*position, entry);
    }
}
