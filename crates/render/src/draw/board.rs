use super::badges::Badge;
use super::cache::Cache;
use super::canvas::Canvas;
use super::layout::{BOWL_RADIUS, COLUMN_GAP, MIDDLE, Point, bowl, count_plate, sign};
use super::stamp::Stamp;
use super::{art, layout, pile};
use crate::Translator;
use crate::scene::{Mark, Scene};
use mancala_engine::{Hole, Pit, Side};

static PILES: Cache<(Hole, u8)> = Cache::new();
static BADGES: Cache<Badge> = Cache::new();
/// Status lines have their own cache: their text is unbounded, and would evict the other badges.
static STATUS_LINES: Cache<Badge> = Cache::new();

pub fn draw(scene: &Scene, translate: Translator) -> Canvas {
    let mut canvas = Canvas::on(&art::BOARD);
    for hole in Hole::all() {
        let pile = PILES.get((hole, scene.stones(hole)), |&(hole, stones)| {
            draw_pile(hole, stones)
        });
        canvas.stamp(&pile, bowl(hole));
    }
    let draw_marks = |canvas: &mut Canvas, wanted: Layer| {
        for mark in scene.marks.iter().filter(|mark| layer(mark) == wanted) {
            draw_mark(canvas, mark, translate);
        }
    };
    draw_marks(&mut canvas, Layer::Glows);
    for hole in Hole::all() {
        let (side, stones) = (hole.side(), scene.stones(hole));
        let plate = match hole {
            Hole::Pit(..) => Badge::PitCount(side, stones),
            Hole::Store(_) => Badge::StoreCount(side, stones),
        };
        put(&mut canvas, plate, count_plate(hole));
    }
    draw_marks(&mut canvas, Layer::Badges);
    draw_marks(&mut canvas, Layer::Tags);
    for side in Side::BOTH {
        let status_line = &scene.status_lines[side];
        let sign = Badge::StatusLine {
            side,
            text: translate(&status_line.caption),
            highlight: status_line.highlight,
        };
        put(&mut canvas, sign, (MIDDLE.0, layout::status_line(side)));
    }
    if let Some(result) = &scene.banner {
        put(&mut canvas, Badge::Banner(translate(result)), MIDDLE);
    }
    canvas
}

pub fn put(canvas: &mut Canvas, sign: Badge, at: Point) {
    let cache = if matches!(sign, Badge::StatusLine { .. }) {
        &STATUS_LINES
    } else {
        &BADGES
    };
    canvas.stamp(&cache.get(sign, |sign| Stamp::new(&sign.draw())), at);
}

/// Returns the stones of one hole, with their shadows already blended into its bowl.
fn draw_pile(hole: Hole, stones: u8) -> Stamp {
    let mut canvas = Canvas::on(&art::BOARD);
    let centre = bowl(hole);
    let (radius, indices) = pile::arrange(hole, stones);
    for index in indices {
        canvas.stamp(
            art::stone(hole.side(), radius),
            (centre.0 + index.0, centre.1 + index.1),
        );
    }
    let across = BOWL_RADIUS + 6.0;
    canvas.cut_out(
        &art::BOARD,
        centre,
        (across as i16, (across + layout::stretch(hole)) as i16),
    )
}

/// The drawing order, from the bottom up. The count plates lie between the first two layers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    Glows,
    Badges,
    Tags,
}

fn layer(mark: &Mark) -> Layer {
    match mark {
        Mark::Glow(_) => Layer::Glows,
        Mark::Tag { .. } => Layer::Tags,
        Mark::Lifted(_)
        | Mark::Trail { .. }
        | Mark::Capturing(_)
        | Mark::Captured(..)
        | Mark::Swept(..)
        | Mark::Gained(..)
        | Mark::Crown(_) => Layer::Badges,
    }
}

fn draw_mark(canvas: &mut Canvas, mark: &Mark, translate: Translator) {
    let beyond_store = |side: Side| {
        (
            bowl(Hole::Store(side)).0,
            layout::status_line(side) + 3.0 * sign(side),
        )
    };
    match *mark {
        Mark::Glow(hole) => canvas.stamp(&art::GLOW, bowl(hole)),
        Mark::Lifted(hole) => put(canvas, Badge::Lifted(hole.side()), bowl(hole)),
        Mark::Trail { hole, sower } => {
            // Each side has a lane, on its own side of the gap.
            let (x, y) = before_plate(hole);
            put(
                canvas,
                Badge::Trail {
                    row: hole.side(),
                    sower,
                },
                (x, y + 11.0 * sign(sower)),
            );
        }
        Mark::Capturing(hole) => put(canvas, Badge::Capturing(hole.side()), bowl(hole)),
        Mark::Captured(hole, stones) => put(canvas, Badge::Captured(stones), bowl(hole)),
        Mark::Swept(hole, stones) => put(canvas, Badge::Swept(hole.side(), stones), bowl(hole)),
        Mark::Tag {
            hole,
            ref caption,
            tone,
        } => {
            let tag = Badge::Tag {
                side: hole.side(),
                text: translate(caption),
                tone,
            };
            put(canvas, tag, (bowl(hole).0, layout::line(hole.side(), 36.0)));
        }
        Mark::Gained(side, stones) => put(canvas, Badge::Gain(stones), beyond_store(side)),
        Mark::Crown(side) => put(canvas, Badge::Crown, beyond_store(side)),
    }
}

/// Returns the gap that a sower's hand crosses just before this hole.
fn before_plate(hole: Hole) -> Point {
    let gap = match hole {
        Hole::Store(_) => COLUMN_GAP / 2.0 + 8.0,
        Hole::Pit(side, pit) if pit == Pit::sowing_order(side)[0] => COLUMN_GAP / 2.0 - 8.0,
        Hole::Pit(..) => COLUMN_GAP / 2.0,
    };
    let (x, y) = count_plate(hole);
    (x - sign(hole.side()) * gap, y)
}
