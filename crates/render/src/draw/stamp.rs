//! Sprites made ready to put on a canvas.
//!
//! Blending a pixel means finding the palette's nearest colour, which is slow. But most of a sprite
//! is opaque and comes out the same on any ground, so those pixels are looked up once, and
//! afterwards only copied.

use tiny_skia::PremultipliedColorU8;

use super::art::PALETTE;
use super::painter::Sprite;

/// A sprite in palette indices. Coordinates are relative to its middle.
#[derive(Clone, Default)]
pub struct Stamp {
    pub runs: Vec<Run>,
    /// The pixels of all the runs, one after another.
    pub indices: Vec<u8>,
    pub translucent: Vec<Translucent>,
}

/// Opaque pixels side by side.
#[derive(Clone)]
pub struct Run {
    pub x: i16,
    pub y: i16,
    pub length: i16,
}

#[derive(Clone)]
pub struct Translucent {
    pub x: i16,
    pub y: i16,
    pub colour: PremultipliedColorU8,
}

impl Stamp {
    pub fn new(sprite: &Sprite) -> Stamp {
        let (width, height) = (sprite.width() as i16, sprite.height() as i16);
        let mut stamp = Stamp::default();
        for (y, row) in (-height / 2..).zip(sprite.pixels().chunks(width as usize)) {
            for (x, &colour) in (-width / 2..).zip(row) {
                if colour.is_opaque() {
                    stamp.add_opaque(
                        x,
                        y,
                        PALETTE.nearest([colour.red(), colour.green(), colour.blue()]),
                    );
                } else if colour.alpha() > 0 {
                    stamp.translucent.push(Translucent { x, y, colour });
                }
            }
        }
        stamp
    }

    /// Adds an opaque pixel. Pixels must be added in reading order.
    pub fn add_opaque(&mut self, x: i16, y: i16, index: u8) {
        match self.runs.last_mut() {
            Some(run) if run.y == y && run.x + run.length == x => run.length += 1,
            _ => self.runs.push(Run { x, y, length: 1 }),
        }
        self.indices.push(index);
    }

    /// Returns roughly how much memory the stamp takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.runs[..]) + self.indices.len() + size_of_val(&self.translucent[..])
    }
}
