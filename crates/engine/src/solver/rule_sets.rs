//! What differs between the solver's two games. They share the search and the transposition table.

use super::book::Entry;
use super::network::{Network, STONE};
use super::{Endgames, Solver, endgames};
use crate::packed::{Avalanche, Kalah, PackedBoard, RuleSet};

pub(super) trait Solvable: RuleSet {
    /// How many endgame boards can be built in the time that one node takes to search.
    const BOARDS_BUILT_PER_NODE: u64;

    /// A node expected to fall this far short will have all its sowings tried, so ordering them is
    /// wasted. It is in parts of a [`STONE`].
    const HOPELESS: i32;

    fn endgames(solver: &Solver) -> &Endgames<Self>;

    /// Returns the share of every board with this many stones.
    fn endgame_layer(stones: usize, smaller: &[&[u8]]) -> Box<[u8]>;

    fn book_entry(solver: &Solver, board: PackedBoard<Self>) -> Option<Entry>;

    /// Returns the mover's likely share, in parts of a [`STONE`]. No proof rests on it.
    fn guess(network: Network, board: PackedBoard<Self>) -> i32;
}

impl Solvable for Kalah {
    const BOARDS_BUILT_PER_NODE: u64 = 40;
    const HOPELESS: i32 = 2 * STONE;

    fn endgames(solver: &Solver) -> &Endgames<Kalah> {
        &solver.kalah
    }

    fn endgame_layer(stones: usize, smaller: &[&[u8]]) -> Box<[u8]> {
        endgames::kalah::layer(stones, smaller)
    }

    fn book_entry(solver: &Solver, board: PackedBoard<Kalah>) -> Option<Entry> {
        solver.book?.entry(board)
    }

    #[inline(always)]
    fn guess(network: Network, board: PackedBoard<Kalah>) -> i32 {
        network.guess(board)
    }
}

impl Solvable for Avalanche {
    const BOARDS_BUILT_PER_NODE: u64 = 2;
    /// The guess is often wrong by several stones, so nearly every node is ordered.
    const HOPELESS: i32 = 20 * STONE;

    fn endgames(solver: &Solver) -> &Endgames<Avalanche> {
        &solver.avalanche
    }

    fn endgame_layer(stones: usize, smaller: &[&[u8]]) -> Box<[u8]> {
        endgames::avalanche::layer(stones, smaller)
    }

    fn book_entry(_: &Solver, _: PackedBoard<Avalanche>) -> Option<Entry> {
        None
    }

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
