//! The small drawings that go on a board: plates, labels and signs.

use super::colours;
use super::colours::{COCOA, CREAM, EMBER, GOLD, Ink, LILAC, SKY, TAN, WHITE};
use super::layout::{Point, sign};
use super::pen::{Pen, Sprite, around, fitted, text_width};
use crate::render::scene::{Light, Tone};
use crate::rules::Side;

const CENTRE: Point = (0.0, 0.0);

/// All that one of these drawings depends on, so that it can be kept and used again.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    PitCount(Side, u8),
    StoreCount(Side, u8),
    Tag {
        side: Side,
        text: String,
        tone: Tone,
    },
    Rail {
        side: Side,
        text: String,
        light: Light,
    },
    Ribbon(String),
    Gain(u8),
    Lifted(Side),
    /// Which way it points, and whose stone passed.
    Trail {
        row: Side,
        sower: Side,
    },
    Captor(Side),
    Captured(u8),
    Swept(Side, u8),
    Crown,
}

impl Sign {
    pub fn draw(&self) -> Sprite {
        let filled = |side| [CREAM, colours::of(side), WHITE];
        match *self {
            Sign::PitCount(side, stones) => {
                let inks = if stones > 0 {
                    filled(side)
                } else {
                    [TAN, COCOA, TAN]
                };
                label(side, &stones.to_string(), (78.0, 48.0), 40.0, inks)
            }
            Sign::StoreCount(side, stones) => {
                label(side, &stones.to_string(), (108.0, 66.0), 54.0, filled(side))
            }
            Sign::Tag {
                side,
                ref text,
                tone,
            } => tag(side, text, tone),
            Sign::Rail {
                side,
                ref text,
                light,
            } => rail(side, text, light),
            Sign::Ribbon(ref text) => ribbon(text),
            Sign::Gain(stones) => gain(stones),
            Sign::Lifted(side) => lifted(side),
            Sign::Trail { row, sower } => trail(row, sower),
            Sign::Captor(side) => captor(side),
            Sign::Captured(stones) => captured(stones),
            Sign::Swept(side, stones) => swept(side, stones),
            Sign::Crown => crown(),
        }
    }
}

fn label(
    side: Side,
    text: &str,
    (width, height): (f32, f32),
    size: f32,
    [edge, ground, letters]: [Ink; 3],
) -> Sprite {
    let mut pen = Pen::new(width, height);
    pen.plate(side, CENTRE, width, height, edge);
    pen.plate(side, CENTRE, width - 5.4, height - 5.0, ground);
    pen.text(text, CENTRE, size, letters);
    pen.finish()
}

fn tag(side: Side, text: &str, tone: Tone) -> Sprite {
    let size = fitted(text, 25.0, 94.0);
    let inks = match tone {
        Tone::Plain => [colours::of(side), CREAM, colours::of(side)],
        Tone::Advice => [COCOA, GOLD, COCOA],
        Tone::Loss => [GOLD, EMBER, WHITE],
    };
    label(
        side,
        text,
        (text_width(text, size) + 24.0, 33.0),
        size,
        inks,
    )
}

fn gain(stones: u8) -> Sprite {
    let mut pen = Pen::new(90.0, 40.0);
    let text = format!("+{stones}");
    pen.text(&text, (1.0, 2.0), 34.0, COCOA);
    pen.text(&text, CENTRE, 34.0, GOLD);
    pen.finish()
}

fn rail(side: Side, text: &str, light: Light) -> Sprite {
    let size = fitted(text, 30.0, 600.0);
    let icon_room = if light == Light::FreeTurn { 38.0 } else { 0.0 };
    let width = text_width(text, size) + 84.0 + icon_room;
    let (ground, letters) = if light == Light::Off {
        (COCOA, CREAM)
    } else {
        (GOLD, COCOA)
    };
    let mut pen = Pen::new(width, 44.0);
    pen.plate(side, CENTRE, width, 44.0, ground);
    let emblem = (32.0 - width / 2.0, 0.0);
    let emblem_size = if side == Side::Purple { 28.0 } else { 33.0 };
    pen.plate(side, emblem, emblem_size, emblem_size, letters);
    pen.plate(
        side,
        emblem,
        emblem_size * 0.82,
        emblem_size * 0.82,
        colours::of(side),
    );
    pen.text(text, (16.0 - icon_room / 2.0, 0.0), size, letters);
    if light == Light::FreeTurn {
        again_sign(&mut pen, (width / 2.0 - 35.0, 1.0));
    }
    pen.finish()
}

fn again_sign(pen: &mut Pen, at: Point) {
    let arc: Vec<Point> = (0..=16u8)
        .map(|step| around(at, 11.0, 0.25 + 0.75 * f32::from(step) / 16.0))
        .collect();
    pen.line(&arc, 4.6, COCOA);
    pen.polygon(
        &[
            (at.0 - 1.0, at.1 - 19.0),
            (at.0 + 11.0, at.1 - 11.0),
            (at.0 - 1.0, at.1 - 3.0),
        ],
        COCOA,
    );
}

fn ribbon(text: &str) -> Sprite {
    let size = fitted(text, 44.0, 580.0);
    let mut pen = Pen::new(680.0, 66.0);
    pen.panel(CENTRE, 680.0, 66.0, 16.0, COCOA);
    pen.panel(CENTRE, 674.0, 60.0, 13.0, GOLD);
    pen.text(text, CENTRE, size, COCOA);
    pen.finish()
}

fn arrow(pen: &mut Pen, at: Point, (dx, dy): Point, length: f32, ink: Ink) {
    let point = |along: f32, across: f32| {
        (
            at.0 + length * (along * dx - across * dy),
            at.1 + length * (along * dy + across * dx),
        )
    };
    pen.line(&[point(-1.0, 0.0), point(0.95, 0.0)], 0.36 * length, ink);
    pen.line(
        &[point(0.25, -0.75), point(1.0, 0.0), point(0.25, 0.75)],
        0.36 * length,
        ink,
    );
}

fn emptied(direction: Point, ink: Ink) -> Sprite {
    let mut pen = Pen::new(88.0, 88.0);
    pen.ring(CENTRE, 39.0, 4.0, 12, ink);
    arrow(&mut pen, CENTRE, direction, 19.0, ink);
    pen.finish()
}

/// An arrow the way that this side sows.
fn lifted(side: Side) -> Sprite {
    emptied((sign(side), 0.0), colours::of(side))
}

/// An arrow across the board, at the pit that was robbed.
fn captor(side: Side) -> Sprite {
    emptied((0.0, -sign(side)), EMBER)
}

fn captured(stones: u8) -> Sprite {
    let mut pen = Pen::new(100.0, 100.0);
    for (reach, ink) in [(49.0, GOLD), (44.0, EMBER)] {
        let spike = |point: u8| {
            around(
                CENTRE,
                reach - 11.0 * f32::from(point % 2),
                f32::from(point) / 24.0,
            )
        };
        pen.polygon(&(0..24).map(spike).collect::<Vec<_>>(), ink);
    }
    let text = format!("−{stones}");
    pen.text(&text, (-1.0, 0.0), fitted(&text, 38.0, 60.0), WHITE);
    pen.finish()
}

fn swept(side: Side, stones: u8) -> Sprite {
    let mut pen = Pen::new(88.0, 88.0);
    pen.text(
        &format!("+{stones}"),
        (-1.0, -13.0),
        32.0,
        colours::of(side),
    );
    for offset in [-15.0, 0.0, 15.0] {
        let (tail, tip) = (offset - 4.0 * sign(side), offset + 4.0 * sign(side));
        pen.line(
            &[(tail, 11.0), (tip, 20.0), (tail, 29.0)],
            5.0,
            colours::of(side),
        );
    }
    pen.finish()
}

/// Solid, because an open chevron between two counts reads as "less than".
fn trail(side: Side, sower: Side) -> Sprite {
    let mut pen = Pen::new(20.0, 24.0);
    let ink = if sower == Side::Purple { LILAC } else { SKY };
    let corners =
        [(-5.0, -8.0), (6.0, 0.0), (-5.0, 8.0), (-5.0, -8.0)].map(|(x, y)| (x * sign(side), y));
    pen.polygon(&corners, ink);
    pen.line(&corners, 4.0, ink);
    pen.finish()
}

fn crown() -> Sprite {
    let mut pen = Pen::new(72.0, 48.0);
    let outline = [
        (-22.0, 15.0),
        (-27.0, -9.0),
        (-12.0, 2.0),
        (0.0, -14.0),
        (12.0, 2.0),
        (27.0, -9.0),
        (22.0, 15.0),
        (-22.0, 15.0),
    ];
    for (edge, ink) in [(6.0, COCOA), (2.0, GOLD)] {
        pen.polygon(&outline, ink);
        pen.line(&outline, edge, ink);
        for tip in [outline[1], outline[3], outline[5]] {
            pen.disc(tip, 3.0 + edge / 2.0, ink);
        }
    }
    pen.finish()
}
