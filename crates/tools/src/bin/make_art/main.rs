//! Rebuilds everything in `crates/render/assets/art/`.

mod colour;
mod glass;
mod palette;
mod wood;

use image::{Rgb, RgbImage};
use mancala_render::unstable::layout::{HEIGHT, WIDTH};
use mancala_tools::repository_path;

fn main() -> image::ImageResult<()> {
    let folder = repository_path("crates/render/assets/art");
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
