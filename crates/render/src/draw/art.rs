//! The compiled-in art, decoded on first use.

use std::collections::HashMap;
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

macro_rules! decode {
    ($name:literal) => {
        Image::decode(include_bytes!(concat!("../../assets/art/", $name)))
            .expect("the art is valid")
    };
}

/// An index that the palette leaves free. In a GIF it means "as in the frame before".
pub const CLEAR: u8 = u8::MAX;

pub static PALETTE: LazyLock<Palette> = LazyLock::new(|| Palette::new(&decode!("palette.png")));
pub static BOARD: LazyLock<Vec<u8>> = LazyLock::new(|| PALETTE.index(&decode!("board.png")));
pub static TABLE: LazyLock<Vec<u8>> = LazyLock::new(|| PALETTE.index(&decode!("table.png")));
pub static GLOW: LazyLock<Stamp> = LazyLock::new(|| {
    let glow = decode!("glow.png");
    cut(&glow, (0, 0), glow.width)
});

static STONES: LazyLock<Vec<Vec<Stamp>>> = LazyLock::new(|| {
    let sheet = decode!("stones.png");
    let cells = |length: usize| (0..length).step_by(STONE_CELL as usize);
    cells(sheet.pixels.len() / sheet.width)
        .map(|top| {
            cells(sheet.width)
                .map(|left| cut(&sheet, (left, top), STONE_CELL as usize))
                .collect()
        })
        .collect()
});

/// Returns a side's stone. All are alike, so that the compressor finds each one in the one before.
pub fn stone(side: Side, radius: u32) -> &'static Stamp {
    &STONES[side as usize][(radius - STONE_RADII.start()) as usize]
}

/// A decoded PNG, as rows of red, green, blue and alpha.
struct Image {
    width: usize,
    pixels: Vec<[u8; 4]>,
}

impl Image {
    fn decode(file: &[u8]) -> Result<Image, png::DecodingError> {
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut bytes)?;
        let channels = bytes.chunks(frame.color_type.samples());
        let rgba = |pixel: &[u8]| std::array::from_fn(|n| *pixel.get(n).unwrap_or(&u8::MAX));
        Ok(Image {
            width: frame.width as usize,
            pixels: channels.map(rgba).collect(),
        })
    }
}

fn cut(sheet: &Image, (left, top): (usize, usize), size: usize) -> Stamp {
    let mut sprite = Painter::new(size as f32, size as f32).finish();
    for (index, pixel) in (0..).zip(sprite.pixels_mut()) {
        let (x, y) = (left + index % size, top + index / size);
        let [red, green, blue, alpha] = sheet.pixels[y * sheet.width + x];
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
    fn new(strip: &Image) -> Palette {
        let mut colours = [[0; 3]; 256];
        for (colour, pixel) in colours.iter_mut().zip(&strip.pixels) {
            colour.copy_from_slice(&pixel[..3]);
        }
        Palette {
            colours,
            len: strip.width as u8,
            nearest: (0..1 << 18).map(|_| AtomicU8::new(CLEAR)).collect(),
        }
    }

    fn index(&self, picture: &Image) -> Vec<u8> {
        let exact: HashMap<&[u8], u8> = self
            .colours
            .iter()
            .map(Colour::as_slice)
            .zip(0..self.len)
            .collect();
        picture
            .pixels
            .iter()
            .map(|pixel| exact[&pixel[..3]])
            .collect()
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
