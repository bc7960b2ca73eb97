use super::art::PALETTE;
use super::layout::{Point, WIDTH};
use super::stamp::Stamp;

/// Rows of [`WIDTH`] palette indices.
pub struct Canvas {
    pub pixels: Vec<u8>,
}

impl Canvas {
    pub fn on(background: &[u8]) -> Canvas {
        Canvas {
            pixels: background.to_vec(),
        }
    }

    /// Puts a stamp on, centred on `at`. It must lie within the canvas.
    pub fn stamp(&mut self, stamp: &Stamp, at: Point) {
        let middle = at.1.round() as isize * WIDTH as isize + at.0.round() as isize;
        let index =
            |x: i16, y: i16| (middle + isize::from(y) * WIDTH as isize + isize::from(x)) as usize;
        let mut rest = &stamp.indices[..];
        for run in &stamp.runs {
            let indices;
            (indices, rest) = rest.split_at(run.length as usize);
            self.pixels[index(run.x, run.y)..][..indices.len()].copy_from_slice(indices);
        }
        let palette = &*PALETTE;
        for over in &stamp.translucent {
            let pixel = &mut self.pixels[index(over.x, over.y)];
            let [red, green, blue] = palette.colours[usize::from(*pixel)];
            let showing = u16::from(u8::MAX - over.colour.alpha());
            let blend = |over: u8, under: u8| over + (u16::from(under) * showing / 255) as u8;
            *pixel = palette.nearest([
                blend(over.colour.red(), red),
                blend(over.colour.green(), green),
                blend(over.colour.blue(), blue),
            ]);
        }
    }

    /// Returns all that has been drawn on this background within `reach` of a point, as one opaque
    /// stamp.
    pub fn cut_out(&self, background: &[u8], at: Point, reach: (i16, i16)) -> Stamp {
        let mut stamp = Stamp::default();
        for y in -reach.1..reach.1 {
            let start = (at.1.round() as i16 + y) as usize * WIDTH
                + (at.0.round() as i16 - reach.0) as usize;
            let row = start..start + 2 * reach.0 as usize;
            let changed = |&index: &usize| self.pixels[index] != background[index];
            if let (Some(first), Some(last)) =
                (row.clone().find(changed), row.clone().rfind(changed))
            {
                for index in first..=last {
                    stamp.add_opaque((index - start) as i16 - reach.0, y, self.pixels[index]);
                }
            }
        }
        stamp
    }

    pub fn png(&self) -> Vec<u8> {
        let mut file = Vec::with_capacity(self.pixels.len() / 4);
        let mut encoder =
            png::Encoder::new(&mut file, WIDTH as u32, (self.pixels.len() / WIDTH) as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(PALETTE.used().as_flattened());
        // Level 2 would save a quarter of the bytes, and take half as long again.
        encoder.set_deflate_compression(png::DeflateCompression::Level(1));
        // Filters predict brightness, which palette indices are not: they only make the file
        // larger.
        encoder.set_filter(png::Filter::NoFilter);
        let written = encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.pixels));
        written.expect("whole rows can always be written to memory");
        file
    }
}
