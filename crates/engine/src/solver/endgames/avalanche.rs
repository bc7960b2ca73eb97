//! Fills one of Avalanche's layers from the smaller ones.

use super::index::{layer_size, rank, rows_of};
use crate::packed::{Avalanche, PackedBoard};
use crate::solver::hardware;

const UNKNOWN: u8 = u8::MAX;

pub fn layer(stones: usize, smaller: &[&[u8]]) -> Box<[u8]> {
    let mut shares = hardware::large_table(layer_size(stones), || UNKNOWN);
    for in_own_row in 0..=stones {
        let rivals = rows_of((stones - in_own_row) as u8);
        for own in rows_of(in_own_row as u8) {
            for &rival in &rivals {
                let board = PackedBoard::from_rows(own, rival);
                if in_own_row == 0 || in_own_row == stones {
                    // The game is over, and each side keeps its own row.
                    shares[rank(board)] = in_own_row as u8;
                } else {
                    share(board, &mut shares, smaller);
                }
            }
        }
    }
    shares
}

/// Returns a board's share, and records it.
///
/// A sowing that banks nothing leads to another board of this layer. Its stones have only moved
/// towards their own store, so the recursion ends.
fn share(board: PackedBoard<Avalanche>, shares: &mut [u8], smaller: &[&[u8]]) -> u8 {
    let index = rank(board);
    if shares[index] == UNKNOWN {
        let (stones, mut best) = (board.stones(), 0);
        for step in board.moves().map(|pit| board.sow(pit)) {
            best = best.max(match step.gain {
                _ if step.over => step.gain,
                0 => step.share(stones, share(step.next, shares, smaller).into(), 1),
                gain => step.share(
                    stones,
                    smaller[(stones - gain) as usize][rank(step.next)].into(),
                    1,
                ),
            });
        }
        shares[index] = best as u8;
    }
    shares[index]
}
