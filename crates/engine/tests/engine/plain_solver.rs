//! A second solver, which shares nothing with the first: its own rules, plain alpha-beta, and a
//! table of bounds.

use mancala_engine::{Position, Side};

/// The mover's six pits in sowing order, and then the rival's.
type Pits = [u8; 12];

#[derive(Clone, Copy, Default)]
struct Bounds {
    pits: Pits,
    lower: u8,
    upper: u8,
}

/// What one sowing leads to. `next` is from the side of whoever moves next.
#[derive(Clone, Copy)]
struct Step {
    next: Pits,
    banked: u8,
    again: bool,
}

pub struct PlainSolver {
    table: Vec<Bounds>,
}

impl PlainSolver {
    pub fn new(table_bits: u32) -> PlainSolver {
        PlainSolver {
            table: vec![Bounds::default(); 1 << table_bits],
        }
    }

    /// Returns whether `side` can end with at least this lead.
    pub fn can_force(&mut self, position: &Position, side: Side, lead: i8) -> bool {
        let holes = position.holes();
        let (purple, navy) = (holes[6] as i8, holes[13] as i8);
        let banked_lead = if side == Side::Purple {
            purple - navy
        } else {
            navy - purple
        };
        let Some(mover) = position.turn() else {
            return banked_lead >= lead;
        };
        if mover != side {
            return !self.can_force(position, mover, 1 - lead);
        }
        let mut pits: Pits = [&holes[..6], &holes[7..13]].concat().try_into().unwrap();
        if mover == Side::Navy {
            pits.rotate_left(6);
        }
        let in_play = i32::from(pits.iter().sum::<u8>());
        self.can_bank(
            pits,
            (i32::from(lead - banked_lead) + in_play + 1).div_euclid(2),
        )
    }

    /// Returns whether the mover can bank `need` of the stones in play.
    fn can_bank(&mut self, pits: Pits, need: i32) -> bool {
        let total: u8 = pits.iter().sum();
        if need <= 0 || need > total.into() {
            return need <= 0;
        }
        let slot = self.slot(pits);
        let mut known = self.table[slot];
        if known.pits != pits {
            known = Bounds {
                pits,
                lower: 0,
                upper: total,
            };
        }
        if need <= known.lower.into() || need > known.upper.into() {
            return need <= known.lower.into();
        }
        let mut steps = [Step {
            next: pits,
            banked: 0,
            again: false,
        }; 6];
        let mut count = 0;
        for pit in (0..6).rev().filter(|&pit| pits[pit] > 0) {
            steps[count] = sow(pits, pit);
            count += 1;
        }
        // Likely moves go first, for speed: free turns, and then those that bank or keep most.
        steps[..count].sort_by_key(|step| {
            (
                !step.again,
                std::cmp::Reverse(2 * step.banked + step.next[6..].iter().sum::<u8>()),
            )
        });
        let can = steps[..count].iter().any(|step| {
            let need = need - i32::from(step.banked);
            let left = i32::from(step.next.iter().sum::<u8>());
            if step.again {
                self.can_bank(step.next, need)
            } else {
                !self.can_bank(step.next, left - need + 1)
            }
        });
        if can {
            known.lower = need as u8;
        } else {
            known.upper = need as u8 - 1;
        }
        self.table[slot] = known;
        can
    }

    fn slot(&self, pits: Pits) -> usize {
        let number = pits.iter().fold(0_u64, |number, &stones| {
            number.wrapping_mul(41).wrapping_add(stones.into())
        });
        (number.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize & (self.table.len() - 1)
    }
}

fn sow(mut pits: Pits, pit: usize) -> Step {
    const STORE: usize = 6;
    let (mut at, mut banked) = (pit, 0);
    for _ in 0..std::mem::take(&mut pits[pit]) {
        at = if at == 12 { 0 } else { at + 1 };
        match at {
            STORE => banked += 1,
            ..STORE => pits[at] += 1,
            _ => pits[at - 1] += 1,
        }
    }
    if at < STORE && pits[at] == 1 && pits[11 - at] > 0 {
        banked += 1 + pits[11 - at];
        (pits[at], pits[11 - at]) = (0, 0);
    }
    let (own, rival): (u8, u8) = (pits[..6].iter().sum(), pits[6..].iter().sum());
    if own == 0 || rival == 0 {
        return Step {
            next: [0; 12],
            banked: banked + own,
            again: true,
        };
    }
    if at != STORE {
        pits.rotate_left(6);
    }
    Step {
        next: pits,
        banked,
        again: at == STORE,
    }
}
