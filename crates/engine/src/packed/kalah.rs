//! Kalah's sowing, on a packed board.

use super::{EVERY_PIT, MoveResult, PackedBoard, RuleSet, STORE, sum};
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Kalah;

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

impl RuleSet for Kalah {
    const RULES: Rules = Rules::Kalah;

    /// One addition drops all the stones. The rest avoids branches, which the processor would guess
    /// wrongly half the time: a condition becomes a mask of all ones or all zeros, and picks out
    /// stones or nothing. No pit holds over 48 stones, so no byte ever carries into the next.
    #[inline(always)]
    fn sow(board: PackedBoard<Kalah>, pit: usize) -> MoveResult<Kalah> {
        let effect = &EFFECTS[usize::from(board.pit(pit) & 63)][pit];
        let (own, rival) = PackedBoard::<Kalah>::of(board.0.wrapping_add(effect.change)).halves();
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
