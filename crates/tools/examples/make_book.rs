//! Solves the early four-stone positions and writes the engine's `assets/book.bin`.
//!
//! It takes an hour and 8 GB of memory, and saves after each
//! stage. Three-stone games need no book: they are solved live from the first move.

use std::collections::HashMap;
use std::time::Instant;

use mancala_engine::sage;
use mancala_engine::solver::{Budget, Solver, TableSizes};
use mancala_engine::unstable::{Kalah, PackedBoard};
use mancala_engine::{Pit, Position, Rules, Side, Stones};
use mancala_tools::repository_path;

/// Reviews need every position this near the start.
const EVERY_LINE_SOWINGS: usize = 7;
/// Sage needs deeper ones, but only those that its own replies lead to.
const SAGE_LINE_TURNS: usize = 5;
/// Boards with fewer stones in play are quick to solve live.
const SAGE_LINE_STONES: i32 = 39;

/// The end of a record: the mover's share of the stones in play, and a best pit from 0 in sowing order.
struct Entry {
    share: u8,
    best_pit: u8,
}

struct Maker {
    solver: Solver,
    entries: HashMap<PackedBoard<Kalah>, Entry>,
    started: Instant,
}

fn main() -> std::io::Result<()> {
    let solver = Solver::without_book(TableSizes {
        endgame_stones: 28,
        table_megabytes: 2048,
    });
    let mut maker = Maker {
        solver,
        entries: HashMap::new(),
        started: Instant::now(),
    };
    maker.solver.build_endgames(Rules::Kalah);
    let opening = Position::opening(Stones::Four);
    for sowings in 0..=EVERY_LINE_SOWINGS {
        maker.sage_lines(&opening, sowings.min(SAGE_LINE_TURNS));
        maker.every_line(&opening, sowings);
        maker.save(sowings)?;
    }
    Ok(())
}

impl Maker {
    fn every_line(&mut self, position: &Position, sowings: usize) {
        self.best_pit(position);
        for pit in position.legal_pits().filter(|_| sowings > 0) {
            self.every_line(&position.sow(pit).unwrap().after, sowings - 1);
        }
    }

    /// Solves every line with this many turns by Purple, each answered by Navy's best.
    fn sage_lines(&mut self, position: &Position, turns: usize) {
        let Some(side) = position.turn() else { return };
        if packed(position, side).stones() < SAGE_LINE_STONES
            || (side == Side::Purple && turns == 0)
        {
            return;
        }
        let best = self.best_pit(position);
        for pit in position
            .legal_pits()
            .filter(|&pit| side == Side::Purple || Some(pit) == best)
        {
            let sowing = position.sow(pit).unwrap();
            self.sage_lines(
                &sowing.after,
                turns - usize::from(side == Side::Purple && !sowing.free_turn()),
            );
        }
    }

    fn best_pit(&mut self, position: &Position) -> Option<Pit> {
        let side = position.turn()?;
        let (board, pits) = (packed(position, side), Pit::sowing_order(side));
        let entry = self.entries.entry(board).or_insert_with(|| {
            let budget = &mut Budget::unlimited();
            let lead = self.solver.value(position, side, budget).unwrap();
            let best = sage::sowing_with_value(&self.solver, position, side, lead, budget)
                .unwrap()
                .pit;
            let best_pit = pits.iter().position(|&pit| pit == best).unwrap() as u8;
            Entry {
                share: (position.in_play() as i8 + lead - position.lead(side)) as u8 / 2,
                best_pit,
            }
        });
        Some(pits[usize::from(entry.best_pit)])
    }

    fn save(&self, stage: usize) -> std::io::Result<()> {
        println!(
            "stage {stage}: {} positions after {:.0?}",
            self.entries.len(),
            self.started.elapsed()
        );
        let record = |(board, entry): (&PackedBoard<Kalah>, &Entry)| {
            [
                &board.key().to_be_bytes()[..],
                &[entry.share, entry.best_pit],
            ]
            .concat()
        };
        let mut records: Vec<Vec<u8>> = self.entries.iter().map(record).collect();
        records.sort_unstable();
        std::fs::write(
            repository_path("crates/engine/assets/book.bin"),
            records.concat(),
        )
    }
}

fn packed(position: &Position, mover: Side) -> PackedBoard<Kalah> {
    PackedBoard::from_rows(position.row(mover), position.row(!mover))
}
