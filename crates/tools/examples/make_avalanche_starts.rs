//! Writes the engine's `assets/avalanche-starts.txt`.
//!
//! It takes every row of 24 stones whose first turn is quiet, in the order of how quiet the rival's
//! reply is too. It keeps those that are even between scripted players, and then those that the solver
//! proves close.

use mancala_engine::Strength;
use mancala_engine::solver::{Budget, Solver, TableSizes};
use mancala_engine::unstable::{Avalanche, PackedBoard};
use mancala_engine::{Hole, Outcome, Position, Rules, Side};
use mancala_tools::repository_path;

/// The most that a first turn may bank.
const QUIET_TURN: i32 = 12;
const WANTED: usize = 128;
const GAMES: u64 = 200;
/// The scripted player is the coach at these strengths, which look one to three sowings ahead.
const STRENGTHS: [u8; 3] = [3, 4, 5];
const MAJORITY: i32 = 25;
/// A start that takes longer than this to prove would keep Sage and reviews waiting.
const MAX_NODES: u64 = 12_000_000;

type Row = [u8; 6];

/// Returns every row of 24 stones with none of its pits empty.
fn rows() -> Vec<Row> {
    let mut rows = vec![[24, 0, 0, 0, 0, 0]];
    for pit in 1..6 {
        let split = |row: Row| {
            (1..row[0]).map(move |moved| {
                let mut row = row;
                (row[0], row[pit]) = (row[0] - moved, moved);
                row
            })
        };
        rows = rows.into_iter().flat_map(split).collect();
    }
    rows
}

/// Returns the most that the mover can bank in one turn. It stops looking once that passes `limit`.
fn richest_turn(board: PackedBoard<Avalanche>, limit: i32) -> i32 {
    let mut most = 0;
    for step in board.moves().map(|pit| board.sow(pit)) {
        let mut banked = step.gain;
        if step.again && !step.over && banked <= limit {
            banked += richest_turn(step.next, limit - step.gain);
        }
        most = most.max(banked);
        if most > limit {
            break;
        }
    }
    most
}

/// Returns the most that the rival can bank after each way to play this turn.
fn richest_replies(board: PackedBoard<Avalanche>) -> Vec<i32> {
    let steps = board
        .moves()
        .map(|pit| board.sow(pit))
        .filter(|step| !step.over);
    let replies = steps.flat_map(|step| {
        if step.again {
            richest_replies(step.next)
        } else {
            vec![richest_turn(step.next, MAJORITY).min(MAJORITY)]
        }
    });
    replies.collect()
}

/// Returns whether scripted equals share the games evenly, and seldom decide one in two turns.
fn is_even(start: Position) -> bool {
    let (mut half_points, mut routs) = (0, 0);
    for seed in 0..GAMES {
        let player = Strength::new(STRENGTHS[seed as usize % STRENGTHS.len()]).unwrap();
        let (mut position, mut turns, mut is_rout) = (start, 0, false);
        while let Some(sowing) = player.quick_choice(&position, seed) {
            position = sowing.after;
            is_rout |=
                turns < 4 && i32::from(position.stones(Hole::Store(sowing.side))) >= MAJORITY;
            turns += usize::from(!sowing.free_turn());
        }
        routs += u64::from(is_rout);
        half_points += match position.outcome() {
            Some(Outcome::Won(Side::Purple)) => 2,
            Some(Outcome::Tied) => 1,
            _ => 0,
        };
    }
    (35..=65).contains(&(50 * half_points / GAMES)) && 100 * routs / GAMES < 15
}

/// Returns Purple's lead with perfect play, if it is two at most and can be proved within the budget.
fn close_lead(solver: &Solver, start: &Position) -> Option<i8> {
    let budget = &mut Budget::nodes(MAX_NODES);
    let mut forces = |lead| solver.can_force(start, Side::Purple, lead, budget).ok();
    if forces(4)? || !forces(-2)? {
        return None;
    }
    for lead in [0, 2] {
        if !forces(lead)? {
            return Some(lead - 2);
        }
    }
    Some(2)
}

fn main() -> std::io::Result<()> {
    let board = |row: Row| PackedBoard::from_rows(row, row);
    let mut quiet = rows();
    quiet.retain(|&row| richest_turn(board(row), QUIET_TURN) <= QUIET_TURN);
    quiet.sort_by_cached_key(|&row| {
        let replies = richest_replies(board(row));
        100 * replies.iter().sum::<i32>() / replies.len() as i32
    });
    println!("{} rows have a quiet first turn", quiet.len());

    let solver = Solver::without_book(TableSizes::STANDARD);
    let mut lines = Vec::new();
    for (tried, row) in quiet.into_iter().enumerate() {
        let holes = std::array::from_fn(|hole| row.get(hole % 7).copied().unwrap_or(0));
        let start = Position::new(holes, Side::Purple)
            .unwrap()
            .with_rules(Rules::Avalanche);
        if is_even(start)
            && let Some(lead) = close_lead(&solver, &start)
        {
            lines.push(format!("{start}: {lead}\n"));
            println!("{} kept of {}", lines.len(), tried + 1);
        }
        if lines.len() == WANTED {
            break;
        }
    }
    std::fs::write(
        repository_path("crates/engine/assets/avalanche-starts.txt"),
        lines.concat(),
    )
}
