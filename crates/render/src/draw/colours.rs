//! The flat colours. The tool `make_art` reserves each a place in the palette.

use mancala_engine::Side;

pub type Colour = [u8; 3];

pub const PURPLE: Colour = [126, 44, 198];
pub const NAVY: Colour = [18, 34, 94];
pub const WHITE: Colour = [255, 255, 255];
pub const CREAM: Colour = [255, 245, 224];
pub const GOLD: Colour = [255, 207, 64];
pub const EMBER: Colour = [190, 42, 22];
pub const COCOA: Colour = [42, 23, 11];
pub const TAN: Colour = [204, 168, 124];
pub const LILAC: Colour = [226, 198, 244];
pub const SKY: Colour = [190, 206, 238];

pub fn of(side: Side) -> Colour {
    match side {
        Side::Purple => PURPLE,
        Side::Navy => NAVY,
    }
}
