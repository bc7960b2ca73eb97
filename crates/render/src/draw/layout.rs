//! Where things are, in pixels. The tool `make_art` carves the board to the same figures.

use std::ops::RangeInclusive;

use mancala_engine::{Hole, Pit, Side};

pub type Point = (f32, f32);

pub const WIDTH: usize = 960;
pub const HEIGHT: usize = 552;
pub const MIDDLE: Point = (WIDTH as f32 / 2.0, HEIGHT as f32 / 2.0);

pub const BOWL_RADIUS: f32 = 52.0;
const COLUMN_GAP: f32 = 116.0;
/// How far from the middle each row's marks lie: between the letters and the bowls, clear of
/// stones and counts.
pub const LANE: f32 = 36.0;

/// The sprite sheet has a cell for each side and stone radius.
pub const STONE_RADII: RangeInclusive<u32> = 5..=15;

pub const STONE_CELL: u32 = 44;

/// Returns +1 for Purple, who sits below the middle and sows rightwards, and -1 for Navy.
pub fn sign(side: Side) -> f32 {
    if side == Side::Purple { 1.0 } else { -1.0 }
}

/// Returns the height of a line this far from the middle, on one side's half.
pub fn line(side: Side, distance: f32) -> f32 {
    MIDDLE.1 + sign(side) * distance
}

pub fn column(pit: Pit) -> f32 {
    MIDDLE.0 + COLUMN_GAP * (f32::from(pit as u8) - 2.5)
}

pub fn bowl(hole: Hole) -> Point {
    match hole {
        Hole::Pit(side, pit) => (column(pit), line(side, 106.0)),
        Hole::Store(side) => (MIDDLE.0 + sign(side) * 407.0, line(side, -30.0)),
    }
}

/// Half the length of a bowl's straight sides: a store is a stretched pit.
pub fn stretch(hole: Hole) -> f32 {
    if let Hole::Store(_) = hole {
        128.0
    } else {
        0.0
    }
}

pub fn count_plate(hole: Hole) -> Point {
    let distance = match hole {
        Hole::Pit(..) => 185.0,
        Hole::Store(_) => 188.0,
    };
    (bowl(hole).0, line(hole.side(), distance))
}

pub fn count_plate_size(hole: Hole) -> (f32, f32) {
    match hole {
        Hole::Pit(..) => (78.0, 48.0),
        Hole::Store(_) => (108.0, 66.0),
    }
}

/// Returns the height of a side's status line.
pub fn status_line(side: Side) -> f32 {
    line(side, 241.0)
}

/// Returns the place beside a pit for its origin, trail or tag.
pub fn beside(pit: Hole) -> Point {
    (bowl(pit).0, line(pit.side(), LANE))
}
