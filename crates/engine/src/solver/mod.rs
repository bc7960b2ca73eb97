//! Exact values of positions.
//!
//! Everything here works on the mover's *share* of the stones still in play, which does not depend
//! on the stores. [`Solver::value`] and its kin turn shares into final leads.

mod book;
mod endgames;
mod hardware;
pub(crate) mod network;
mod rule_sets;
mod search;
mod table;

use std::marker::PhantomData;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use self::book::Book;
use self::endgames::EndgameTable;
use self::network::{Network, STONE};
use self::rule_sets::Solvable;
use self::search::Search;
use self::table::TranspositionTable;
use super::packed::{AnyBoard, Avalanche, Kalah, PackedBoard};
use crate::rules::{Pit, Position, Rules, Side, Sowing};

/// The search gave up before it had a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

/// How long a search may go on.
#[derive(Clone, Debug)]
pub struct Budget {
    spent: u64,
    max_nodes: u64,
    deadline: Option<Instant>,
}

impl Budget {
    pub fn unlimited() -> Budget {
        Budget::nodes(u64::MAX)
    }

    pub fn nodes(max_nodes: u64) -> Budget {
        Budget {
            spent: 0,
            max_nodes,
            deadline: None,
        }
    }

    pub fn until(deadline: Instant) -> Budget {
        Budget {
            deadline: Some(deadline),
            ..Budget::unlimited()
        }
    }

    pub fn with_deadline(self, deadline: Option<Instant>) -> Budget {
        Budget { deadline, ..self }
    }

    /// Returns a new budget of this many nodes, with the same deadline.
    pub fn with_nodes(&self, max_nodes: u64) -> Budget {
        Budget::nodes(max_nodes).with_deadline(self.deadline)
    }

    /// Returns the nodes searched so far.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub(crate) fn check_time(&self) -> Result<(), OutOfBudget> {
        match self.deadline {
            Some(deadline) if Instant::now() >= deadline => Err(OutOfBudget),
            _ => Ok(()),
        }
    }

    #[inline(always)]
    fn spend(&mut self) -> Result<u64, OutOfBudget> {
        if self.spent >= self.max_nodes {
            return Err(OutOfBudget);
        }
        if self.spent.is_multiple_of(4096) {
            self.check_time()?;
        }
        self.spent += 1;
        Ok(self.spent)
    }
}

/// The most memory that a solver's tables may come to take.
#[derive(Clone, Copy, Debug)]
pub struct TableSizes {
    /// The most stones in Kalah's endgames. Avalanche's are slower to build, and have four fewer.
    pub endgame_stones: usize,
    pub table_megabytes: usize,
}

impl TableSizes {
    /// A smaller table of bounds, which leaves the bot room for a crowd within its 256 MB.
    pub const FOR_THE_BOT: TableSizes = TableSizes {
        table_megabytes: 32,
        ..TableSizes::STANDARD
    };

    /// 86 MB of endgames for Kalah and 10 MB for Avalanche, and 67 MB of bounds for both.
    pub const STANDARD: TableSizes = TableSizes {
        endgame_stones: 18,
        table_megabytes: 64,
    };
}

const BOARDS_BUILT_AT_ONCE: u64 = 50_000;

/// One game's endgames. A layer is built once that game's searches have cost about what building it
/// will.
struct Endgames<R> {
    table: EndgameTable<R>,
    nodes: AtomicU64,
}

impl<R: Solvable> Endgames<R> {
    fn new(max_stones: usize) -> Endgames<R> {
        Endgames {
            table: EndgameTable::new(max_stones),
            nodes: AtomicU64::new(0),
        }
    }
}

/// The exact solver. It allocates nothing until first used, and may be shared between threads.
pub struct Solver {
    kalah: Endgames<Kalah>,
    avalanche: Endgames<Avalanche>,
    table: OnceLock<TranspositionTable>,
    table_megabytes: usize,
    book: Option<Book>,
}

impl Solver {
    /// Returns a solver that looks up early four-stone positions in the opening book.
    pub fn new(sizes: TableSizes) -> Solver {
        Solver {
            book: Some(Book::built_in()),
            ..Solver::without_book(sizes)
        }
    }

    /// Returns a solver that proves every value itself.
    pub fn without_book(sizes: TableSizes) -> Solver {
        Solver {
            kalah: Endgames::new(sizes.endgame_stones),
            avalanche: Endgames::new(sizes.endgame_stones.saturating_sub(4)),
            table: OnceLock::new(),
            table_megabytes: sizes.table_megabytes,
            book: None,
        }
    }

    /// Builds the whole endgame table now, instead of as the work comes to justify it.
    pub fn build_endgames(&self, rules: Rules) {
        match rules {
            Rules::Kalah => self.kalah.table.grow(usize::MAX),
            Rules::Avalanche => self.avalanche.table.grow(usize::MAX),
        }
    }

    /// Returns the final lead of `side` if both play perfectly from here.
    pub fn value(
        &self,
        position: &Position,
        side: Side,
        budget: &mut Budget,
    ) -> Result<i8, OutOfBudget> {
        let Some(mover) = position.turn() else {
            return Ok(position.lead(side));
        };
        let share = match AnyBoard::new(position, mover) {
            AnyBoard::Kalah(board) => self.share(board, budget)?,
            AnyBoard::Avalanche(board) => self.share(board, budget)?,
        };
        Ok(lead_from_share(position, mover, share, side))
    }

    /// Returns whether `side` can force a final lead of at least `lead`. Far cheaper than the
    /// value, unless it is close.
    pub fn can_force(
        &self,
        position: &Position,
        side: Side,
        lead: i8,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let Some(mover) = position.turn() else {
            return Ok(position.lead(side) >= lead);
        };
        if mover != side {
            return Ok(!self.can_force(position, mover, 1 - lead, budget)?);
        }
        let need =
            (i32::from(lead) - i32::from(position.lead(mover)) + i32::from(position.in_play()) + 1)
                .div_euclid(2);
        let bound = match AnyBoard::new(position, mover) {
            AnyBoard::Kalah(board) => self.test(board, need, budget)?,
            AnyBoard::Avalanche(board) => self.test(board, need, budget)?,
        };
        Ok(bound >= need)
    }

    /// Returns a perfect sowing, if the book has the position.
    pub fn book_sowing(&self, position: &Position) -> Option<Sowing> {
        let mover = position.turn()?;
        let AnyBoard::Kalah(board) = AnyBoard::new(position, mover) else {
            return None;
        };
        let entry = Kalah::book_entry(self, board)?;
        position
            .sow(Pit::sowing_order(mover)[usize::from(entry.best_pit)])
            .ok()
    }

    /// Returns a quick guess at [`Solver::value`]; exact where the book has the position.
    pub fn estimate(&self, position: &Position, side: Side) -> i8 {
        let Some(mover) = position.turn() else {
            return position.lead(side);
        };
        let share = match AnyBoard::new(position, mover) {
            AnyBoard::Kalah(board) => self
                .look_up(board)
                .unwrap_or_else(|| likely_share(board, 4)),
            AnyBoard::Avalanche(board) => likely_share(board, 4),
        };
        lead_from_share(position, mover, share, side)
    }

    /// Ranks sowings with no proof: by the estimate, and then by what they bank.
    pub(crate) fn order_score(&self, sowing: &Sowing) -> (i8, u8) {
        (self.estimate(&sowing.after, sowing.side), sowing.gain())
    }

    /// Returns the mover's exact share, closing in from a guess with null-window tests.
    fn share<R: Solvable>(
        &self,
        board: PackedBoard<R>,
        budget: &mut Budget,
    ) -> Result<i32, OutOfBudget> {
        let (mut lower, mut upper) = (0, board.stones());
        let mut bound = likely_share(board, if upper > 30 { 3 } else { 0 });
        while lower < upper {
            let need = bound.clamp(lower + 1, upper);
            bound = self.test(board, need, budget)?;
            if bound >= need {
                lower = bound;
            } else {
                upper = bound;
            }
        }
        Ok(lower)
    }

    fn look_up<R: Solvable>(&self, board: PackedBoard<R>) -> Option<i32> {
        Some(R::book_entry(self, board)?.share.into())
    }

    fn test<R: Solvable>(
        &self,
        board: PackedBoard<R>,
        need: i32,
        budget: &mut Budget,
    ) -> Result<i32, OutOfBudget> {
        if let Some(share) = self.look_up(board) {
            return Ok(share);
        }
        let endgames = R::endgames(self);
        endgames.table.grow(
            (BOARDS_BUILT_AT_ONCE + R::BOARDS_BUILT_PER_NODE * endgames.nodes.load(Relaxed))
                as usize,
        );
        let table = self
            .table
            .get_or_init(|| TranspositionTable::new(self.table_megabytes));
        table.age(self.kalah.nodes.load(Relaxed) + self.avalanche.nodes.load(Relaxed));
        let spent_before = budget.spent();
        let bound = Search {
            rules: PhantomData,
            endgames: endgames.table.ready(),
            table,
            network: Network::load(),
            budget,
        }
        .test(board, need);
        endgames
            .nodes
            .fetch_add(budget.spent() - spent_before, Relaxed);
        bound
    }
}

fn lead_from_share(position: &Position, mover: Side, share: i32, side: Side) -> i8 {
    let in_play = position.in_row(mover) + position.in_row(!mover);
    let lead = position.lead(mover) + (2 * share - i32::from(in_play)) as i8;
    if side == mover { lead } else { -lead }
}

/// Returns a guess at the mover's share after looking `depth` sowings ahead.
fn likely_share<R: Solvable>(board: PackedBoard<R>, depth: u8) -> i32 {
    fn look<R: Solvable>(network: Network, board: PackedBoard<R>, depth: u8) -> i32 {
        if depth == 0 {
            return R::guess(network, board);
        }
        let mut best = None;
        for step in board.moves().map(|pit| board.sow(pit)) {
            let share = if step.over {
                step.gain * STONE
            } else {
                step.share(board.stones(), look(network, step.next, depth - 1), STONE)
            };
            best = best.max(Some(share));
        }
        best.unwrap_or(0)
    }
    ((look(Network::load(), board, depth) + STONE / 2) / STONE).clamp(0, board.stones())
}
