use super::badges::Badge;
use super::cache::Cache;
use super::canvas::Canvas;
use super::layout::{BOWL_RADIUS, MIDDLE, Point, beside, bowl, count_plate, sign};
use super::stamp::Stamp;
use super::trail::End;
use super::{art, badges, layout, pile};
use crate::Translator;
use crate::scene::{Highlight, Mark, Scene, StatusLine};
use mancala_engine::{Hole, Side};

static PILES: Cache<(Hole, u8)> = Cache::new();
static BADGES: Cache<Badge> = Cache::new();
/// Status lines have their own cache: their text is unbounded, and would evict the other badges.
static STATUS_LINES: Cache<(Side, String, Highlight)> = Cache::new();

pub fn draw(scene: &Scene, translate: Translator) -> Canvas {
    let mut canvas = Canvas::on(&art::BOARD);
    for hole in Hole::all() {
        let pile = PILES.get((hole, scene.stones(hole)), |&(hole, stones)| {
            draw_pile(hole, stones)
        });
        canvas.stamp(&pile, bowl(hole));
    }
    // Glows lie under the count plates, and the trail under its origins.
    for mark in &scene.marks {
        if let Mark::Glow(hole) = *mark {
            canvas.stamp(&art::GLOW, bowl(hole));
        }
    }
    for hole in Hole::all() {
        let plate = Badge::Count(hole, scene.stones(hole));
        put(&mut canvas, plate, count_plate(hole));
    }
    let mut marks = Vec::from_iter(&scene.marks);
    marks.sort_by_key(|mark| matches!(mark, Mark::Origin { .. }));
    for (badge, at) in marks
        .iter()
        .filter_map(|mark| badge_for(scene, mark, translate))
    {
        put(&mut canvas, badge, at);
    }
    for side in Side::BOTH {
        put_status_line(
            &mut canvas,
            side,
            &scene.status_lines[side],
            side,
            translate,
        );
    }
    if let Some(result) = &scene.banner {
        put(&mut canvas, Badge::Banner(translate(result)), MIDDLE);
    }
    canvas
}

/// Draws the status line of `side`, at the edge of the picture where `edge` usually sits.
pub fn put_status_line(
    canvas: &mut Canvas,
    side: Side,
    line: &StatusLine,
    edge: Side,
    translate: Translator,
) {
    let key = (side, translate(&line.caption), line.highlight);
    let stamp = STATUS_LINES.get(key, |(side, text, highlight)| {
        Stamp::new(&badges::status_line(*side, text, *highlight))
    });
    canvas.stamp(&stamp, (MIDDLE.0, layout::status_line(edge)));
}

fn put(canvas: &mut Canvas, badge: Badge, at: Point) {
    canvas.stamp(&BADGES.get(badge, |badge| Stamp::new(&badge.draw())), at);
}

/// Returns the stones of one hole, with their shadows already blended into its bowl.
fn draw_pile(hole: Hole, stones: u8) -> Stamp {
    let mut canvas = Canvas::on(&art::BOARD);
    let centre = bowl(hole);
    let (radius, places) = pile::arrange(hole, stones);
    let stone = art::stone(hole.side(), radius);
    for (x, y) in places {
        canvas.stamp(stone, (centre.0 + x, centre.1 + y));
    }
    let across = BOWL_RADIUS + 6.0;
    let down = across + layout::stretch(hole);
    canvas.cut_out(&art::BOARD, centre, (across as i16, down as i16))
}

/// Returns the badge that shows a mark, and where it goes. A glow has none.
fn badge_for(scene: &Scene, mark: &Mark, translate: Translator) -> Option<(Badge, Point)> {
    let beyond_store = |side: Side| {
        let (x, _) = bowl(Hole::Store(side));
        (x, layout::status_line(side) + 3.0 * sign(side))
    };
    Some(match *mark {
        Mark::Glow(_) => return None,
        Mark::Origin { hole, ref order } => (Badge::Origin(order.clone()), beside(hole)),
        Mark::Trail {
            from,
            hole: to,
            is_last,
        } => {
            let end = if is_last {
                arrow_at(scene, to)
            } else {
                End::Dot
            };
            (Badge::Trail { from, to, end }, MIDDLE)
        }
        Mark::Captured(hole, stones) => (Badge::Captured(stones), bowl(hole)),
        Mark::Tag {
            hole,
            ref caption,
            tone,
        } => (
            Badge::Tag(hole.side(), translate(caption), tone),
            beside(hole),
        ),
        Mark::Gained(side, stones) => (Badge::Gain(stones), beyond_store(side)),
        Mark::Crown(side) => (Badge::Crown, beyond_store(side)),
    })
}

/// Returns the end of a trail that stops at this hole, where a sowing may also have begun.
fn arrow_at(scene: &Scene, last: Hole) -> End {
    let short_of_origin = |mark: &Mark| match mark {
        Mark::Origin { hole, order } if *hole == last => Some(End::ArrowShortBy(
            (badges::origin_size(order).0 / 2.0) as u8,
        )),
        _ => None,
    };
    scene
        .marks
        .iter()
        .find_map(short_of_origin)
        .unwrap_or(End::Arrow)
}
