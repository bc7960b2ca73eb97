use super::{Hole, Pit, Position, Side, SowingEvent};

/// Everything that one move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sowing {
    pub before: Position,
    pub after: Position,
    pub side: Side,
    pub pit: Pit,
    /// How many stones were lifted from `pit`.
    pub stones: u8,
    /// How many times stones were lifted. It is more than 1 only in Avalanche.
    pub lifts: u16,
    /// Where the last stone fell.
    pub last: Hole,
    pub capture: Option<Capture>,
    pub sweep: Option<Sweep>,
}

impl Sowing {
    /// Returns the hole that each stone fell into, in order.
    pub fn path(&self) -> impl Iterator<Item = Hole> + use<> {
        self.events().into_iter().filter_map(|event| match event {
            SowingEvent::Drop(hole) => Some(hole),
            _ => None,
        })
    }

    pub fn free_turn(&self) -> bool {
        self.after.turn() == Some(self.side)
    }

    /// Returns the stones added to the mover's store, a capture and its own sweep included.
    pub fn gain(&self) -> u8 {
        self.after.store(self.side) - self.before.store(self.side)
    }
}

/// The last stone fell into the mover's empty `pit`, and took the `facing` stones with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capture {
    pub pit: Pit,
    pub facing: u8,
}

impl Capture {
    /// Returns all the stones banked: the facing ones and the one that captured them.
    pub fn stones(self) -> u8 {
        self.facing + 1
    }
}

/// The game ended, and `side` moved what was left in its row to its store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sweep {
    pub side: Side,
    /// What each pit held, from A to F.
    pub pits: [u8; 6],
}

impl Sweep {
    pub fn stones(self) -> u8 {
        self.pits.iter().sum()
    }
}
