//! How stones lie in a bowl. They shrink as it fills and never pile up, so each one can be counted.

use std::sync::OnceLock;

use super::layout;
use super::layout::{BOWL_RADIUS, Point};
use super::painter::{around, length};
use mancala_engine::Hole;

/// Capacities, each with the stone radius that fits it. Within one, adding a stone moves none of
/// the others.
const PIT_SIZES: [(usize, u32); 16] = [
    (1, 15),
    (2, 15),
    (3, 15),
    (4, 15),
    (5, 15),
    (6, 15),
    (7, 15),
    (8, 14),
    (9, 13),
    (12, 11),
    (15, 10),
    (20, 9),
    (26, 8),
    (34, 7),
    (42, 6),
    (48, 5),
];
const STORE_SIZES: [(usize, u32); 3] = [(27, 15), (33, 13), (48, 11)];

const INNER_RADIUS: f32 = BOWL_RADIUS - 4.0;

/// Returns the radius of the stones, and their places relative to the middle of the bowl.
pub fn arrange(hole: Hole, stones: u8) -> (u32, &'static [Point]) {
    static POINTS: [[OnceLock<Vec<Point>>; 49]; 2] = [const { [const { OnceLock::new() }; 49] }; 2];
    let is_store = matches!(hole, Hole::Store(_));
    let sizes: &[_] = if is_store { &STORE_SIZES } else { &PIT_SIZES };
    let &(capacity, radius) = sizes
        .iter()
        .find(|size| size.0 >= stones.into())
        .expect("no bowl holds more than 48");
    let points = POINTS[usize::from(is_store)][capacity].get_or_init(|| match hole {
        Hole::Pit(..) => settle(capacity, radius as f32),
        Hole::Store(_) => honeycomb(radius as f32, layout::stretch(hole)),
    });
    (radius, &points[..stones.into()])
}

/// Places stones in a store, from the middle outwards. Level rows are easy to count, and compress
/// better than a loose heap.
fn honeycomb(radius: f32, stretch: f32) -> Vec<Point> {
    let across = radius + 1.0;
    let down = (3f32.sqrt() * across).round();
    let mut points = Vec::new();
    for row in -8i8..=8 {
        for column in (-3..=3).filter(|column| (column + row) % 2 == 0) {
            let (x, y) = (f32::from(column) * across, f32::from(row) * down);
            if length(x, (y.abs() - stretch).max(0.0)) + radius <= INNER_RADIUS {
                points.push((x, y));
            }
        }
    }
    // Measuring from just above the middle keeps a handful of stones in a tight cluster.
    let distance = |&(x, y): &Point| length(x, y + 9.0);
    points.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    points
}

/// Places stones in a pit. Up to nine make a ring like the face of a die. More start on a spiral
/// and are pushed apart.
fn settle(count: usize, radius: f32) -> Vec<Point> {
    if count <= 9 {
        let ring = if (2..=5).contains(&count) {
            count
        } else {
            count - 1
        };
        let reach = [0.0, 17.0, 20.0, 24.0, 28.0, 32.0, 32.0, 33.0, 35.0][count - 1];
        let tilt = [0.0, 0.25, 0.0, 0.125, 0.0, 0.0, 0.25, 0.0, 0.0][count - 1];
        let points = (0..ring).map(|n| around((0.0, 0.0), reach, tilt + n as f32 / ring as f32));
        return points.chain([(0.0, 0.0)]).take(count).collect();
    }
    let reach = INNER_RADIUS - radius;
    let spiral = |n: usize| {
        let along = (n as f32 + 0.5) / count as f32;
        around((0.0, 0.0), reach * along.sqrt(), 0.382 * n as f32)
    };
    let mut points: Vec<Point> = (0..count).map(spiral).collect();
    for _ in 0..300 {
        for one in 0..count {
            for other in 0..one {
                let (dx, dy) = (
                    points[one].0 - points[other].0,
                    points[one].1 - points[other].1,
                );
                let distance = length(dx, dy).max(0.01);
                let push = (2.0 * radius + 1.5 - distance).max(0.0) / distance / 2.0;
                points[one] = (points[one].0 + dx * push, points[one].1 + dy * push);
                points[other] = (points[other].0 - dx * push, points[other].1 - dy * push);
            }
        }
        for (x, y) in &mut points {
            let pull = (reach / length(*x, *y)).min(1.0);
            (*x, *y) = (*x * pull, *y * pull);
        }
    }
    points.sort_by(|a, b| length(a.0, a.1).total_cmp(&length(b.0, b.1)));
    points
}
