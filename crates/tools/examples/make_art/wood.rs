//! A walnut slab in a maple frame, with maple bowls: stones would vanish on dark wood.
//!
//! Every press compresses and uploads this wood, so it is drawn for the compressor too. The grain
//! runs nearly level, which gives long runs of one colour, and all bowls are alike, so each repeats
//! the one beside it.

use mancala_engine::{Hole, Pit, Side};
use mancala_render::unstable::colours::{CREAM, TAN};
use mancala_render::unstable::layout::{self, BOWL_RADIUS, HEIGHT, MIDDLE, WIDTH};
use mancala_render::unstable::painter::Painter;

use crate::colour::{Colour, ease, mix, shade};

pub const MAPLE: Colour = [246.0, 222.0, 178.0];
const RIM: Colour = [104.0, 62.0, 34.0];

/// Smooth noise from -1 to 1, with features one unit across.
fn noise(seed: u32, x: f32, y: f32) -> f32 {
    let corner = |dx: f32, dy: f32| {
        let mut hash = seed.wrapping_mul(0x9e37_79b9);
        for coordinate in [x.floor() + dx, y.floor() + dy] {
            hash = (hash ^ coordinate as i32 as u32).wrapping_mul(0x85eb_ca6b);
            hash ^= hash >> 15;
        }
        (hash.wrapping_mul(0xc2b2_ae35) >> 8) as f32 / (1 << 23) as f32 - 1.0
    };
    let (across, down) = (ease(0.0, 1.0, x - x.floor()), ease(0.0, 1.0, y - y.floor()));
    let edge = |dy: f32| corner(0.0, dy) * (1.0 - across) + corner(1.0, dy) * across;
    edge(0.0) * (1.0 - down) + edge(1.0) * down
}

/// Lightness from 0 to 1: growth rings that wander, and fibres along them.
fn grain(x: f32, y: f32) -> f32 {
    let along = y + 4.5 * noise(7, x / 640.0, y / 110.0);
    let year = (along / 23.0 + 0.9 * noise(9, 0.5, along / 47.0)).rem_euclid(1.0);
    let latewood = ease(0.25, 0.9, year) * ease(1.0, 0.9, year);
    let fibres = 0.07 * noise(10, 0.5, y / 3.2);
    0.58 - 0.21 * latewood + fibres + 0.10 * noise(12, 0.5, along / 60.0)
}

fn slab(x: f32, y: f32) -> Colour {
    let inset = x.min(WIDTH as f32 - x).min(y.min(HEIGHT as f32 - y));
    let lamp = 1.0 - 0.22 * ((y - 200.0) / HEIGHT as f32).powi(2);
    let walnut = mix([64.0, 33.0, 17.0], [152.0, 96.0, 54.0], grain(x, y));
    let walnut = shade(walnut, lamp);
    if inset < 6.0 {
        TAN.map(f32::from)
    } else {
        walnut
    }
}

/// Returns the slab with one bowl cut into it, lit from the upper left.
fn carve(wood: Colour, hole: Hole, x: f32, y: f32) -> Colour {
    let (centre, stretch) = (layout::bowl(hole), layout::stretch(hole));
    let offset = |x: f32, y: f32| {
        (
            x - centre.0,
            y - centre.1 - (y - centre.1).clamp(-stretch, stretch),
        )
    };
    let (dx, dy) = offset(x, y);
    let distance = dx.hypot(dy);
    if distance > BOWL_RADIUS + 3.0 {
        return wood;
    }
    let towards_lamp = (0.55 * dx + 0.83 * dy) / distance.max(0.01);
    let bevel = shade(RIM, 0.8 + 0.45 * towards_lamp);

    let (shadow_x, shadow_y) = offset(x - 4.0, y - 7.0);
    // Three flat shades, since a smooth slope would cost every file several kilobytes.
    let light = match shadow_x.hypot(shadow_y) - BOWL_RADIUS {
        ..-5.0 => 1.0,
        ..1.0 => 0.92,
        _ => 0.8,
    };
    mix(
        shade(MAPLE, light),
        bevel,
        ease(BOWL_RADIUS - 0.6, BOWL_RADIUS + 0.6, distance),
    )
}

fn paint(colour_at: impl Fn(f32, f32) -> Colour) -> Vec<Colour> {
    (0..WIDTH * HEIGHT)
        .map(|place| colour_at((place % WIDTH) as f32 + 0.5, (place / WIDTH) as f32 + 0.5))
        .collect()
}

pub fn table() -> Vec<Colour> {
    paint(slab)
}

pub fn board() -> Vec<Colour> {
    let mut holes = Vec::new();
    for side in Side::BOTH {
        holes.extend(Pit::ALL.map(|pit| Hole::Pit(side, pit)));
        holes.push(Hole::Store(side));
    }
    let mut board = paint(|x, y| {
        holes
            .iter()
            .fold(slab(x, y), |wood, &hole| carve(wood, hole, x, y))
    });
    let mut pen = Painter::new(WIDTH as f32, HEIGHT as f32);
    for pit in Pit::ALL {
        let x = layout::column(pit) - MIDDLE.0;
        pen.text(&pit.to_string(), (x, 0.0), 36.0, CREAM);
    }
    for (wood, letter) in board.iter_mut().zip(pen.finish().pixels()) {
        let letter = letter.demultiply();
        *wood = mix(
            *wood,
            [letter.red(), letter.green(), letter.blue()].map(f32::from),
            f32::from(letter.alpha()) / 255.0,
        );
    }
    board
}
