//! Rebuilds everything in `crates/render/assets/art/`.

mod colour;
mod glass;
mod palette;
mod wood;

use std::fs::File;

use mancala_render::unstable::layout::WIDTH;
use mancala_tools::repository_path;

/// Writes a PNG: of indices if there is a palette, and otherwise of red, green, blue and alpha.
fn save(name: &str, width: usize, bytes: &[u8], palette: Option<&[u8]>) -> anyhow::Result<()> {
    let file = File::create(repository_path("crates/render/assets/art").join(name))?;
    let colour_type = palette.map_or(png::ColorType::Rgba, |_| png::ColorType::Indexed);
    let height = bytes.len() / colour_type.samples() / width;
    let mut encoder = png::Encoder::new(file, width as u32, height as u32);
    encoder.set_color(colour_type);
    encoder.set_compression(png::Compression::High);
    if let Some(palette) = palette {
        encoder.set_palette(palette);
    }
    Ok(encoder.write_header()?.write_image_data(bytes)?)
}

fn main() -> anyhow::Result<()> {
    let (board, stones, glow) = (wood::board(), glass::stone_sheet(), glass::glow());
    let palette = palette::Palette::choose(&board, &stones, &glow);
    let colours = palette.colours();
    for (name, picture) in [("board.png", board), ("table.png", wood::table())] {
        let index = |colour| palette.nearest_background(colour);
        let indices: Vec<u8> = picture.into_iter().map(index).collect();
        save(name, WIDTH, &indices, Some(colours.as_flattened()))?;
    }
    for (name, sprite) in [("stones.png", stones), ("glow.png", glow)] {
        save(name, sprite.width, sprite.pixels.as_flattened(), None)?;
    }
    Ok(())
}
