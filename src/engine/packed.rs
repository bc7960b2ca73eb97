//! The board as the searches see it: twelve pits in one integer, from the mover's side, no stores.

use crate::rules::{Position, Side};

/// Bytes 0 to 5 are the mover's pits in sowing order, and bytes 8 to 13 the rival's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PackedBoard(u128);

/// What one sowing leads to.
#[derive(Clone, Copy, Debug, Default)]
pub struct MoveResult {
    /// The board after the sowing, from the side of whoever moves next.
    pub next: PackedBoard,
    /// Stones that the mover banked, its own sweep included.
    pub gain: i32,
    pub again: bool,
    pub over: bool,
}

impl MoveResult {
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

/// The effect of sowing some number of stones from some pit, whatever else is on the board.
#[derive(Clone, Copy)]
struct SowingEffect {
    /// What to add to the board, with wrapping. It removes the lifted stones too.
    change: u128,
    /// The byte of the pit where the last stone falls and of the one facing it, if on the mover's
    /// side.
    landing: u64,
    facing: u64,
    banked: u8,
    again: bool,
}

const EVERY_PIT: u64 = 0x0101_0101_0101;
const STORE: usize = 6;

/// The effects, by number of stones and pit. Each entry is the one for a stone fewer, with that
/// stone added.
static EFFECTS: [[SowingEffect; 6]; 64] = {
    let mut effects = [[SowingEffect {
        change: 0,
        landing: 0,
        facing: 0,
        banked: 0,
        again: false,
    }; 6]; 64];
    let mut entry = 6;
    while entry < 6 * 64 {
        let (stones, pit) = (entry / 6, entry % 6);
        let mut effect = effects[stones - 1][pit];
        let last = (pit + stones) % 13;
        effect.change = effect.change.wrapping_sub(1 << (8 * pit));
        (effect.landing, effect.facing, effect.again) = (0, 0, last == STORE);
        if last < STORE {
            effect.change = effect.change.wrapping_add(1 << (8 * last));
            (effect.landing, effect.facing) = (0xff << (8 * last), 0xff << (8 * (5 - last)));
        } else if last == STORE {
            effect.banked += 1;
        } else {
            effect.change = effect.change.wrapping_add(1 << (8 * (last + 1)));
        }
        effects[stones][pit] = effect;
        entry += 1;
    }
    effects
};

/// Returns the stones in a row. Multiplying by a one in each byte adds every byte to all those
/// above it, so the sixth holds the total.
fn sum(row: u64) -> i32 {
    i32::from(row.wrapping_mul(EVERY_PIT).to_le_bytes()[5])
}

impl PackedBoard {
    pub fn new(position: &Position, mover: Side) -> PackedBoard {
        PackedBoard::from_rows(position.row(mover), position.row(!mover))
    }

    pub fn from_rows(own: [u8; 6], rival: [u8; 6]) -> PackedBoard {
        let mut bytes = [0; 16];
        bytes[..6].copy_from_slice(&own);
        bytes[8..14].copy_from_slice(&rival);
        PackedBoard(u128::from_le_bytes(bytes))
    }

    fn join(own: u64, rival: u64) -> PackedBoard {
        PackedBoard(u128::from(own) | u128::from(rival) << 64)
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

    /// Returns a number below 2^60 that no other board has: a zero bit for each stone and a one
    /// after each pit.
    #[inline(always)]
    pub fn key(self) -> u64 {
        let [own, rival] = PackedBoard(self.0 + u128::from(EVERY_PIT) * (1 << 64 | 1)).row_totals();
        let marks = |totals: [u8; 8]| {
            totals[..6]
                .iter()
                .fold(0u64, |marks, &total| marks | 1 << (total & 63))
        };
        (marks(own) | marks(rival) << (own[5] & 63)) >> 1
    }

    /// Sows a pit that holds stones.
    ///
    /// One addition drops all the stones. The rest avoids branches, which the processor would guess
    /// wrongly half the time: a condition becomes a mask of all ones or all zeros, and picks out
    /// stones or nothing. No pit holds over 48 stones, so no byte ever carries into the next.
    #[inline(always)]
    pub fn sow(self, pit: usize) -> MoveResult {
        let effect = &EFFECTS[usize::from(self.pit(pit) & 63)][pit];
        let (own, rival) = PackedBoard(self.0.wrapping_add(effect.change)).halves();
        // The landing pit now holds exactly one stone, and the facing pit some.
        let captures =
            (own & effect.landing == EVERY_PIT & effect.landing) & (rival & effect.facing != 0);
        let mask = u64::from(captures).wrapping_neg();
        let (taken_own, taken_rival) = (own & effect.landing & mask, rival & effect.facing & mask);
        let (own, rival) = (own - taken_own, rival - taken_rival);
        let over = (own == 0) | (rival == 0);
        let swept = own & u64::from(over).wrapping_neg();
        let gain = i32::from(effect.banked) + sum(taken_own + taken_rival + swept);
        let next = if effect.again {
            PackedBoard::join(own, rival)
        } else {
            PackedBoard::join(rival, own)
        };
        MoveResult {
            next,
            gain,
            again: effect.again,
            over,
        }
    }
}
