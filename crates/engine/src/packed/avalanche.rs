//! Avalanche's sowing, on a packed board.

use super::{MoveResult, PackedBoard, RuleSet, STORE, sum};
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Avalanche;

/// The effect of one lift, whatever else is on the board.
#[derive(Clone, Copy)]
struct LiftEffect {
    /// What to add to the board, with wrapping. It removes the lifted stones too.
    change: u128,
    banked: u8,
    /// The byte of the hole where the last stone falls. The store's, which is unused, is [`STORE`].
    last: u8,
}

/// The effects, by number of stones and the byte of their pit. Each entry is the one for a stone
/// fewer, with that stone added.
static EFFECTS: [[LiftEffect; 16]; 64] = {
    let mut effects = [[LiftEffect {
        change: 0,
        banked: 0,
        last: 0,
    }; 16]; 64];
    let mut entry = 13;
    while entry < 13 * 64 {
        let (stones, hole) = (entry / 13, entry % 13);
        let (origin, last) = (byte_of(hole), byte_of((hole + stones) % 13));
        let mut effect = effects[stones - 1][origin];
        effect.change = effect.change.wrapping_sub(1 << (8 * origin));
        if last == STORE {
            effect.banked += 1;
        } else {
            effect.change = effect.change.wrapping_add(1 << (8 * last));
        }
        effect.last = last as u8;
        effects[stones][origin] = effect;
        entry += 1;
    }
    effects
};

/// Returns the byte of one of the thirteen holes that the mover sows.
const fn byte_of(hole: usize) -> usize {
    if hole > STORE { hole + 1 } else { hole }
}

impl RuleSet for Avalanche {
    const RULES: Rules = Rules::Avalanche;

    #[inline(always)]
    fn sow(board: PackedBoard<Avalanche>, pit: usize) -> MoveResult<Avalanche> {
        let (mut pits, mut hole, mut stones) = (board.0, pit, board.pit(pit));
        let mut gain = 0;
        loop {
            let effect = &EFFECTS[usize::from(stones & 63)][hole & 15];
            pits = pits.wrapping_add(effect.change);
            gain += i32::from(effect.banked);
            hole = effect.last.into();
            stones = (pits >> (8 * hole)) as u8;
            // The store's byte holds 0, and a pit that was empty now holds 1.
            if stones <= 1 {
                break;
            }
        }
        let (own, rival) = PackedBoard::<Avalanche>::of(pits).halves();
        let (again, over) = (hole == STORE, own == 0 || rival == 0);
        MoveResult {
            next: if again {
                PackedBoard::join(own, rival)
            } else {
                PackedBoard::join(rival, own)
            },
            gain: if over { gain + sum(own) } else { gain },
            again,
            over,
        }
    }
}
