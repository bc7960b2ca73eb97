//! The small drawings that go on a board: plates, labels and signs.

use super::colours::{COCOA, CREAM, Colour, EMBER, GOLD, TAN, WHITE};
use super::layout::{Point, count_plate_size};
use super::painter::{Painter, Sprite, around, fitted, text_width};
use super::{colours, trail};
use crate::scene::{Highlight, Tone};
use mancala_engine::{Hole, Side};

const CENTRE: Point = (0.0, 0.0);

/// All that one of these drawings depends on, so that it can be kept and used again.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Badge {
    Count(Hole, u8),
    Tag(Side, String, Tone),
    Banner(String),
    Gain(u8),
    Origin(String),
    Trail {
        from: Hole,
        to: Hole,
        end: trail::End,
    },
    Captured(u8),
    Crown,
}

impl Badge {
    pub fn draw(&self) -> Sprite {
        match *self {
            Badge::Count(hole, stones) => count(hole, stones),
            Badge::Tag(side, ref text, tone) => tag(side, text, tone),
            Badge::Banner(ref text) => banner(text),
            Badge::Gain(stones) => gain(stones),
            Badge::Origin(ref order) => origin(order),
            Badge::Trail { from, to, end } => trail::step(from, to, end),
            Badge::Captured(stones) => captured(stones),
            Badge::Crown => crown(),
        }
    }
}

fn count(hole: Hole, stones: u8) -> Sprite {
    let side = hole.side();
    let filled = [CREAM, colours::of(side), WHITE];
    let (size, colours) = match hole {
        Hole::Store(_) => (54.0, filled),
        Hole::Pit(..) if stones > 0 => (40.0, filled),
        Hole::Pit(..) => (40.0, [COCOA, COCOA, TAN]),
    };
    label(
        side,
        &stones.to_string(),
        count_plate_size(hole),
        size,
        colours,
    )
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
    };
    label(
        side,
        text,
        (text_width(text, size) + 24.0, 34.0),
        size,
        colours,
    )
}

fn gain(stones: u8) -> Sprite {
    let mut painter = Painter::new(90.0, 40.0);
    painter.text(&format!("+{stones}"), CENTRE, 34.0, GOLD);
    painter.finish()
}

pub fn status_line(side: Side, text: &str, highlight: Highlight) -> Sprite {
    let icon_room = if highlight == Highlight::FreeTurn {
        38.0
    } else {
        0.0
    };
    let (ground, letters, size) = if highlight == Highlight::Off {
        (COCOA, CREAM, 27.0)
    } else {
        (GOLD, COCOA, 30.0)
    };
    let size = fitted(text, size, 600.0);
    let width = text_width(text, size) + 84.0 + icon_room;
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
    let size = fitted(text, 48.0, 620.0);
    let mut painter = Painter::new(680.0, 76.0);
    painter.framed_panel(CENTRE, 680.0, 76.0, 16.0, GOLD);
    painter.text(text, CENTRE, size, COCOA);
    painter.finish()
}

/// Returns the width and height of an origin's mark, and the size of its digits.
pub fn origin_size(order: &str) -> (f32, f32, f32) {
    if order.is_empty() {
        return (30.0, 30.0, 0.0);
    }
    let size = fitted(order, 27.0, 52.0);
    ((text_width(order, size) + 14.0).max(34.0), 34.0, size)
}

fn origin(order: &str) -> Sprite {
    let (width, height, size) = origin_size(order);
    let mut painter = Painter::new(width, height);
    painter.panel(CENTRE, width, height, height / 2.0, CREAM);
    if order.is_empty() {
        painter.disc(CENTRE, 7.0, COCOA);
    }
    painter.text(order, CENTRE, size, COCOA);
    painter.finish()
}

fn captured(stones: u8) -> Sprite {
    let mut painter = Painter::new(84.0, 84.0);
    painter.ring(CENTRE, 38.0, 3.5, 14, EMBER);
    let text = format!("−{stones}");
    painter.text(&text, (-1.0, 0.0), fitted(&text, 34.0, 58.0), EMBER);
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
