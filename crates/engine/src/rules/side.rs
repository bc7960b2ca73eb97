use std::fmt;
use std::ops::{Index, IndexMut, Not};

/// A player. Purple owns the bottom row and moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Purple,
    Navy,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Purple, Side::Navy];

    /// Returns 1 for Purple and -1 for Navy.
    pub(crate) fn sign(self) -> i8 {
        if self == Side::Purple { 1 } else { -1 }
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::Purple => Side::Navy,
            Side::Navy => Side::Purple,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Side::Purple => "Purple",
            Side::Navy => "Navy",
        })
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySide<T> {
    pub purple: T,
    pub navy: T,
}

impl<T> BySide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        BySide {
            purple: value(Side::Purple),
            navy: value(Side::Navy),
        }
    }

    pub fn swapped(self) -> Self {
        BySide {
            purple: self.navy,
            navy: self.purple,
        }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Purple => &self.purple,
            Side::Navy => &self.navy,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Purple => &mut self.purple,
            Side::Navy => &mut self.navy,
        }
    }
}
