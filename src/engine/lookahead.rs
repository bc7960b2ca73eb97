//! Looking a fixed number of sowings ahead and counting only the stores, much as a person does.

use super::packed::PackedBoard;
use crate::rules::{Pit, Position};

const INFINITE: i32 = 100;

/// Returns, for each legal pit, how many more stones the mover banks than the rival within `depth`
/// sowings.
pub fn scores(position: &Position, depth: u8) -> Vec<(Pit, i32)> {
    let Some(side) = position.turn() else {
        return Vec::new();
    };
    let board = PackedBoard::new(position, side);
    let score = |pit| {
        (
            Pit::sowing_order(side)[pit],
            after_sowing(board, pit, depth, -INFINITE, INFINITE),
        )
    };
    board.moves().map(score).collect()
}

fn after_sowing(board: PackedBoard, pit: usize, depth: u8, alpha: i32, beta: i32) -> i32 {
    let step = board.sow(pit);
    if step.over {
        2 * step.gain - board.stones()
    } else if step.again {
        step.gain + best(step.next, depth - 1, alpha - step.gain, beta - step.gain)
    } else {
        step.gain - best(step.next, depth - 1, step.gain - beta, step.gain - alpha)
    }
}

fn best(board: PackedBoard, depth: u8, alpha: i32, beta: i32) -> i32 {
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
