//! Looking a fixed number of sowings ahead and counting only the stores, much as a person does.

use super::packed::{AnyBoard, PackedBoard, RuleSet};
use crate::rules::{Pit, Position, Side, Sowing};

const INFINITE: i32 = 100;

/// Returns, for each legal pit, how many more stones the mover banks than the rival within `depth`
/// sowings, or one if that is 0.
pub fn scores(position: &Position, depth: u8) -> Vec<(Pit, i32)> {
    let Some(side) = position.turn() else {
        return Vec::new();
    };
    match AnyBoard::new(position, side) {
        AnyBoard::Kalah(board) => scores_of(board, side, depth),
        AnyBoard::Avalanche(board) => scores_of(board, side, depth),
    }
}

fn scores_of<R: RuleSet>(board: PackedBoard<R>, side: Side, depth: u8) -> Vec<(Pit, i32)> {
    let pits = Pit::sowing_order(side);
    let score = |pit| after_sowing(board, pit, depth.max(1), -INFINITE, INFINITE);
    board.moves().map(|pit| (pits[pit], score(pit))).collect()
}

fn after_sowing<R: RuleSet>(
    board: PackedBoard<R>,
    pit: usize,
    depth: u8,
    alpha: i32,
    beta: i32,
) -> i32 {
    let step = board.sow(pit);
    if step.over {
        2 * step.gain - board.stones()
    } else if step.again {
        step.gain + best(step.next, depth - 1, alpha - step.gain, beta - step.gain)
    } else {
        step.gain - best(step.next, depth - 1, step.gain - beta, step.gain - alpha)
    }
}

fn best<R: RuleSet>(board: PackedBoard<R>, depth: u8, alpha: i32, beta: i32) -> i32 {
    if depth == 0 {
        return 0;
    }
    let mut best = -INFINITE;
    for pit in board.moves() {
        best = best.max(after_sowing(board, pit, depth, alpha.max(best), beta));
        if best >= beta {
            break;
        }
    }
    best
}

/// Returns the turn that banks most for the side to move.
pub fn greediest_turn(position: &Position) -> Vec<Sowing> {
    let final_lead = |turn: &[Sowing]| turn.last().map(|last| last.after.lead(last.side));
    position
        .sowings()
        .flat_map(turns_from)
        .max_by_key(|turn| (final_lead(turn), std::cmp::Reverse(turn.len())))
        .unwrap_or_default()
}

/// Returns every whole turn that begins with this sowing. In Avalanche there can be tens of thousands.
pub fn turns_from(first: Sowing) -> Vec<Vec<Sowing>> {
    if !first.free_turn() {
        return vec![vec![first]];
    }
    let mut turns: Vec<Vec<Sowing>> = first.after.sowings().flat_map(turns_from).collect();
    for turn in &mut turns {
        turn.insert(0, first);
    }
    turns
}

/// Returns whether a pit looks worse than another to someone who sees two sowings ahead.
pub(crate) fn is_hard_to_find(sowing: &Sowing) -> bool {
    let scores = scores(&sowing.before, 2);
    let top = scores.iter().map(|&(_, score)| score).max();
    scores
        .iter()
        .any(|&(pit, score)| pit == sowing.pit && Some(score) < top)
}
