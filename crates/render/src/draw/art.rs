//! The compiled-in art, decoded on first use.

use std::io::Cursor;
use std::sync::LazyLock;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use tiny_skia::ColorU8;

use super::colours::Colour;
use super::layout::{STONE_CELL, STONE_RADII};
use super::painter::Painter;
use super::stamp::Stamp;
use mancala_engine::Side;

const BOARD_FILE: &[u8] = include_bytes!("../../assets/art/board.png");
const TABLE_FILE: &[u8] = include_bytes!("../../assets/art/table.png");
const GLOW_FILE: &[u8] = include_bytes!("../../assets/art/glow.png");
/// A column of square cells: Purple's stones from the smallest, and then Navy's.
const STONES_FILE: &[u8] = include_bytes!("../../assets/art/stones.png");

/// An index that the palette leaves free. In a GIF it means "as in the frame before".
pub const CLEAR: u8 = u8::MAX;

pub static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::of_the_board);
pub static BOARD: LazyLock<Vec<u8>> = LazyLock::new(|| decode(BOARD_FILE));
pub static TABLE: LazyLock<Vec<u8>> = LazyLock::new(|| decode(TABLE_FILE));
pub static GLOW: LazyLock<Stamp> = LazyLock::new(|| square(decode(GLOW_FILE).as_chunks().0));

static STONES: LazyLock<Vec<Stamp>> = LazyLock::new(|| {
    let sheet = decode(STONES_FILE);
    let cells = sheet.as_chunks().0.chunks(STONE_CELL.pow(2) as usize);
    cells.map(square).collect()
});

/// Returns a side's stone. All are alike, so that the compressor finds each one in the one before.
pub fn stone(side: Side, radius: u32) -> &'static Stamp {
    &STONES[side as usize * STONE_RADII.count() + (radius - STONE_RADII.start()) as usize]
}

fn open(file: &[u8]) -> png::Reader<Cursor<&[u8]>> {
    let reader = png::Decoder::new(Cursor::new(file)).read_info();
    reader.expect("the art is valid")
}

/// Returns a background's palette indices, or a sprite's red, green, blue and alpha.
fn decode(file: &[u8]) -> Vec<u8> {
    let mut reader = open(file);
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    reader.next_frame(&mut bytes).expect("the art is valid");
    bytes
}

fn square(pixels: &[[u8; 4]]) -> Stamp {
    let size = pixels.len().isqrt() as f32;
    let mut sprite = Painter::new(size, size).finish();
    for (pixel, &[red, green, blue, alpha]) in sprite.pixels_mut().iter_mut().zip(pixels) {
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Stamp::new(&sprite)
}

pub struct Palette {
    /// The colours. Those from `len` on are black.
    pub colours: [Colour; 256],
    len: u8,
    /// The nearest index for each colour cut to six bits a channel, filled in as colours are met.
    nearest: Box<[AtomicU8]>,
}

impl Palette {
    fn of_the_board() -> Palette {
        let board = open(BOARD_FILE);
        let (listed, _) = board.info().palette.as_deref().unwrap_or(&[]).as_chunks();
        let mut colours = [[0; 3]; 256];
        colours[..listed.len()].copy_from_slice(listed);
        Palette {
            colours,
            len: listed.len() as u8,
            nearest: (0..1 << 18).map(|_| AtomicU8::new(CLEAR)).collect(),
        }
    }

    pub fn used(&self) -> &[Colour] {
        &self.colours[..self.len.into()]
    }

    #[inline]
    pub fn nearest(&self, colour: Colour) -> u8 {
        let [red, green, blue] = colour.map(|channel| usize::from(channel >> 2));
        let cell = &self.nearest[red << 12 | green << 6 | blue];
        match cell.load(Relaxed) {
            CLEAR => self.search(colour, cell),
            index => index,
        }
    }

    #[cold]
    fn search(&self, colour: Colour, cell: &AtomicU8) -> u8 {
        // The middle of the cell is matched, so the answer is the same whichever of its colours
        // came first.
        let distance = |index: &u8| -> u32 {
            let pairs = self.colours[usize::from(*index)].into_iter().zip(colour);
            pairs
                .map(|(have, want)| u32::from(have.abs_diff(want & !3 | 2)).pow(2))
                .sum()
        };
        let index = (0..self.len).min_by_key(distance).unwrap_or(0);
        cell.store(index, Relaxed);
        index
    }
}
