//! The flat colours. `examples/make_art` reserves each a place in the palette.

use crate::rules::Side;

pub type Ink = [u8; 3];

pub const PURPLE: Ink = [126, 44, 198];
pub const NAVY: Ink = [18, 34, 94];
pub const WHITE: Ink = [255, 255, 255];
pub const CREAM: Ink = [255, 245, 224];
pub const GOLD: Ink = [255, 207, 64];
pub const EMBER: Ink = [190, 42, 22];
pub const COCOA: Ink = [42, 23, 11];
pub const TAN: Ink = [204, 168, 124];
pub const LILAC: Ink = [226, 198, 244];
pub const SKY: Ink = [190, 206, 238];

pub const ALL: [Ink; 10] = [
    PURPLE, NAVY, WHITE, CREAM, GOLD, EMBER, COCOA, TAN, LILAC, SKY,
];

pub fn of(side: Side) -> Ink {
    match side {
        Side::Purple => PURPLE,
        Side::Navy => NAVY,
    }
}
