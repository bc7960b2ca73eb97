//! The small drawings that go on a board: plates, labels and signs.

use super::colours;
use super::colours::{COCOA, CREAM, Colour, EMBER, GOLD, LILAC, SKY, TAN, WHITE};
use super::layout::{Point, sign};
use super::painter::{Painter, Sprite, around, fitted, text_width};
use crate::scene::{Highlight, Tone};
use mancala_engine::Side;

const CENTRE: Point = (0.0, 0.0);

/// All that one of these drawings depends on, so that it can be kept and used again.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Badge {
    PitCount(Side, u8),
    StoreCount(Side, u8),
    Tag(Side, String, Tone),
    Banner(String),
    Gain(u8),
    /// An arrow in the direction that this side sows.
    Lifted(Side),
    /// The mark of a stone that was dropped: `sower` is whose stone it was.
    Trail {
        row: Side,
        sower: Side,
    },
    /// An arrow across the board, at the pit that was robbed.
    Capturing(Side),
    Captured(u8),
    Swept(Side, u8),
    Crown,
}

impl Badge {
    pub fn draw(&self) -> Sprite {
        let filled = |side| [CREAM, colours::of(side), WHITE];
        match *self {
            Badge::PitCount(side, stones) => {
                let colours = if stones > 0 {
                    filled(side)
                } else {
                    [TAN, COCOA, TAN]
                };
                label(side, &stones.to_string(), (78.0, 48.0), 40.0, colours)
            }
            Badge::StoreCount(side, stones) => {
                label(side, &stones.to_string(), (108.0, 66.0), 54.0, filled(side))
            }
            Badge::Tag(side, ref text, tone) => tag(side, text, tone),
            Badge::Banner(ref text) => banner(text),
            Badge::Gain(stones) => gain(stones),
            Badge::Lifted(side) => emptied((sign(side), 0.0), colours::of(side)),
            Badge::Trail { row, sower } => trail(row, sower),
            Badge::Capturing(side) => emptied((0.0, -sign(side)), EMBER),
            Badge::Captured(stones) => captured(stones),
            Badge::Swept(side, stones) => swept(side, stones),
            Badge::Crown => crown(),
        }
    }
}

fn label(
    side: Side,
    text: &str,
    (width, height): (f32, f32),
    size: f32,
    [edge, ground, letters]: [Colour; 3],
) -> Sprite {
    let mut painter = Painter::new(width, height);
    painter.plate(side, CENTRE, width, height, edge);
    painter.plate(side, CENTRE, width - 5.4, height - 5.0, ground);
    painter.text(text, CENTRE, size, letters);
    painter.finish()
}

fn tag(side: Side, text: &str, tone: Tone) -> Sprite {
    let size = fitted(text, 25.0, 94.0);
    let colours = match tone {
        Tone::Plain => [colours::of(side), CREAM, colours::of(side)],
        Tone::Advice => [COCOA, GOLD, COCOA],
        Tone::Loss => [GOLD, EMBER, WHITE],
    };
    label(
        side,
        text,
        (text_width(text, size) + 24.0, 33.0),
        size,
        colours,
    )
}

fn gain(stones: u8) -> Sprite {
    let mut painter = Painter::new(90.0, 40.0);
    let text = format!("+{stones}");
    painter.text(&text, (1.0, 2.0), 34.0, COCOA);
    painter.text(&text, CENTRE, 34.0, GOLD);
    painter.finish()
}

pub fn status_line(side: Side, text: &str, highlight: Highlight) -> Sprite {
    let size = fitted(text, 30.0, 600.0);
    let icon_room = if highlight == Highlight::FreeTurn {
        38.0
    } else {
        0.0
    };
    let width = text_width(text, size) + 84.0 + icon_room;
    let (ground, letters) = if highlight == Highlight::Off {
        (COCOA, CREAM)
    } else {
        (GOLD, COCOA)
    };
    let mut painter = Painter::new(width, 44.0);
    painter.plate(side, CENTRE, width, 44.0, ground);
    let emblem = (32.0 - width / 2.0, 0.0);
    let emblem_size = if side == Side::Purple { 28.0 } else { 33.0 };
    painter.emblem(side, emblem, [emblem_size, 0.82 * emblem_size], letters);
    painter.text(text, (16.0 - icon_room / 2.0, 0.0), size, letters);
    if highlight == Highlight::FreeTurn {
        again_sign(&mut painter, (width / 2.0 - 35.0, 1.0));
    }
    painter.finish()
}

fn again_sign(painter: &mut Painter, at: Point) {
    let arc: Vec<Point> = (0..=16u8)
        .map(|step| around(at, 11.0, 0.25 + 0.75 * f32::from(step) / 16.0))
        .collect();
    painter.line(&arc, 4.6, COCOA);
    painter.polygon(
        &[
            (at.0 - 1.0, at.1 - 19.0),
            (at.0 + 11.0, at.1 - 11.0),
            (at.0 - 1.0, at.1 - 3.0),
        ],
        COCOA,
    );
}

fn banner(text: &str) -> Sprite {
    let size = fitted(text, 44.0, 580.0);
    let mut painter = Painter::new(680.0, 66.0);
    painter.framed_panel(CENTRE, 680.0, 66.0, 16.0, GOLD);
    painter.text(text, CENTRE, size, COCOA);
    painter.finish()
}

/// Draws a dashed ring with an arrow in it, which points along `(dx, dy)`.
fn emptied((dx, dy): Point, colour: Colour) -> Sprite {
    const LENGTH: f32 = 19.0;
    let point = |along: f32, across: f32| {
        (
            LENGTH * (along * dx - across * dy),
            LENGTH * (along * dy + across * dx),
        )
    };
    let head = [point(0.25, -0.75), point(1.0, 0.0), point(0.25, 0.75)];
    let mut painter = Painter::new(88.0, 88.0);
    painter.ring(CENTRE, 39.0, 4.0, 12, colour);
    painter.line(&[point(-1.0, 0.0), point(0.95, 0.0)], 0.36 * LENGTH, colour);
    painter.line(&head, 0.36 * LENGTH, colour);
    painter.finish()
}

fn captured(stones: u8) -> Sprite {
    let mut painter = Painter::new(100.0, 100.0);
    for (reach, colour) in [(49.0, GOLD), (44.0, EMBER)] {
        let spike = |point: u8| {
            around(
                CENTRE,
                reach - 11.0 * f32::from(point % 2),
                f32::from(point) / 24.0,
            )
        };
        painter.polygon(&(0..24).map(spike).collect::<Vec<_>>(), colour);
    }
    let text = format!("−{stones}");
    painter.text(&text, (-1.0, 0.0), fitted(&text, 38.0, 60.0), WHITE);
    painter.finish()
}

fn swept(side: Side, stones: u8) -> Sprite {
    let mut painter = Painter::new(88.0, 88.0);
    let colour = colours::of(side);
    painter.text(&format!("+{stones}"), (-1.0, -13.0), 32.0, colour);
    for offset in [-15.0, 0.0, 15.0] {
        let (tail, tip) = (offset - 4.0 * sign(side), offset + 4.0 * sign(side));
        painter.line(&[(tail, 11.0), (tip, 20.0), (tail, 29.0)], 5.0, colour);
    }
    painter.finish()
}

/// Draws a solid arrowhead. An open chevron between two counts would read as "less than".
fn trail(side: Side, sower: Side) -> Sprite {
    let mut painter = Painter::new(20.0, 24.0);
    let colour = if sower == Side::Purple { LILAC } else { SKY };
    let corners =
        [(-5.0, -8.0), (6.0, 0.0), (-5.0, 8.0), (-5.0, -8.0)].map(|(x, y)| (x * sign(side), y));
    painter.polygon(&corners, colour);
    painter.line(&corners, 4.0, colour);
    painter.finish()
}

fn crown() -> Sprite {
    let mut painter = Painter::new(72.0, 48.0);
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
    for (edge, colour) in [(6.0, COCOA), (2.0, GOLD)] {
        painter.polygon(&outline, colour);
        painter.line(&outline, edge, colour);
        for tip in [outline[1], outline[3], outline[5]] {
            painter.disc(tip, 3.0 + edge / 2.0, colour);
        }
    }
    painter.finish()
}
