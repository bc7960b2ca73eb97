//! Fills one of Kalah's layers from the smaller ones.
//!
//! Sowing board by board takes ten times as long. Instead, the sowings of all rows are grouped by
//! what they do to the other row, so against one rival each group needs one real sowing and then
//! only a run of look-ups.

use std::collections::BTreeMap;

use super::index::{RowRank, layer_size, rank, row_count, rows_of};
use crate::packed::{Kalah, MoveResult, PackedBoard};
use crate::solver::hardware;

type Row = [u8; 6];

/// Sowings, from rows of equal size, that reach equally far and capture alike.
struct Group {
    example: (Row, usize),
    /// The stones left in the row if nothing is captured.
    kept: u32,
    /// Each row's number, with its number afterwards: without a capture, and with one.
    rows: Vec<(u32, [u32; 2])>,
}

/// Returns the mover's row after a sowing, and the rival's.
fn rows_after(step: MoveResult<Kalah>) -> [RowRank; 2] {
    let [first, second] = RowRank::of(step.next);
    if step.again {
        [first, second]
    } else {
        [second, first]
    }
}

/// A rival that has nothing to capture, and one that always has.
const PROBES: [Row; 2] = [[0; 6], [1; 6]];

fn groups_of(rows: &[Row]) -> Vec<Group> {
    let mut groups = BTreeMap::new();
    for (number, &row) in (0..).zip(rows) {
        for pit in (0..6).filter(|&pit| row[pit] > 0) {
            let [plain, capturing] = PROBES
                .map(|rival| rows_after(PackedBoard::<Kalah>::from_rows(row, rival).sow(pit))[0]);
            let key = (pit + usize::from(row[pit]), plain.stones, capturing.stones);
            let group = groups.entry(key).or_insert(Group {
                example: (row, pit),
                kept: plain.stones,
                rows: Vec::new(),
            });
            group.rows.push((number, [plain.number, capturing.number]));
        }
    }
    groups.into_values().collect()
}

struct Layer<'a> {
    stones: u8,
    shares: Box<[u8]>,
    smaller: &'a [&'a [u8]],
}

pub fn layer(stones: usize, smaller: &[&[u8]]) -> Box<[u8]> {
    let mut layer = Layer {
        stones: stones as u8,
        shares: hardware::large_table(layer_size(stones), || 0),
        smaller,
    };
    for few in 1..=layer.stones / 2 {
        layer.fill_blocks(&rows_of(few), &rows_of(layer.stones - few));
    }
    layer.shares
}

impl Layer<'_> {
    /// Fills the two blocks in which these sets of rows face each other. They depend on one another
    /// only through quiet sowings, which bank nothing and lower the row's number, so going up
    /// through `few` resolves them.
    ///
    /// First every row of `few` gets its best sowing that banks something, which needs only smaller
    /// layers. Then, for each in turn, its quiet sowings lead to rows of a lower number, whose
    /// `replies` are known. That makes its shares final, and so the shares of all the `many` rows
    /// against it can be worked out, which become its own `replies`.
    fn fill_blocks(&mut self, few: &[Row], many: &[Row]) {
        let (few_groups, many_groups) = (groups_of(few), groups_of(many));
        for &rival in many {
            let column = self.column(&few_groups, few.len(), rival, false);
            self.write_column(&column, few[0], rival);
        }
        let facing_empty: [Vec<bool>; 6] =
            std::array::from_fn(|pit| many.iter().map(|rival| rival[5 - pit] == 0).collect());
        let mut replies: Vec<Vec<u8>> = Vec::with_capacity(few.len());
        for &row in few {
            let line = &mut self.shares[rank(PackedBoard::<Kalah>::from_rows(row, many[0]))..]
                [..many.len()];
            for pit in (0..6).filter(|&pit| row[pit] > 0 && pit + usize::from(row[pit]) < 6) {
                let landing = pit + usize::from(row[pit]);
                let after = rows_after(PackedBoard::<Kalah>::from_rows(row, PROBES[0]).sow(pit))[0];
                for ((share, reply), &facing_empty) in line
                    .iter_mut()
                    .zip(&replies[after.number as usize])
                    .zip(&facing_empty[landing])
                {
                    // A sowing that captures is not quiet, and counts as 0 here.
                    *share = (*share)
                        .max((self.stones - reply) * u8::from(facing_empty | (row[landing] > 0)));
                }
            }
            let column = self.column(&many_groups, many.len(), row, true);
            self.write_column(&column, many[0], row);
            replies.push(column);
        }
    }

    /// Returns the best share of each of the groups' rows against one rival.
    fn column(&self, groups: &[Group], rows: usize, rival: Row, with_quiet: bool) -> Vec<u8> {
        let mut best = vec![0; rows];
        for group in groups {
            let step = PackedBoard::<Kalah>::from_rows(group.example.0, rival).sow(group.example.1);
            let gain = step.gain as u8;
            let [own, rival] = rows_after(step);
            let (variant, own) = (
                usize::from(own.stones != group.kept),
                RowRank { number: 0, ..own },
            );
            let layer = self
                .smaller
                .get(step.next.stones() as usize)
                .copied()
                .unwrap_or(&self.shares);
            if step.over {
                raise(&mut best, group, variant, |_| gain);
            } else if step.again {
                let (first, stride) =
                    (own.facing(rival), row_count(rival.stones as usize) as usize);
                raise(&mut best, group, variant, |after| {
                    gain + layer[first + after * stride]
                });
            } else if gain > 0 || with_quiet {
                let replies = &layer[rival.facing(own)..];
                raise(&mut best, group, variant, |after| {
                    self.stones - replies[after]
                });
            }
        }
        best
    }

    fn write_column(&mut self, column: &[u8], first_row: Row, rival: Row) {
        let [first_row, rival] = RowRank::of(PackedBoard::<Kalah>::from_rows(first_row, rival));
        let indices = self.shares[first_row.facing(rival)..]
            .iter_mut()
            .step_by(row_count(rival.stones as usize) as usize);
        for (index, &share) in indices.zip(column) {
            *index = share;
        }
    }
}

#[inline(always)]
fn raise(best: &mut [u8], group: &Group, variant: usize, share: impl Fn(usize) -> u8) {
    for &(row, after) in &group.rows {
        let best = &mut best[row as usize];
        *best = (*best).max(share(after[variant] as usize));
    }
}
