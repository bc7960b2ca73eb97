//! The sprites: Purple's round glass beads, Navy's cut gems, and the glow of a legal pit.

use mancala_render::unstable::colours::{COCOA, GOLD};
use mancala_render::unstable::layout::{BOWL_RADIUS, STONE_CELL, STONE_RADII};

use crate::colour::{Colour, bytes, ease, mix};

const WHITE: Colour = [255.0; 3];
const SHADOW: Colour = [64.0, 34.0, 24.0];
const SAMPLES: u32 = 4;

/// Rows of red, green, blue and alpha.
pub struct Sprite {
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Sprite {
    fn from_fn(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Sprite {
        Sprite {
            width: width as usize,
            pixels: (0..width * height)
                .map(|n| pixel(n % width, n / width))
                .collect(),
        }
    }
}

/// Averages a grid of samples, each a colour and an opacity, over the pixel whose corner is given.
fn pixel(x: f32, y: f32, sample: impl Fn(f32, f32) -> (Colour, f32)) -> [u8; 4] {
    let (mut sum, mut cover) = ([0.0; 3], 0.0);
    for place in 0..SAMPLES * SAMPLES {
        let [dx, dy] =
            [place % SAMPLES, place / SAMPLES].map(|step| (step as f32 + 0.5) / SAMPLES as f32);
        let (colour, opacity) = sample(x + dx, y + dy);
        sum = std::array::from_fn(|channel| sum[channel] + colour[channel] * opacity);
        cover += opacity;
    }
    let alpha = (255.0 * cover / (SAMPLES * SAMPLES) as f32) as u8;
    let [red, green, blue] = bytes(sum.map(|channel| channel / cover.max(1e-6)));
    // Faint fringes would only cost bytes in every board.
    if alpha < 36 {
        [0; 4]
    } else {
        [red, green, blue, alpha]
    }
}

fn on_shadow(colour: Colour, reach: f32, shadow_reach: f32) -> (Colour, f32) {
    if reach <= 1.0 {
        (colour, 1.0)
    } else {
        (SHADOW, 0.5 * ease(1.14, 0.8, shadow_reach))
    }
}

/// Returns a bead of radius 1. Light enters at the upper left and gathers at the lower right.
fn bead(x: f32, y: f32) -> (Colour, f32) {
    let reach = x.hypot(y);
    let body = mix(
        [150.0, 56.0, 222.0],
        [66.0, 16.0, 116.0],
        ease(0.5, 1.12, reach),
    );
    let gathered =
        ease(0.62, 0.0, (0.8 * (x - 0.24)).hypot(1.25 * (y - 0.46))) * ease(0.98, 0.8, reach);
    let sky = ease(0.78, 0.7, (x + 0.08).hypot(y + 0.16)) * ease(0.15, -0.9, y + 0.4 * x);
    let glint = ease(
        0.25,
        0.12,
        (0.8 * (x + 0.33) + 0.3 * (y + 0.43)).hypot(1.3 * (y + 0.43) + 0.4 * (x + 0.33)),
    );
    let colour = mix(
        mix(body, [232.0, 164.0, 255.0], 0.8 * gathered),
        WHITE,
        0.3 * sky + 0.9 * glint,
    );
    on_shadow(colour, reach, (x - 0.1).hypot(y - 0.2))
}

/// Returns a gem on its point: a flat table and four facets.
fn gem(x: f32, y: f32) -> (Colour, f32) {
    let (sin, cos) = std::f32::consts::FRAC_PI_4.sin_cos();
    let square = |x: f32, y: f32| ((x * cos + y * sin) / 0.81, (y * cos - x * sin) / 0.81);
    let reach = |(u, v): (f32, f32)| (u.powi(10) + v.powi(10)).powf(0.1);
    let (u, v) = square(x, y);
    let inward = u.abs().max(v.abs());
    let facet = match (u.abs() > v.abs(), u < 0.0, v < 0.0) {
        (true, true, _) => [74.0, 116.0, 214.0],
        (true, false, _) => [10.0, 22.0, 74.0],
        (false, _, true) => [32.0, 62.0, 158.0],
        (false, _, false) => [18.0, 38.0, 118.0],
    };
    let table = [40.0, 80.0, 190.0];
    let ridge = ease(0.1, 0.02, (inward - 0.52).abs()) * ease(0.5, -0.6, u + 0.5 * v);
    let glint = ease(0.26, 0.08, (u + 0.5).hypot(v + 0.42));
    let colour = mix(
        if inward < 0.52 { table } else { facet },
        [190.0, 214.0, 255.0],
        0.6 * ridge,
    );
    let colour = mix(
        mix(colour, WHITE, 0.95 * glint),
        [8.0, 16.0, 58.0],
        0.85 * ease(0.86, 1.0, reach((u, v))),
    );
    on_shadow(colour, reach((u, v)), reach(square(x - 0.1, y - 0.2)))
}

pub fn stone_sheet() -> Sprite {
    let sizes = STONE_RADII.count() as u32;
    Sprite::from_fn(STONE_CELL, 2 * sizes * STONE_CELL, |x, y| {
        let cell = y / STONE_CELL;
        let radius = (STONE_RADII.start() + cell % sizes) as f32;
        let stone = if cell < sizes { bead } else { gem };
        let [x, y] = [x, y].map(|at| (at % STONE_CELL) as f32 - STONE_CELL as f32 / 2.0);
        pixel(x, y, |x, y| stone(x / radius, y / radius))
    })
}

/// Returns a gold ring. Its dark lining sets it off from the bowl, even without colour.
pub fn glow() -> Sprite {
    const HALF: u32 = BOWL_RADIUS as u32 + 8;
    Sprite::from_fn(2 * HALF, 2 * HALF, |x, y| {
        pixel(
            x as f32 - HALF as f32,
            y as f32 - HALF as f32,
            |x, y| match x.hypot(y) - BOWL_RADIUS {
                ..-2.0 => (SHADOW, 0.0),
                ..0.0 => (COCOA.map(f32::from), 1.0),
                ..6.0 => (GOLD.map(f32::from), 1.0),
                _ => (SHADOW, 0.0),
            },
        )
    })
}
