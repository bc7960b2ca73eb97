//! Checks a puzzle with a plain search that shares nothing with the solver.

use std::collections::HashMap;

use mancala_bot::rules::{Hole, Pit, Position, Side};
use mancala_bot::unstable::engine::puzzles::Puzzle;
use mancala_bot::unstable::game::learning::ExerciseState;
use mancala_bot::unstable::game::learning::puzzle::play;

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

/// Presses every pit at every step, as a player could.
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
    let mut pressed: Vec<Pit> = Vec::new();
    loop {
        let played = play(puzzle, &pressed).unwrap();
        let position = *played.record.position();
        if played.state == ExerciseState::Passed {
            assert!(
                search.shows_the_point(&position) && search.purple_wins(&position),
                "{puzzle}"
            );
            return;
        }
        // Navy has defended as long as it could, so no shorter way is left, and this one is enough.
        let left = puzzle.presses() - pressed.len();
        assert!(
            search.solves_within(&position, left) && !search.solves_within(&position, left - 1),
            "{puzzle}"
        );

        let mut accepted = Vec::new();
        for pit in position.legal_pits() {
            let stage = play(puzzle, &[&pressed[..], &[pit]].concat())
                .unwrap()
                .state;
            let wins = search.purple_wins(&position.sow(pit).unwrap().after);
            assert_eq!(
                stage != ExerciseState::Failed,
                wins,
                "{puzzle}: {pit} after {pressed:?}"
            );
            accepted.extend(wins.then_some((pit, stage)));
        }
        let all_solve = accepted
            .iter()
            .all(|&(_, stage)| stage == ExerciseState::Passed);
        assert!(
            accepted.len() == 1 || (all_solve && !pressed.is_empty()),
            "{puzzle}"
        );
        pressed.push(accepted[0].0);
    }
}
