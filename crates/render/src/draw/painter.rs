//! Smooth shapes and lettering on a transparent sprite.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash,
    Transform,
};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::colours::{self, COCOA, Colour};
use super::layout::Point;
use mancala_engine::Side;

/// Premultiplied RGBA.
pub type Sprite = Pixmap;

static FONT: LazyLock<Face<'static>> =
    LazyLock::new(|| Face::parse(super::FONT, 0).expect("the compiled-in font is valid"));

fn glyphs(text: &str, size: f32) -> impl Iterator<Item = (GlyphId, f32)> {
    let scale = size / f32::from(FONT.units_per_em());
    // A letter that the font lacks is drawn as its box for unknown letters, so that the gap is
    // seen.
    let glyphs = text
        .chars()
        .map(|letter| FONT.glyph_index(letter).unwrap_or(GlyphId(0)));
    glyphs.map(move |glyph| {
        (
            glyph,
            scale * f32::from(FONT.glyph_hor_advance(glyph).unwrap_or(0)),
        )
    })
}

/// Returns whether the font has this letter.
pub fn can_draw(letter: char) -> bool {
    FONT.glyph_index(letter).is_some()
}

pub fn text_width(text: &str, size: f32) -> f32 {
    glyphs(text, size).map(|(_, advance)| advance).sum()
}

/// Returns the largest size up to `size` at which the text is no wider than `room`.
pub fn fitted(text: &str, size: f32, room: f32) -> f32 {
    size.min(size * room / text_width(text, size))
}

/// Returns the point at `turns` of a full turn, clockwise from the top, on a circle around
/// `centre`.
pub fn around(centre: Point, radius: f32, turns: f32) -> Point {
    (
        centre.0 + radius * (turns * TAU).sin(),
        centre.1 - radius * (turns * TAU).cos(),
    )
}

/// Returns a vector's length. `f32::hypot` would make the Linux binary need glibc 2.35.
pub fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// Draws with the origin at the middle of its sprite.
pub struct Painter {
    sprite: Sprite,
    origin: Transform,
}

impl Painter {
    pub fn new(width: f32, height: f32) -> Painter {
        let [half_width, half_height] =
            [width, height].map(|length| (length / 2.0).ceil().max(1.0));
        let sprite = Pixmap::new(2 * half_width as u32, 2 * half_height as u32)
            .expect("the size is not zero");
        Painter {
            sprite,
            origin: Transform::from_translate(half_width, half_height),
        }
    }

    pub fn finish(self) -> Sprite {
        self.sprite
    }

    /// Draws text centred on `at`, by its width and the height of its capitals.
    pub fn text(&mut self, text: &str, at: Point, size: f32, colour: Colour) {
        let scale = size / f32::from(FONT.units_per_em());
        let baseline = (at.1 + scale * f32::from(FONT.capital_height().unwrap_or(0)) / 2.0).round();
        let mut left = at.0 - text_width(text, size) / 2.0;
        for (glyph, advance) in glyphs(text, size) {
            let mut outline = Outline(PathBuilder::new());
            FONT.outline_glyph(glyph, &mut outline);
            let index = Transform::from_row(scale, 0.0, 0.0, -scale, left, baseline);
            self.fill(
                outline.0.finish().and_then(|path| path.transform(index)),
                colour,
            );
            left += advance;
        }
    }

    /// Draws a side's plate. Purple's is round and Navy's is pointed, so that they differ without
    /// colour.
    pub fn plate(&mut self, side: Side, (x, y): Point, width: f32, height: f32, colour: Colour) {
        let (across, down) = (width / 2.0, height / 2.0);
        if side == Side::Purple {
            return self.panel((x, y), width, height, down, colour);
        }
        let flat = if width > height {
            across - 0.45 * down
        } else {
            0.0
        };
        let corners = [
            (-across, 0.0),
            (-flat, -down),
            (flat, -down),
            (across, 0.0),
            (flat, down),
            (-flat, down),
        ];
        self.polygon(&corners.map(|(dx, dy)| (x + dx, y + dy)), colour);
    }

    /// Draws a side's shape in its own colour, inside a larger one that makes an edge.
    pub fn emblem(&mut self, side: Side, at: Point, [outer, inner]: [f32; 2], edge: Colour) {
        self.plate(side, at, outer, outer, edge);
        self.plate(side, at, inner, inner, colours::of(side));
    }

    /// Draws a panel with a dark edge.
    pub fn framed_panel(&mut self, at: Point, width: f32, height: f32, radius: f32, fill: Colour) {
        self.panel(at, width, height, radius, COCOA);
        self.panel(at, width - 6.0, height - 6.0, radius - 3.0, fill);
    }

    /// Draws a rectangle with rounded corners.
    pub fn panel(&mut self, (x, y): Point, width: f32, height: f32, radius: f32, colour: Colour) {
        let (across, down) = (width / 2.0 - radius, height / 2.0 - radius);
        let corners = [
            (across, -down),
            (across, down),
            (-across, down),
            (-across, -down),
        ];
        let mut outline = Vec::new();
        for (quarter, (dx, dy)) in (0u8..).zip(corners) {
            for step in 8 * quarter..=8 * quarter + 8 {
                outline.push(around((x + dx, y + dy), radius, f32::from(step) / 32.0));
            }
        }
        self.polygon(&outline, colour);
    }

    pub fn rectangle(&mut self, from: Point, to: Point, colour: Colour) {
        self.fill(
            Rect::from_ltrb(from.0, from.1, to.0, to.1).map(PathBuilder::from_rect),
            colour,
        );
    }

    pub fn disc(&mut self, at: Point, radius: f32, colour: Colour) {
        self.fill(PathBuilder::from_circle(at.0, at.1, radius), colour);
    }

    pub fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.fill(path_through(corners), colour);
    }

    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        self.stroke(path_through(points), width, None, colour);
    }

    pub fn dotted_line(&mut self, points: &[Point], width: f32, colour: Colour) {
        self.stroke(
            path_through(points),
            width,
            StrokeDash::new(vec![0.1, 1.8 * width], 0.0),
            colour,
        );
    }

    /// Draws a dashed circle.
    pub fn ring(&mut self, at: Point, radius: f32, width: f32, dashes: u8, colour: Colour) {
        let half_period = TAU * radius / f32::from(dashes) / 2.0;
        let dash = StrokeDash::new(vec![half_period; 2], 0.0);
        self.stroke(
            PathBuilder::from_circle(at.0, at.1, radius),
            width,
            dash,
            colour,
        );
    }

    fn fill(&mut self, path: Option<Path>, colour: Colour) {
        if let Some(path) = path {
            self.sprite
                .fill_path(&path, &paint(colour), FillRule::Winding, self.origin, None);
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, dash: Option<StrokeDash>, colour: Colour) {
        let stroke = Stroke {
            width,
            dash,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path {
            self.sprite
                .stroke_path(&path, &paint(colour), &stroke, self.origin, None);
        }
    }
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn path_through(points: &[Point]) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.0, first.1);
    for point in rest {
        path.line_to(point.0, point.1);
    }
    path.finish()
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
