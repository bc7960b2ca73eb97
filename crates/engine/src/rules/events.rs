//! A sowing as the things that happen, in order. Pictures, replays and narration all read this
//! list.

use super::{Hole, Pit, Side, Sowing};

/// One step of a sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SowingEvent {
    /// The mover takes all the stones from one of their pits.
    Lift {
        pit: Pit,
        stones: u8,
    },
    /// In Avalanche, the mover takes all the stones from the pit in which the last one fell.
    Relay {
        hole: Hole,
        stones: u8,
    },
    /// One stone falls into a hole.
    Drop(Hole),
    FreeTurn,
    /// The last stone, in the mover's `pit`, goes to their store with the `facing` stones.
    Capture {
        pit: Pit,
        facing: u8,
    },
    /// At the end of the game, one pit's stones go to its owner's store.
    Sweep {
        side: Side,
        pit: Pit,
        stones: u8,
    },
}

impl Sowing {
    /// Returns the steps of this sowing, in order.
    pub fn events(&self) -> Vec<SowingEvent> {
        let mut events = vec![SowingEvent::Lift {
            pit: self.pit,
            stones: self.stones,
        }];
        let mut holes = self.before.holes();
        let mut origin = Hole::Pit(self.side, self.pit);
        for lift in 0..self.lifts {
            let stones = std::mem::take(&mut holes[origin.index()]);
            if lift > 0 {
                events.push(SowingEvent::Relay {
                    hole: origin,
                    stones,
                });
            }
            for hole in origin.onward(self.side).take(stones.into()) {
                holes[hole.index()] += 1;
                events.push(SowingEvent::Drop(hole));
                origin = hole;
            }
        }
        if self.free_turn() {
            events.push(SowingEvent::FreeTurn);
        }
        if let Some(capture) = self.capture {
            events.push(SowingEvent::Capture {
                pit: capture.pit,
                facing: capture.facing,
            });
        }
        if let Some(sweep) = self.sweep {
            for pit in Pit::sowing_order(sweep.side) {
                let (side, stones) = (sweep.side, sweep.pits[pit as usize]);
                if stones > 0 {
                    events.push(SowingEvent::Sweep { side, pit, stones });
                }
            }
        }
        events
    }
}

impl SowingEvent {
    /// Moves the stones that this event moves, in counts ordered as [`super::Position::holes`].
    pub fn apply(self, mover: Side, holes: &mut [u8; Hole::COUNT]) {
        let mut bank = |from: Hole, side| {
            holes[Hole::Store(side).index()] += std::mem::take(&mut holes[from.index()]);
        };
        match self {
            SowingEvent::Lift { pit, .. } => holes[Hole::Pit(mover, pit).index()] = 0,
            SowingEvent::Relay { hole, .. } => holes[hole.index()] = 0,
            SowingEvent::Drop(hole) => holes[hole.index()] += 1,
            SowingEvent::FreeTurn => {}
            SowingEvent::Capture { pit, .. } => {
                bank(Hole::Pit(mover, pit), mover);
                bank(Hole::Pit(!mover, pit), mover);
            }
            SowingEvent::Sweep { side, pit, .. } => bank(Hole::Pit(side, pit), side),
        }
    }
}
