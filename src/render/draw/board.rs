use super::badges::Sign;
use super::cache::Cache;
use super::canvas::Canvas;
use super::layout::{BOWL_RADIUS, COLUMN_GAP, MIDDLE, Point, bowl, count_plate, sign};
use super::stamp::Stamp;
use super::{art, heap, layout};
use crate::render::Lettering;
use crate::render::scene::{Mark, Scene};
use crate::rules::{Hole, Pit, Side};

static HEAPS: Cache<(Hole, u8)> = Cache::new();
static SIGNS: Cache<Sign> = Cache::new();
/// Apart, because there is no end to them, and they would push the other signs out.
static RAILS: Cache<Sign> = Cache::new();

pub fn draw(scene: &Scene, lettering: Lettering) -> Canvas {
    let mut canvas = Canvas::on(&art::BOARD);
    for hole in Hole::all() {
        let heap = HEAPS.get((hole, scene.stones(hole)), |&(hole, stones)| {
            draw_heap(hole, stones)
        });
        canvas.stamp(&heap, bowl(hole));
    }
    let draw_marks = |canvas: &mut Canvas, wanted: Layer| {
        for mark in scene.marks.iter().filter(|mark| layer(mark) == wanted) {
            draw_mark(canvas, mark, lettering);
        }
    };
    draw_marks(&mut canvas, Layer::Glows);
    for hole in Hole::all() {
        let (side, stones) = (hole.side(), scene.stones(hole));
        let plate = match hole {
            Hole::Pit(..) => Sign::PitCount(side, stones),
            Hole::Store(_) => Sign::StoreCount(side, stones),
        };
        put(&mut canvas, plate, count_plate(hole));
    }
    draw_marks(&mut canvas, Layer::Signs);
    draw_marks(&mut canvas, Layer::Tags);
    for side in Side::BOTH {
        let rail = &scene.rails[side];
        let sign = Sign::Rail {
            side,
            text: lettering(&rail.caption),
            light: rail.light,
        };
        put(&mut canvas, sign, (MIDDLE.0, layout::rail(side)));
    }
    if let Some(result) = &scene.ribbon {
        put(&mut canvas, Sign::Ribbon(lettering(result)), MIDDLE);
    }
    canvas
}

pub fn put(canvas: &mut Canvas, sign: Sign, at: Point) {
    let cache = if matches!(sign, Sign::Rail { .. }) {
        &RAILS
    } else {
        &SIGNS
    };
    canvas.stamp(&cache.get(sign, |sign| Stamp::new(&sign.draw())), at);
}

/// The stones of one hole, with their shadows already blended into its bowl.
fn draw_heap(hole: Hole, stones: u8) -> Stamp {
    let mut canvas = Canvas::on(&art::BOARD);
    let centre = bowl(hole);
    let (radius, places) = heap::arrange(hole, stones);
    for place in places {
        canvas.stamp(
            art::stone(hole.side(), radius),
            (centre.0 + place.0, centre.1 + place.1),
        );
    }
    let across = BOWL_RADIUS + 6.0;
    canvas.lift(
        &art::BOARD,
        centre,
        (across as i16, (across + layout::stretch(hole)) as i16),
    )
}

/// From the bottom up. The count plates lie between the first two.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    Glows,
    Signs,
    Tags,
}

fn layer(mark: &Mark) -> Layer {
    match mark {
        Mark::Glow(_) => Layer::Glows,
        Mark::Tag { .. } => Layer::Tags,
        Mark::Lifted(_)
        | Mark::Trail { .. }
        | Mark::Captor(_)
        | Mark::Captured(..)
        | Mark::Swept(..)
        | Mark::Gained(..)
        | Mark::Crown(_) => Layer::Signs,
    }
}

fn draw_mark(canvas: &mut Canvas, mark: &Mark, lettering: Lettering) {
    let beyond_store = |side: Side| {
        (
            bowl(Hole::Store(side)).0,
            layout::rail(side) + 3.0 * sign(side),
        )
    };
    match *mark {
        Mark::Glow(hole) => canvas.stamp(&art::GLOW, bowl(hole)),
        Mark::Lifted(hole) => put(canvas, Sign::Lifted(hole.side()), bowl(hole)),
        Mark::Trail { hole, sower } => {
            // Each side has a lane, on its own side of the gap.
            let (x, y) = before_plate(hole);
            put(
                canvas,
                Sign::Trail {
                    row: hole.side(),
                    sower,
                },
                (x, y + 11.0 * sign(sower)),
            );
        }
        Mark::Captor(hole) => put(canvas, Sign::Captor(hole.side()), bowl(hole)),
        Mark::Captured(hole, stones) => put(canvas, Sign::Captured(stones), bowl(hole)),
        Mark::Swept(hole, stones) => put(canvas, Sign::Swept(hole.side(), stones), bowl(hole)),
        Mark::Tag {
            hole,
            ref caption,
            tone,
        } => {
            let tag = Sign::Tag {
                side: hole.side(),
                text: lettering(caption),
                tone,
            };
            put(canvas, tag, (bowl(hole).0, layout::line(hole.side(), 36.0)));
        }
        Mark::Gained(side, stones) => put(canvas, Sign::Gain(stones), beyond_store(side)),
        Mark::Crown(side) => put(canvas, Sign::Crown, beyond_store(side)),
    }
}

/// The gap that a sower's hand crosses just before this hole.
fn before_plate(hole: Hole) -> Point {
    let gap = match hole {
        Hole::Store(_) => COLUMN_GAP / 2.0 + 8.0,
        Hole::Pit(side, pit) if pit == Pit::sowing_order(side)[0] => COLUMN_GAP / 2.0 - 8.0,
        Hole::Pit(..) => COLUMN_GAP / 2.0,
    };
    let (x, y) = count_plate(hole);
    (x - sign(hole.side()) * gap, y)
}
