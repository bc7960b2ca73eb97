use std::fmt;

use super::Side;

/// A column, lettered from the left for both rows, so facing pits share a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pit {
    A,
    B,
    C,
    D,
    E,
    F,
}

impl Pit {
    pub const ALL: [Pit; 6] = [Pit::A, Pit::B, Pit::C, Pit::D, Pit::E, Pit::F];

    /// Returns the pit with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Pit> {
        Pit::ALL
            .into_iter()
            .find(|pit| pit.letter() == letter.to_ascii_uppercase())
    }

    pub fn letter(self) -> char {
        char::from(b'A' + self as u8)
    }

    /// Returns the pits that these letters name. Anything else is passed over.
    pub fn from_letters(letters: &str) -> Vec<Pit> {
        letters.chars().filter_map(Pit::from_letter).collect()
    }

    pub fn letters(pits: &[Pit]) -> String {
        pits.iter().map(|pit| pit.letter()).collect()
    }

    /// Returns a side's pits in the order that it sows them.
    pub fn sowing_order(side: Side) -> [Pit; 6] {
        let mut pits = Pit::ALL;
        if side == Side::Navy {
            pits.reverse();
        }
        pits
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// Any of the fourteen places that hold stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hole {
    Pit(Side, Pit),
    Store(Side),
}

impl Hole {
    pub const COUNT: usize = 14;

    /// Returns every hole, counter-clockwise from Purple's A.
    pub fn all() -> impl Iterator<Item = Hole> {
        (0..Hole::COUNT).map(Hole::at)
    }

    pub fn side(self) -> Side {
        let (Hole::Pit(side, _) | Hole::Store(side)) = self;
        side
    }

    /// Returns the index of this hole in [`Hole::all`].
    pub fn index(self) -> usize {
        match self {
            Hole::Pit(Side::Purple, pit) => pit as usize,
            Hole::Store(Side::Purple) => 6,
            Hole::Pit(Side::Navy, pit) => 12 - pit as usize,
            Hole::Store(Side::Navy) => 13,
        }
    }

    pub(super) fn at(index: usize) -> Hole {
        match index {
            0..6 => Hole::Pit(Side::Purple, Pit::ALL[index]),
            6 => Hole::Store(Side::Purple),
            7..13 => Hole::Pit(Side::Navy, Pit::ALL[12 - index]),
            _ => Hole::Store(Side::Navy),
        }
    }

    /// Returns the holes that `sower` drops stones into after this one, without end.
    pub(super) fn onward(self, sower: Side) -> impl Iterator<Item = Hole> {
        let skipped = Hole::Store(!sower);
        (self.index() + 1..)
            .map(|index| Hole::at(index % Hole::COUNT))
            .filter(move |&hole| hole != skipped)
    }
}
