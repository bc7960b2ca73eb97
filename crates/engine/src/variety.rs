//! How Sage varies in a game that it is proved to be losing, so that a memorised line seldom wins.
//!
//! Chance alone is not enough, since a line that beats one good turn often beats its neighbours
//! too. So Sage treats it as a guessing game: its rival has memorised the answer to one of its
//! strongest turns, and it does not know which. It tries each answer against each turn, and mixes
//! the turns so that no answer does well.

use super::rng::SeededRng;
use super::solver::{Budget, OutOfBudget, Solver};
use crate::rules::{Pit, Position, Rules, Side, Sowing};

/// A turn is among the strongest if it gives up no more of the lead than this.
const MARGIN: i8 = 4;
/// How many of the rival's pits a memorised answer holds.
const ANSWER_LENGTH: usize = 12;
/// A win is worth this much to the rival, on top of its lead.
const WIN: i32 = 4;
/// The mix is made of this many turns, with repeats.
const ROUNDS: usize = 200;

type Turn = Vec<Sowing>;

/// Returns a varied turn, or `None` unless the side to move is losing.
pub fn turn(
    solver: &Solver,
    position: &Position,
    seed: u64,
    budget: &mut Budget,
) -> Result<Option<Turn>, OutOfBudget> {
    let Some(side) = position.turn() else {
        return Ok(None);
    };
    // Avalanche varies by its start, and has too many turns to list.
    if position.rules() == Rules::Avalanche || solver.can_force(position, side, 0, budget)? {
        return Ok(None);
    }
    let least = solver.value(position, side, budget)? - MARGIN;
    let turns = turns_forcing(solver, position, least, budget)?;

    let mut values = Vec::new();
    for expected in &turns {
        budget.check_time()?;
        let answer = answer_to(solver, end_of(expected), !side);
        let against = |turn: &Turn| value(solver, &answer, end_of(turn), !side);
        values.push(turns.iter().map(against).collect());
    }
    let chosen = SeededRng::for_position(seed, position).pick(&mix(&values));
    Ok(chosen.map(|index| turns[index].clone()))
}

fn end_of(turn: &[Sowing]) -> Position {
    turn[turn.len() - 1].after
}

/// Returns every whole turn, free turns included, after which the mover is sure of `lead`.
fn turns_forcing(
    solver: &Solver,
    position: &Position,
    lead: i8,
    budget: &mut Budget,
) -> Result<Vec<Turn>, OutOfBudget> {
    let mut turns = Vec::new();
    for sowing in position.sowings() {
        if !solver.can_force(&sowing.after, sowing.side, lead, budget)? {
            continue;
        }
        if !sowing.free_turn() {
            turns.push(vec![sowing]);
            continue;
        }
        for mut turn in turns_forcing(solver, &sowing.after, lead, budget)? {
            turn.insert(0, sowing);
            turns.push(turn);
        }
    }
    Ok(turns)
}

/// Returns what a strong player would sow, with no proof, or `None` if the game is over.
fn likely_sowing(solver: &Solver, position: &Position) -> Option<Sowing> {
    solver.book_sowing(position).or_else(|| {
        position
            .sowings()
            .max_by_key(|sowing| solver.order_score(sowing))
    })
}

/// Returns the rival's next pits, if both play well.
fn answer_to(solver: &Solver, mut position: Position, rival: Side) -> Vec<Pit> {
    let mut pits = Vec::new();
    while pits.len() < ANSWER_LENGTH
        && let Some(sowing) = likely_sowing(solver, &position)
    {
        if sowing.side == rival {
            pits.push(sowing.pit);
        }
        position = sowing.after;
    }
    pits
}

/// Returns how well the rival does by playing `answer` blindly, skipping empty pits. It is 0 unless
/// that wins.
fn value(solver: &Solver, answer: &[Pit], mut position: Position, rival: Side) -> i32 {
    let mut pits = answer.iter();
    while pits.len() > 0 {
        let sowing = if position.turn() == Some(rival) {
            pits.find_map(|&pit| position.sow(pit).ok())
        } else {
            likely_sowing(solver, &position)
        };
        let Some(sowing) = sowing else { break };
        position = sowing.after;
    }
    match solver.estimate(&position, rival) {
        ..=0 => 0,
        lead => WIN + i32::from(lead),
    }
}

/// Returns turn indices, in the proportions that do best against the best answer. `values` has a
/// row for each answer.
///
/// This is fictitious play: in each round, each side takes what would have done best against the
/// other's choices so far.
fn mix(values: &[Vec<i32>]) -> Vec<usize> {
    let indices = 0..values.len();
    let mut gained_by_answer = vec![0; values.len()];
    let mut conceded_by_turn = vec![0; values.len()];
    let mut turns = Vec::new();
    while turns.len() < ROUNDS
        && let Some(turn) = indices.clone().min_by_key(|&turn| conceded_by_turn[turn])
    {
        turns.push(turn);
        for answer in indices.clone() {
            gained_by_answer[answer] += values[answer][turn];
        }
        let answer = indices.clone().max_by_key(|&n| gained_by_answer[n]);
        for turn in indices.clone() {
            conceded_by_turn[turn] += values[answer.unwrap_or(0)][turn];
        }
    }
    turns
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_that_one_answer_beats_share_one_part_of_the_mix() {
        let turns = mix(&[vec![6, 6, 0], vec![6, 6, 0], vec![0, 0, 6]]);
        let third = turns.iter().filter(|&&turn| turn == 2).count();
        assert!((90..=110).contains(&third), "{third} of {ROUNDS}");
    }
}
