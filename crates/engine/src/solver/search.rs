//! Null-window alpha-beta on the mover's share: how many of the stones still in play it ends with.

use super::network::{Network, STONE};
use super::table::{Address, Bounds, TranspositionTable};
use super::{Budget, OutOfBudget, Solvable, endgames, hardware};
use crate::packed::{MoveResult, PackedBoard};

// How sowings are ordered, in parts of a [`STONE`]. Tuned for the fewest nodes over positions from
// real games.
/// Banking stones and keeping the turn both shorten a proof.
const PER_STONE_BANKED: i32 = STONE / 2;
const FOR_A_FREE_TURN: i32 = STONE;
/// Leaving the rival few replies also shortens a proof.
const PER_REPLY: i32 = STONE / 8;
/// Beyond this margin a sowing very likely succeeds, and more margin matters only a quarter as
/// much.
const SAFE_MARGIN: i32 = STONE;

/// A sowing whose value is not known yet.
#[derive(Clone, Copy, Default)]
struct Branch<R> {
    step: MoveResult<R>,
    address: Address,
    rank: usize,
}

pub struct Search<'a> {
    pub endgames: Vec<&'a [u8]>,
    pub table: &'a TranspositionTable,
    pub network: Network,
    pub budget: &'a mut Budget,
}

impl Search<'_> {
    /// Tests whether the mover can get `need` stones. A result of `need` or more is a lower bound
    /// on its share, and a smaller one is an upper bound.
    pub fn test<R: Solvable>(
        &mut self,
        board: PackedBoard<R>,
        need: i32,
    ) -> Result<i32, OutOfBudget> {
        let stones = board.stones();
        match self.endgames.get(stones as usize) {
            Some(layer) => Ok(layer[endgames::rank(board)].into()),
            None => self.visit(board, stones, need, self.table.address(board), need * STONE),
        }
    }

    /// Searches one node. `expected` is the guess at the share, in parts of a [`STONE`].
    fn visit<R: Solvable>(
        &mut self,
        board: PackedBoard<R>,
        stones: i32,
        need: i32,
        address: Address,
        expected: i32,
    ) -> Result<i32, OutOfBudget> {
        let mut bounds = self.table.probe(address, stones);
        if bounds.lower >= need {
            return Ok(bounds.lower);
        }
        if bounds.upper < need {
            return Ok(bounds.upper);
        }
        let spent_before = self.budget.spend()?;
        let share = self.expand(board, stones, need, expected)?;
        if share >= need {
            bounds.lower = share;
        } else {
            bounds.upper = share;
        }
        self.table
            .store(address, stones, bounds, self.budget.spent() - spent_before);
        Ok(share)
    }

    #[inline(always)]
    fn expand<R: Solvable>(
        &mut self,
        board: PackedBoard<R>,
        stones: i32,
        need: i32,
        expected: i32,
    ) -> Result<i32, OutOfBudget> {
        let mut branches = [Branch::default(); 6];
        let (mut count, mut best) = (0, 0);
        for pit in board.moves() {
            let step = board.sow(pit);
            if step.gain >= need {
                return Ok(step.gain);
            }
            if step.over {
                best = best.max(step.gain);
                continue;
            }
            let branch = &mut branches[count];
            branch.step = step;
            match self.endgames.get((stones - step.gain) as usize) {
                Some(layer) => {
                    branch.rank = endgames::rank(step.next);
                    hardware::prefetch(&layer[branch.rank]);
                }
                None => branch.address = self.table.address(step.next),
            }
            count += 1;
        }
        let branches = &branches[..count];

        let mut open = 0u8;
        for (index, branch) in branches.iter().enumerate() {
            let Bounds { lower, upper } = self.known(branch, stones);
            if lower >= need {
                return Ok(lower);
            }
            open |= u8::from(upper >= need) << index;
            best = if upper >= need { best } else { best.max(upper) };
        }

        // Each open branch's order score, with its index in the low bits.
        let mut queue = [i32::MIN; 6];
        let mut guesses = [expected; 6];
        let worth_ordering = !open.is_power_of_two() && expected > need * STONE - R::HOPELESS;
        while open != 0 {
            let index = open.trailing_zeros() as usize;
            open &= open - 1;
            queue[index] = index as i32;
            if worth_ordering {
                let step = branches[index].step;
                guesses[index] = step.share(stones, R::guess(self.network, step.next), STONE);
                queue[index] |= order_score(step, guesses[index] - need * STONE) << 3;
            }
        }
        loop {
            let next = queue
                .iter()
                .fold(i32::MIN, |upper, &entry| upper.max(entry));
            if next == i32::MIN {
                return Ok(best);
            }
            let index = (next & 7) as usize;
            queue[index] = i32::MIN;
            let Branch { step, address, .. } = branches[index];
            let (wanted, expected) = if step.again {
                (need - step.gain, guesses[index] - step.gain * STONE)
            } else {
                (stones - need + 1, stones * STONE - guesses[index])
            };
            let share = step.share(
                stones,
                self.visit(step.next, stones - step.gain, wanted, address, expected)?,
                1,
            );
            if share >= need {
                return Ok(share);
            }
            best = best.max(share);
        }
    }

    /// Returns what the tables already say about the mover's share after this sowing.
    #[inline(always)]
    fn known<R: Solvable>(&self, branch: &Branch<R>, stones: i32) -> Bounds {
        let MoveResult { gain, again, .. } = branch.step;
        let Bounds { lower, upper } = match self.endgames.get((stones - gain) as usize) {
            Some(layer) => Bounds {
                lower: layer[branch.rank].into(),
                upper: layer[branch.rank].into(),
            },
            None => self.table.probe(branch.address, stones - gain),
        };
        if again {
            Bounds {
                lower: gain + lower,
                upper: gain + upper,
            }
        } else {
            Bounds {
                lower: stones - upper,
                upper: stones - lower,
            }
        }
    }
}

/// Returns how early to try a sowing that is guessed to beat what is needed by `margin`.
#[inline(always)]
fn order_score<R: Solvable>(step: MoveResult<R>, margin: i32) -> i32 {
    let likelihood = margin.min(SAFE_MARGIN) + (margin - SAFE_MARGIN).max(0) / 4;
    let tempo = if step.again {
        FOR_A_FREE_TURN
    } else {
        PER_REPLY * (4 - step.next.move_count())
    };
    likelihood + tempo + PER_STONE_BANKED * step.gain
}
