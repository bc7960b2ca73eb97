//! How each game's sowings are ordered. The games share the rest of the search.

use super::network::{Network, STONE};
use crate::packed::{Avalanche, Kalah, PackedBoard, RuleSet};

pub trait Solvable: RuleSet {
    /// A node expected to fall this far short will have all its sowings tried, so ordering them is
    /// wasted. It is in parts of a [`STONE`].
    const HOPELESS: i32;

    /// Returns the mover's likely share, in parts of a [`STONE`]. No proof rests on it.
    fn guess(network: Network, board: PackedBoard<Self>) -> i32;
}

impl Solvable for Kalah {
    const HOPELESS: i32 = 2 * STONE;

    #[inline(always)]
    fn guess(network: Network, board: PackedBoard<Kalah>) -> i32 {
        network.guess(board)
    }
}

impl Solvable for Avalanche {
    /// The guess is often wrong by several stones, so nearly every node is ordered.
    const HOPELESS: i32 = 20 * STONE;

    /// One more stone in a pit changes a whole relay, so the counts say little. The guess is what
    /// the mover can bank this turn, and half of the rest.
    #[inline(always)]
    fn guess(_: Network, board: PackedBoard<Avalanche>) -> i32 {
        // With few stones, looking ahead costs more than the search that it saves.
        const FEW_STONES: i32 = 20;
        let stones = board.stones();
        let turn = if stones < FEW_STONES {
            USUAL_TURN
        } else {
            likely_turn(board, 5)
        };
        (stones + turn.min(stones)) * STONE / 2
    }
}

/// What an Avalanche turn banks, roughly, when nothing is known of it.
const USUAL_TURN: i32 = 3;

/// Returns the most that a turn banks, following it for this many sowings and guessing the rest.
fn likely_turn(board: PackedBoard<Avalanche>, sowings: u8) -> i32 {
    if sowings == 0 {
        return USUAL_TURN;
    }
    let mut most = 0;
    for step in board.moves().map(|pit| board.sow(pit)) {
        let rest = if step.again && !step.over {
            likely_turn(step.next, sowings - 1)
        } else {
            0
        };
        most = most.max(step.gain + rest);
    }
    most
}
