//! The review chart: one side's lead under perfect play, after each sowing.

use super::canvas::Canvas;
use super::colours::{COCOA, CREAM, EMBER, GOLD, LILAC, SKY, TAN};
use super::layout::{MIDDLE, Point};
use super::painter::{Painter, fitted, text_width};
use super::stamp::Stamp;
use super::{art, board, colours};
use crate::scene::{Highlight, StatusLine};
use crate::{Caption, Translator};
use mancala_engine::{Evaluation, Grade, Review, Side};

const PANEL: (f32, f32) = (908.0, 424.0);
const LEFT: f32 = -366.0;
const RIGHT: f32 = 424.0;
const TOP: f32 = -176.0;
const BOTTOM: f32 = 142.0;

struct Axes {
    /// The side whose leads run up.
    upper: Side,
    sowings: usize,
    /// The lower side's lead at the top and at the bottom of the plot.
    range: (i32, i32),
    step: i32,
}

impl Axes {
    fn fitting(leads: &[i32], upper: Side) -> Axes {
        let least = leads.iter().copied().fold(-1, i32::min);
        let most = leads.iter().copied().fold(1, i32::max);
        let step = [4, 8, 12]
            .into_iter()
            .find(|step| most - least <= 4 * step)
            .unwrap_or(16);
        let range = (
            least.div_euclid(step) * step,
            -(-most).div_euclid(step) * step,
        );
        Axes {
            upper,
            sowings: (leads.len() - 1).max(1),
            range,
            step,
        }
    }

    fn x(&self, sowing: usize) -> f32 {
        LEFT + (RIGHT - LEFT) * sowing as f32 / self.sowings as f32
    }

    fn y(&self, lead: i32) -> f32 {
        (TOP + (BOTTOM - TOP) * (lead - self.range.0) as f32 / (self.range.1 - self.range.0) as f32)
            .round()
    }
}

pub fn draw(review: &Review, upper: Side, translate: Translator) -> Canvas {
    let lead = |at: &Evaluation| i32::from(at.lead_of(!upper));
    let leads: Vec<i32> = review.evaluations.iter().map(lead).collect();
    let axes = Axes::fitting(&leads, upper);
    let point = |n| (axes.x(n), axes.y(leads[n]));
    let points: Vec<Point> = (0..leads.len()).map(point).collect();
    let mut painter = Painter::new(PANEL.0, PANEL.1);
    painter.framed_panel((0.0, 0.0), PANEL.0, PANEL.1, 24.0, CREAM);
    for (side, tint) in [(Side::Purple, LILAC), (Side::Navy, SKY)] {
        painter.polygon(&area(&points, axes.y(0), side == upper), tint);
    }
    draw_axes(&mut painter, &axes, translate);
    for (n, pair) in points.windows(2).enumerate() {
        let colour = if review.grade(n) > Some(Grade::Best) {
            EMBER
        } else {
            COCOA
        };
        if review.cost_is_proved(n) {
            painter.line(pair, 6.0, colour)
        } else {
            painter.dotted_line(pair, 6.0, colour)
        }
    }
    if let Some(n) = review
        .deciding_mistake()
        .filter(|&n| review.sowings[n].side != upper)
    {
        draw_ring(&mut painter, points[n + 1]);
    }
    if let Some(n) = review.biggest_mistake(upper) {
        let words = translate(&Caption::BiggestMistake);
        draw_flag(&mut painter, &points, points[n + 1], &words);
    }
    for side in Side::BOTH {
        for n in review.errors(side) {
            let size = if side == Side::Purple { 20.0 } else { 25.0 };
            let size = if review.grade(n) == Some(Grade::Slip) {
                0.7 * size
            } else {
                size
            };
            painter.emblem(side, points[n + 1], [size, 0.8 * size], CREAM);
        }
    }

    let mut canvas = Canvas::on(&art::TABLE);
    canvas.stamp(&Stamp::new(&painter.finish()), MIDDLE);
    for side in Side::BOTH {
        let (best, made) = review.accuracy(side);
        let caption = if review.judges(side) {
            Caption::BestMoves { side, best, made }
        } else {
            Caption::Side(side)
        };
        let line = StatusLine {
            caption,
            highlight: Highlight::Off,
        };
        let edge = if upper == Side::Navy { side } else { !side };
        board::put_status_line(&mut canvas, side, &line, edge, translate);
    }
    canvas
}

/// Returns the outline of the ground between the line and level, on one side's half.
fn area(points: &[Point], level: f32, is_upper: bool) -> Vec<Point> {
    let clamp = |(x, y): Point| (x, if is_upper { y.min(level) } else { y.max(level) });
    let mut outline = vec![(LEFT, level), clamp(points[0])];
    for pair in points.windows(2) {
        let ((x0, y0), (x1, y1)) = (pair[0], pair[1]);
        if (y0 - level) * (y1 - level) < 0.0 {
            outline.push((x0 + (x1 - x0) * (level - y0) / (y1 - y0), level));
        }
        outline.push(clamp(pair[1]));
    }
    outline.push((points[points.len() - 1].0, level));
    outline
}

fn draw_axes(painter: &mut Painter, axes: &Axes, translate: Translator) {
    for lead in (axes.range.0..=axes.range.1).step_by(axes.step as usize) {
        let y = axes.y(lead);
        if lead == 0 {
            painter.rectangle((LEFT, y - 1.0), (RIGHT, y + 1.0), COCOA);
            let words = translate(&Caption::LevelAxis);
            painter.text(&words, (LEFT - 44.0, y), fitted(&words, 26.0, 76.0), COCOA);
        } else {
            let side = if lead > 0 { !axes.upper } else { axes.upper };
            painter.rectangle((LEFT, y), (RIGHT, y + 1.0), TAN);
            painter.plate(side, (LEFT - 44.0, y), 70.0, 34.0, colours::of(side));
            painter.text(&format!("+{}", lead.abs()), (LEFT - 45.0, y), 25.0, CREAM);
        }
    }
    let every = [1, 2, 5, 10, 20]
        .into_iter()
        .find(|every| axes.sowings <= 8 * every)
        .unwrap_or(50);
    let words = translate(&Caption::MoveAxis);
    painter.text(
        &words,
        (LEFT - 34.0, BOTTOM + 42.0),
        fitted(&words, 24.0, 90.0),
        COCOA,
    );
    for sowing in (every..=axes.sowings).step_by(every) {
        let x = axes.x(sowing).round();
        painter.rectangle((x - 1.0, BOTTOM + 12.0), (x + 1.0, BOTTOM + 24.0), TAN);
        painter.text(&sowing.to_string(), (x, BOTTOM + 42.0), 26.0, COCOA);
    }
}

fn draw_ring(painter: &mut Painter, at: Point) {
    painter.disc(at, 20.0, COCOA);
    painter.disc(at, 17.0, GOLD);
}

fn draw_flag(painter: &mut Painter, points: &[Point], at: Point, words: &str) {
    let width = text_width(words, 26.0) + 32.0;
    // Put the label at the nearby spot that hides least of the line.
    let rows =
        (0..9).flat_map(|step| [-1.0, 1.0].map(|sign| at.1 + sign * (50.0 + 35.0 * step as f32)));
    let columns = [0.0, -0.4, 0.4]
        .map(|shift| (at.0 + shift * width).clamp(LEFT + width / 2.0, RIGHT + 16.0 - width / 2.0));
    let candidates = rows
        .filter(|y| (TOP - 12.0..=BOTTOM + 4.0).contains(y))
        .flat_map(|y| columns.map(|x| (x, y)));
    let along = |pair: &[Point], part: f32| {
        (
            pair[0].0 + (pair[1].0 - pair[0].0) * part,
            pair[0].1 + (pair[1].1 - pair[0].1) * part,
        )
    };
    let line: Vec<Point> = points
        .windows(2)
        .flat_map(|pair| [0.0, 0.25, 0.5, 0.75, 1.0].map(|part| along(pair, part)))
        .collect();
    let hidden = |&(x, y): &Point| {
        line.iter()
            .filter(|on| (on.0 - x).abs() < width / 2.0 + 12.0 && (on.1 - y).abs() < 32.0)
            .count()
    };
    let (x, y) = candidates.min_by_key(hidden).unwrap_or(at);
    painter.line(&[at, (at.0, y)], 4.0, COCOA);
    draw_ring(painter, at);
    painter.framed_panel((x, y), width, 40.0, 12.0, GOLD);
    painter.text(words, (x, y), 26.0, COCOA);
}
