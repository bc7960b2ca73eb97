//! A sowing as the things that happen, in order. Pictures, replays and narration all read this
//! list.

use super::{Hole, Pit, Side, Sowing};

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

#[cfg(test)]
mod tests {
    use crate::rules::{Position, Rules, Stones};

    #[test]
    fn a_sowings_events_lead_from_its_first_position_to_its_last() {
        for game in 1..300_usize {
            let rules = [Rules::Kalah, Rules::Avalanche][game % 2];
            let mut position = Position::opening(Stones::Four).with_rules(rules);
            for step in 0.. {
                let choices: Vec<_> = position.sowings().collect();
                if choices.is_empty() {
                    break;
                }
                let sowing = choices[(game * (step + game) / 3) % choices.len()];
                let mut holes = position.holes();
                for event in sowing.events() {
                    event.apply(sowing.side, &mut holes);
                }
                assert_eq!(holes, sowing.after.holes(), "{sowing:?}");
                position = sowing.after;
            }
        }
    }
}
