use super::canvas::Canvas;
use super::layout::{self, COLUMN_GAP, MIDDLE, Point, bowl, count_plate, sign};
use super::scene::{Mark, Scene};
use super::{art, heap, marks};
use crate::rules::{Hole, Pit, Side};

pub fn draw(scene: &Scene) -> Canvas {
    let mut canvas = Canvas::on(&art::BOARD);
    let (glows, signs): (Vec<&Mark>, Vec<&Mark>) = scene.marks.iter().partition(|mark| matches!(mark, Mark::Glow(_)));
    glows.into_iter().for_each(|mark| draw_mark(&mut canvas, mark));
    for hole in Hole::all() {
        let (centre, stones) = (bowl(hole), scene.stones(hole));
        let (radius, places) = heap::arrange(hole, stones);
        for (look, place) in (hole.index()..).zip(places) {
            canvas.stamp(art::stone(hole.side(), radius, look), (centre.0 + place.0, centre.1 + place.1));
        }
        canvas.stamp(marks::count_plate(hole, stones), count_plate(hole));
    }
    signs.into_iter().for_each(|mark| draw_mark(&mut canvas, mark));
    for side in Side::BOTH {
        canvas.stamp(&marks::rail(side, &scene.rails[side]), (MIDDLE.0, layout::rail(side)));
    }
    if let Some(words) = &scene.ribbon {
        canvas.stamp(&marks::ribbon(words), MIDDLE);
    }
    canvas
}

fn draw_mark(canvas: &mut Canvas, mark: &Mark) {
    let beyond_store = |side: Side| (bowl(Hole::Store(side)).0, layout::rail(side) + 3.0 * sign(side));
    let (sprite, at) = match *mark {
        Mark::Glow(hole) => return canvas.stamp(&art::GLOW, bowl(hole)),
        Mark::Lifted(hole) => (marks::lifted(hole.side()), bowl(hole)),
        Mark::Trail(hole) => (marks::trail(hole.side()), before_plate(hole)),
        Mark::Captor(hole) => (marks::captor(hole.side()), bowl(hole)),
        Mark::Captured(hole, stones) => (marks::captured(stones), bowl(hole)),
        Mark::Swept(hole, stones) => (marks::swept(hole.side(), stones), bowl(hole)),
        Mark::Tag(hole, ref text, golden) => {
            (marks::tag(hole.side(), text, golden), (bowl(hole).0, layout::line(hole.side(), 36.0)))
        }
        Mark::Gained(side, stones) => (marks::gain(stones), beyond_store(side)),
        Mark::Crown(side) => (marks::crown(), beyond_store(side)),
    };
    canvas.stamp(&sprite, at);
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
