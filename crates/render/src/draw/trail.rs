//! A sowing's trail. It follows a loop round the letters, along each row and past each store.

use super::colours::{CREAM, TAN};
use super::layout::{LANE, MIDDLE, Point, beside, column, sign};
use super::painter::{Painter, Sprite, around, length};
use mancala_engine::{Hole, Pit, Side};

const LINE_WIDTH: f32 = 4.0;
const DOT_RADIUS: f32 = 6.5;
const ARROW_LENGTH: f32 = 22.0;
/// How far the loop runs past the outer columns before it turns.
const OVERRUN: f32 = 14.0;

/// How a step ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    Dot,
    Arrow,
    /// An arrow that stops this many pixels short, at the edge of an origin.
    ArrowShortBy(u8),
}

/// Draws the step from one hole to the next, on a sprite that goes in the middle of the board.
pub fn step(from: Hole, to: Hole, end: End) -> Sprite {
    let mut points = route(from, to, end);
    let goal = points[points.len() - 1];
    let mut painter = Painter::new(2.0 * (turn_centre() + LANE + ARROW_LENGTH), 4.0 * LANE);
    let setback = match end {
        End::Dot => 0.0,
        End::Arrow => ARROW_LENGTH / 2.0,
        End::ArrowShortBy(gap) => f32::from(gap) + ARROW_LENGTH + 3.0,
    };
    let distance = |(x, y): Point| length(goal.0 - x, goal.1 - y);
    let towards = points
        .iter()
        .copied()
        .find(|&point| distance(point) <= (setback - ARROW_LENGTH).max(0.0));
    points.retain(|&point| distance(point) >= setback);
    painter.line(&points, LINE_WIDTH, TAN);
    match (end, points.last(), towards) {
        (End::Arrow | End::ArrowShortBy(_), Some(&base), Some(towards)) => {
            arrowhead(&mut painter, base, towards)
        }
        _ => painter.disc(goal, DOT_RADIUS, TAN),
    }
    painter.finish()
}

/// Returns points a pixel or two apart along the loop, relative to the middle of the board.
fn route(from: Hole, to: Hole, end: End) -> Vec<Point> {
    let place = |pit| (beside(pit).0 - MIDDLE.0, beside(pit).1 - MIDDLE.1);
    let side = from.side();
    match (from, to) {
        // A trail that ends in a store leaves the loop, and points at it.
        (_, Hole::Store(_)) if end != End::Dot => {
            let goal = (sign(side) * (turn_centre() + LANE), sign(side) * LANE);
            straight(place(from), goal)
        }
        (_, Hole::Store(_)) => {
            [straight(place(from), turn(side, 0.0)), bend(side, 0.0, 0.5)].concat()
        }
        (Hole::Store(_), _) => {
            [bend(side, 0.5, 1.0), straight(turn(side, 1.0), place(to))].concat()
        }
        _ if to.side() == side => straight(place(from), place(to)),
        // The sower passes the rival's store by.
        _ => [
            straight(place(from), turn(side, 0.0)),
            bend(side, 0.0, 1.0),
            straight(turn(side, 1.0), place(to)),
        ]
        .concat(),
    }
}

fn turn_centre() -> f32 {
    column(Pit::F) - MIDDLE.0 + OVERRUN
}

/// Returns a point of the half circle at a side's store, from 0 in its own row to 1 in the other.
fn turn(side: Side, part: f32) -> Point {
    let (x, y) = around((turn_centre(), 0.0), LANE, 0.5 - part / 2.0);
    (sign(side) * x, sign(side) * y)
}

fn bend(side: Side, from: f32, to: f32) -> Vec<Point> {
    spread(|part| turn(side, from + (to - from) * part))
}

fn straight(from: Point, to: Point) -> Vec<Point> {
    spread(|part| {
        (
            from.0 + (to.0 - from.0) * part,
            from.1 + (to.1 - from.1) * part,
        )
    })
}

fn spread(point: impl Fn(f32) -> Point) -> Vec<Point> {
    (0..=64u8).map(|n| point(f32::from(n) / 64.0)).collect()
}

fn arrowhead(painter: &mut Painter, base: Point, towards: Point) {
    let (dx, dy) = (towards.0 - base.0, towards.1 - base.1);
    let scale = ARROW_LENGTH / length(dx, dy);
    let point = |along: f32, across: f32| {
        (
            base.0 + scale * (along * dx - across * dy),
            base.1 + scale * (along * dy + across * dx),
        )
    };
    let corners = [
        point(0.05, 0.0),
        point(-0.2, -0.42),
        point(0.9, 0.0),
        point(-0.2, 0.42),
        point(0.05, 0.0),
    ];
    painter.polygon(&corners, CREAM);
    painter.line(&corners, 4.0, CREAM);
}
