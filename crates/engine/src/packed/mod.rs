//! The board as the searches see it: twelve pits in one integer, from the mover's side, no stores.

mod avalanche;
mod kalah;

use std::fmt::Debug;
use std::hash::Hash;
use std::marker::PhantomData;

pub use self::avalanche::Avalanche;
pub use self::kalah::Kalah;
use crate::rules::{Position, Rules, Side};

/// The rules as a type. Every board has one, so it cannot be looked up in the other game's tables.
pub trait RuleSet: Copy + Debug + Default + Eq + Hash {
    const RULES: Rules;

    fn sow(board: PackedBoard<Self>, pit: usize) -> MoveResult<Self>;
}

/// A position's board, with the type of its rules.
#[derive(Clone, Copy, Debug)]
pub enum AnyBoard {
    Kalah(PackedBoard<Kalah>),
    Avalanche(PackedBoard<Avalanche>),
}

impl AnyBoard {
    pub fn new(position: &Position, mover: Side) -> AnyBoard {
        let (own, rival) = (position.row(mover), position.row(!mover));
        match position.rules() {
            Rules::Kalah => AnyBoard::Kalah(PackedBoard::from_rows(own, rival)),
            Rules::Avalanche => AnyBoard::Avalanche(PackedBoard::from_rows(own, rival)),
        }
    }

    pub fn key(self) -> u64 {
        match self {
            AnyBoard::Kalah(board) => board.key(),
            AnyBoard::Avalanche(board) => board.key(),
        }
    }
}

/// Bytes 0 to 5 are the mover's pits in sowing order, and bytes 8 to 13 the rival's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PackedBoard<R>(u128, PhantomData<R>);

/// What one sowing leads to.
#[derive(Clone, Copy, Debug, Default)]
pub struct MoveResult<R> {
    /// The board after the sowing, from the side of whoever moves next.
    pub next: PackedBoard<R>,
    /// Stones that the mover banked, its own sweep included.
    pub gain: i32,
    pub again: bool,
    pub over: bool,
}

impl<R> MoveResult<R> {
    /// Returns the mover's share of the `stones` it started with, given the next mover's share of
    /// the rest. Both shares are in `parts` of a stone.
    #[inline(always)]
    pub fn share(self, stones: i32, next_share: i32, parts: i32) -> i32 {
        if self.again {
            self.gain * parts + next_share
        } else {
            stones * parts - next_share
        }
    }
}

const EVERY_PIT: u64 = 0x0101_0101_0101;
/// The place of the mover's store among the thirteen holes that it sows.
const STORE: usize = 6;

/// Returns the stones in a row. Multiplying by a one in each byte adds every byte to all those
/// above it, so the sixth holds the total.
fn sum(row: u64) -> i32 {
    i32::from(row.wrapping_mul(EVERY_PIT).to_le_bytes()[5])
}

impl<R: RuleSet> PackedBoard<R> {
    #[inline(always)]
    fn of(bytes: u128) -> PackedBoard<R> {
        PackedBoard(bytes, PhantomData)
    }

    pub fn from_rows(own: [u8; 6], rival: [u8; 6]) -> PackedBoard<R> {
        let mut bytes = [0; 16];
        bytes[..6].copy_from_slice(&own);
        bytes[8..14].copy_from_slice(&rival);
        Self::of(u128::from_le_bytes(bytes))
    }

    fn join(own: u64, rival: u64) -> PackedBoard<R> {
        Self::of(u128::from(own) | u128::from(rival) << 64)
    }

    fn halves(self) -> (u64, u64) {
        (self.0 as u64, (self.0 >> 64) as u64)
    }

    /// Returns the mover's six pits, then the rival's.
    #[inline(always)]
    pub fn pits(self) -> [u8; 12] {
        let bytes = self.0.to_le_bytes();
        std::array::from_fn(|pit| bytes[pit + pit / 6 * 2])
    }

    #[inline(always)]
    pub fn pit(self, pit: usize) -> u8 {
        (self.halves().0 >> (8 * pit)) as u8
    }

    #[inline(always)]
    pub fn stones(self) -> i32 {
        let (own, rival) = self.halves();
        sum(own + rival)
    }

    /// Returns the top bit of each of the mover's pits that holds stones.
    #[inline(always)]
    fn filled(self) -> u64 {
        (self.halves().0 + 0x7f * EVERY_PIT) & (0x80 * EVERY_PIT)
    }

    #[inline(always)]
    pub fn move_count(self) -> i32 {
        sum(self.filled() >> 7)
    }

    /// Returns the mover's pits that hold stones, nearest the store first.
    #[inline(always)]
    pub fn moves(self) -> impl Iterator<Item = usize> {
        let mut filled = self.filled();
        std::iter::from_fn(move || {
            let bit = filled.checked_ilog2()?;
            filled ^= 1 << bit;
            Some(bit as usize / 8)
        })
    }

    /// Returns, for each row, the stones in its first pit, its first two, and so on up to all six.
    #[inline(always)]
    pub fn row_totals(self) -> [[u8; 8]; 2] {
        let (own, rival) = self.halves();
        [
            own.wrapping_mul(EVERY_PIT).to_le_bytes(),
            rival.wrapping_mul(EVERY_PIT).to_le_bytes(),
        ]
    }

    /// Returns a number below 2^61 that no other board has: a zero bit for each stone and a one
    /// after each pit, and on top a bit for the rules, so that both games can share one table.
    #[inline(always)]
    pub fn key(self) -> u64 {
        let [own, rival] = Self::of(self.0 + u128::from(EVERY_PIT) * (1 << 64 | 1)).row_totals();
        let marks = |totals: [u8; 8]| {
            totals[..6]
                .iter()
                .fold(0u64, |marks, &total| marks | 1 << (total & 63))
        };
        (marks(own) | marks(rival) << (own[5] & 63)) >> 1 | (R::RULES as u64) << 60
    }

    /// Sows a pit that holds stones.
    #[inline(always)]
    pub fn sow(self, pit: usize) -> MoveResult<R> {
        R::sow(self, pit)
    }
}
