//! Finding out whether a position is a puzzle.

use std::collections::HashMap;

use mancala_engine::puzzles::{Puzzle, has_won};
use mancala_engine::solver::{Budget, Solver};
use mancala_engine::{Position, Side, Sowing, lookahead};

/// The fewest stones in play in a mid-game puzzle.
const MID_GAME_STONES: u8 = 24;
/// A mid-game puzzle is solved once Purple has banked this many more than Navy since its start.
const MID_GAME_GAIN: i8 = 5;
const MAX_PRESSES: usize = 6;
const MIN_CHOICES: usize = 3;
/// The deepest search that is tried for a difficulty. A puzzle that it gets wrong counts as one
/// deeper.
const MAX_DEPTH: u8 = 12;

/// Returns the puzzle of this kind that the position makes for whoever is to move, if it makes one.
pub fn puzzle_in(solver: &Solver, position: &Position, is_mid_game: bool) -> Option<Puzzle> {
    let start = if position.turn()? == Side::Purple {
        *position
    } else {
        position.turned()
    };
    if has_won(&start)
        || start.legal_pits().count() < MIN_CHOICES
        || (is_mid_game && start.in_play() < MID_GAME_STONES)
    {
        return None;
    }
    let mut miner = Miner {
        solver,
        solving_lead: is_mid_game.then(|| start.lead(Side::Purple) + MID_GAME_GAIN),
        can_solve: HashMap::new(),
    };
    if miner.winners(&start).len() != 1 {
        return None;
    }
    let solution = miner.only_line(start)?;
    Some(Puzzle {
        start,
        line: solution.iter().map(|sowing| sowing.pit).collect(),
        difficulty: difficulty(&solution),
        is_mid_game,
    })
}

struct Miner<'a> {
    solver: &'a Solver,
    /// The lead in the stores that solves a mid-game puzzle.
    solving_lead: Option<i8>,
    can_solve: HashMap<(Position, usize), bool>,
}

impl Miner<'_> {
    /// Returns whether the point can be seen in a position, which must be a winning one.
    fn is_solved(&self, position: &Position) -> bool {
        has_won(position)
            || self
                .solving_lead
                .is_some_and(|lead| position.lead(Side::Purple) >= lead)
    }

    fn winners(&self, position: &Position) -> Vec<Sowing> {
        let wins = |sowing: &Sowing| {
            self.solver
                .can_force(&sowing.after, Side::Purple, 1, &mut Budget::unlimited())
                == Ok(true)
        };
        position.sowings().filter(wins).collect()
    }

    /// Returns the solution, or `None` if it takes too many presses or has several winning pits
    /// before its last.
    fn only_line(&mut self, mut position: Position) -> Option<Vec<Sowing>> {
        let mut line = Vec::new();
        for presses_left in (0..MAX_PRESSES).rev() {
            let winners = self.winners(&position);
            if winners.len() > 1 && !winners.iter().all(|sowing| has_won(&sowing.after)) {
                return None;
            }
            line.push(winners[0]);
            position = winners[0].after;
            if !self.is_solved(&position) && position.turn() == Some(Side::Navy) {
                line.extend(self.longest_defence(&position, presses_left)?);
                position = line[line.len() - 1].after;
            }
            if self.is_solved(&position) {
                return Some(line);
            }
        }
        None
    }

    /// Returns Navy's longest defence, or `None` if it outlasts `presses`. Of equally long ones, it
    /// picks the one that banks most.
    fn longest_defence(&mut self, position: &Position, presses: usize) -> Option<Vec<Sowing>> {
        let mut defences = Vec::new();
        for turn in position.sowings().flat_map(lookahead::turns_from) {
            let after = turn[turn.len() - 1].after;
            let needed = (0..=presses).find(|&needed| self.can_solve(&after, needed))?;
            defences.push((needed, after.store(Side::Navy), turn));
        }
        defences
            .into_iter()
            .max_by_key(|(needed, banked, _)| (*needed, *banked))
            .map(|(_, _, turn)| turn)
    }

    /// Returns whether Purple can force a solved position within this many presses.
    fn can_solve(&mut self, position: &Position, presses: usize) -> bool {
        if self.is_solved(position) {
            return true;
        }
        if let Some(&known) = self.can_solve.get(&(*position, presses)) {
            return known;
        }
        let can = match position.turn() {
            Some(Side::Navy) => position
                .sowings()
                .all(|sowing| self.can_solve(&sowing.after, presses)),
            Some(Side::Purple) if presses > 0 => self
                .winners(position)
                .iter()
                .any(|sowing| self.can_solve(&sowing.after, presses - 1)),
            Some(Side::Purple) | None => false,
        };
        self.can_solve.insert((*position, presses), can);
        can
    }
}

/// Rates a puzzle: mostly by the search depth that its hardest step needs, and a little by its
/// length.
fn difficulty(solution: &[Sowing]) -> u16 {
    let steps: Vec<&Sowing> = solution
        .iter()
        .filter(|sowing| sowing.side == Side::Purple)
        .collect();
    let deepest = steps
        .iter()
        .map(|step| depth_needed(step))
        .max()
        .unwrap_or(1);
    600 + 110 * u16::from(deepest) + 50 * steps.len() as u16
}

/// Returns the depth from which on a search of the stores prefers a right pit to every wrong one.
fn depth_needed(right: &Sowing) -> u8 {
    let is_right = |pit| {
        pit == right.pit
            || right
                .before
                .sow(pit)
                .is_ok_and(|sowing| has_won(&sowing.after))
    };
    let is_misled = |depth| {
        let scores = lookahead::scores(&right.before, depth);
        let top = scores.iter().map(|&(_, score)| score).max();
        scores
            .iter()
            .any(|&(pit, score)| Some(score) == top && !is_right(pit))
    };
    (1..=MAX_DEPTH)
        .rev()
        .find(|&depth| is_misled(depth))
        .unwrap_or(0)
        + 1
}
