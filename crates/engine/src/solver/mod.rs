//! Exact values of positions.
//!
//! A value is a final *lead*: one side's store minus the other's, once both have played perfectly.

// The search itself works on the mover's *share* of the stones still in play, which does not depend
// on the stores.

mod book;
mod endgames;
mod hardware;
pub(crate) mod network;
mod rule_sets;
mod search;
mod table;

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use self::endgames::Endgames;
use self::network::{Network, STONE};
use self::rule_sets::Solvable;
use self::search::Search;
use self::table::TranspositionTable;
use super::packed::{AnyBoard, PackedBoard};
use crate::rules::{Pit, Position, Rules, Side, Sowing};

/// The search gave up before it had a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search ran out of time or nodes")]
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

    pub(crate) fn with_deadline(self, deadline: Option<Instant>) -> Budget {
        Budget { deadline, ..self }
    }

    /// Returns a new budget of this many nodes, with the same deadline.
    pub(crate) fn with_nodes(&self, max_nodes: u64) -> Budget {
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
    /// The standard endgames, and half the bounds.
    pub const SMALL: TableSizes = TableSizes {
        table_megabytes: 32,
        ..TableSizes::STANDARD
    };

    /// 86 MB of endgames for Kalah and 10 MB for Avalanche, and 67 MB of bounds for both.
    pub const STANDARD: TableSizes = TableSizes {
        endgame_stones: 18,
        table_megabytes: 64,
    };
}

/// The exact solver. It allocates nothing until first used, and may be shared between threads.
pub struct Solver {
    /// The endgames, in the order of [`Rules`].
    endgames: [Endgames; 2],
    table: OnceLock<TranspositionTable>,
    table_megabytes: usize,
    uses_book: bool,
}

impl Solver {
    /// Returns a solver that looks up early four-stone positions in the opening book.
    pub fn new(sizes: TableSizes) -> Solver {
        Solver {
            uses_book: true,
            ..Solver::without_book(sizes)
        }
    }

    /// Returns a solver that proves every value itself.
    pub fn without_book(sizes: TableSizes) -> Solver {
        Solver {
            endgames: [
                Endgames::new(Rules::Kalah, sizes.endgame_stones),
                Endgames::new(Rules::Avalanche, sizes.endgame_stones.saturating_sub(4)),
            ],
            table: OnceLock::new(),
            table_megabytes: sizes.table_megabytes,
            uses_book: false,
        }
    }

    /// Builds the whole endgame table now, instead of as the work comes to justify it.
    pub fn build_endgames(&self, rules: Rules) {
        self.endgames[rules as usize].build(u64::MAX);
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
        let entry = self.look_up(AnyBoard::new(position, mover).key())?;
        position
            .sow(Pit::sowing_order(mover)[usize::from(entry.best_pit)])
            .ok()
    }

    /// Returns whether [`Solver::estimate`] is exact: the game is over, or the book has the position.
    pub fn knows(&self, position: &Position) -> bool {
        position
            .turn()
            .is_none_or(|mover| self.look_up(AnyBoard::new(position, mover).key()).is_some())
    }

    /// Returns a quick guess at [`Solver::value`]; exact where the book has the position.
    pub fn estimate(&self, position: &Position, side: Side) -> i8 {
        let Some(mover) = position.turn() else {
            return position.lead(side);
        };
        let board = AnyBoard::new(position, mover);
        let share = match (self.look_up(board.key()), board) {
            (Some(entry), _) => entry.share.into(),
            (None, AnyBoard::Kalah(board)) => likely_share(board, 4),
            (None, AnyBoard::Avalanche(board)) => likely_share(board, 4),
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

    fn look_up(&self, key: u64) -> Option<book::Entry> {
        self.uses_book.then(|| book::entry(key))?
    }

    fn test<R: Solvable>(
        &self,
        board: PackedBoard<R>,
        need: i32,
        budget: &mut Budget,
    ) -> Result<i32, OutOfBudget> {
        if let Some(entry) = self.look_up(board.key()) {
            return Ok(entry.share.into());
        }
        let endgames = &self.endgames[R::RULES as usize];
        endgames.grow();
        let table = self
            .table
            .get_or_init(|| TranspositionTable::new(self.table_megabytes));
        table.age(
            self.endgames
                .iter()
                .map(|game| game.nodes.load(Relaxed))
                .sum(),
        );
        let spent_before = budget.spent();
        let bound = Search {
            endgames: endgames.ready(),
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
    let lead = position.lead(mover) + (2 * share - i32::from(position.in_play())) as i8;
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
