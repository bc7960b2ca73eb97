//! Checks a puzzle with a plain search that shares nothing with the solver.

use std::collections::HashMap;

use mancala_engine::puzzles::{Puzzle, has_won};
use mancala_engine::{Hole, Position, Side};

use super::plain_solver::PlainSolver;

fn store(position: &Position, side: Side) -> u8 {
    position.stones(Hole::Store(side))
}

struct Search<'a> {
    plain: &'a mut PlainSolver,
    /// In a mid-game puzzle, Purple's lead in the stores that solves it.
    solving_lead: Option<i8>,
    solves: HashMap<(Position, usize), bool>,
}

/// Returns the positions after each sowing. Those that bank most come first, for speed.
fn successors(position: &Position) -> Vec<Position> {
    let side = position.turn().unwrap();
    let mut next: Vec<Position> = position
        .legal_pits()
        .map(|pit| position.sow(pit).unwrap().after)
        .collect();
    next.sort_by_key(|after| std::cmp::Reverse((store(after, side), after.turn() == Some(side))));
    next
}

impl Search<'_> {
    fn purple_wins(&mut self, position: &Position) -> bool {
        self.plain.can_force(position, Side::Purple, 1)
    }

    fn shows_the_point(&self, position: &Position) -> bool {
        let lead = store(position, Side::Purple) as i8 - store(position, Side::Navy) as i8;
        store(position, Side::Purple) > 24
            || self.solving_lead.is_some_and(|solving| lead >= solving)
    }

    fn solves_within(&mut self, position: &Position, presses: usize) -> bool {
        if !self.purple_wins(position) {
            return false;
        }
        if self.shows_the_point(position) {
            return true;
        }
        if let Some(&known) = self.solves.get(&(*position, presses)) {
            return known;
        }
        let next = successors(position);
        let solves = if position.turn() == Some(Side::Purple) {
            presses > 0
                && next
                    .iter()
                    .any(|after| self.solves_within(after, presses - 1))
        } else {
            next.iter().all(|after| self.solves_within(after, presses))
        };
        self.solves.insert((*position, presses), solves);
        solves
    }
}

/// Tries every pit at every step. Only the solution's may win, or one that reaches the winning store.
pub fn check(plain: &mut PlainSolver, puzzle: &Puzzle) {
    let lead = store(&puzzle.start, Side::Purple) as i8 - store(&puzzle.start, Side::Navy) as i8;
    let mut search = Search {
        plain,
        solving_lead: puzzle.is_mid_game.then_some(lead + 5),
        solves: HashMap::new(),
    };
    assert!(
        !puzzle.is_mid_game
            || store(&puzzle.start, Side::Purple) + store(&puzzle.start, Side::Navy) <= 24,
        "{puzzle}"
    );
    assert_eq!(puzzle.start.holes().iter().sum::<u8>(), 48, "{puzzle}");
    assert!(
        puzzle.start.legal_pits().count() >= 3 && puzzle.presses() <= 6,
        "{puzzle}"
    );
    let solution = puzzle.solution();
    assert_eq!(solution.len(), puzzle.line.len(), "{puzzle}");
    let steps = solution.iter().filter(|step| step.side == Side::Purple);
    for (pressed, step) in steps.enumerate() {
        // Navy has defended as long as it could, so no shorter way is left, and this one is enough.
        let left = puzzle.presses() - pressed;
        assert!(
            search.solves_within(&step.before, left)
                && !search.solves_within(&step.before, left - 1),
            "{puzzle}"
        );
        let mut winners = 0;
        for sowing in step.before.sowings() {
            let wins = search.purple_wins(&sowing.after);
            assert_eq!(
                sowing == *step || has_won(&sowing.after),
                wins,
                "{puzzle}: {} after {pressed} presses",
                sowing.pit
            );
            winners += usize::from(wins);
        }
        assert!(winners == 1 || (left == 1 && pressed > 0), "{puzzle}");
    }
    let end = solution[solution.len() - 1].after;
    assert!(
        search.shows_the_point(&end) && search.purple_wins(&end),
        "{puzzle}"
    );
}
