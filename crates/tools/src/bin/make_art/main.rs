//! Rebuilds everything in `assets/art/`: `cargo run --release --example make_art`.

mod colour;
mod glass;
mod palette;
mod wood;

use std::path::Path;

use image::{Rgb, RgbImage};
use mancala_bot::unstable::render::draw::layout::{HEIGHT, WIDTH};

fn main() -> image::ImageResult<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/art");
    let (board, stones, glow) = (wood::board(), glass::stone_sheet(), glass::glow());
    let palette = palette::Palette::choose(&board, &stones, &glow);
    for (name, picture) in [("board.png", board), ("table.png", wood::table())] {
        let pixel = |x: u32, y: u32| {
            Rgb(palette.nearest_background(picture[y as usize * WIDTH + x as usize]))
        };
        RgbImage::from_fn(WIDTH as u32, HEIGHT as u32, pixel).save(folder.join(name))?;
    }
    stones.save(folder.join("stones.png"))?;
    glow.save(folder.join("glow.png"))?;
    let colours = palette.colours();
    RgbImage::from_fn(colours.len() as u32, 1, |x, _| Rgb(colours[x as usize]))
        .save(folder.join("palette.png"))
}
