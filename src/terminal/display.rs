//! Screens as text.

use textwrap::core::display_width;

use super::ansi::{self, PLAIN};
use crate::engine::Review;
use crate::render::Picture;
use crate::rules::{Hole, Pit, Side, Sowing};
use crate::view::{Screen, View, say};

/// Rows of the review chart on each side of level.
const CHART_ROWS: i32 = 4;
/// Columns for the words at the chart's left.
const CHART_MARGIN: usize = 12;

pub fn screen(view: View, screen: &Screen, width: usize) -> String {
    let mut parts = vec![ansi::render(view, &screen.text)];
    if let Some(image) = &screen.image {
        match &image.picture {
            Picture::Board(scene) => parts.push(board(view, |hole| scene.stones(hole))),
            Picture::BeforeAndAfter(sowing) => {
                parts.push(format!("\n{}", image.alt_text));
                parts.push(board(view, |hole| sowing.before.stones(hole)));
                parts.push(board(view, |hole| sowing.after.stones(hole)));
            }
            Picture::Chart(review, upper) => parts.push(chart(view, review, *upper)),
            Picture::LastTurn(record, _) => parts.extend(each_sowing(view, record.sowings())),
            Picture::Animated(_, sowings) => parts.extend(each_sowing(view, sowings)),
            Picture::Replay(..) => {}
        }
    }
    let mut pits = Vec::new();
    let mut others = Vec::new();
    for button in screen.rows.iter().flatten().filter(|button| button.enabled) {
        let line = if button.request.pit().is_some() {
            &mut pits
        } else {
            &mut others
        };
        line.push(format!("[{}]", button.label));
    }
    parts.extend(wrap_labels(pits, width));
    parts.extend(wrap_labels(others, width));
    parts.join("\n")
}

/// Draws the board after each sowing. Of several, each is headed by its pit.
fn each_sowing(view: View, sowings: &[Sowing]) -> Vec<String> {
    let mut parts = Vec::new();
    for sowing in sowings {
        if sowings.len() > 1 {
            let name = view.side(sowing.side);
            let heading = say!(view, "terminal-after-sowing", name, pit = sowing.pit);
            parts.push(tinted(sowing.side, &heading.plain()));
        }
        parts.push(board(view, |hole| sowing.after.stones(hole)));
    }
    parts
}

/// Joins labels into lines that fit, so that none is split.
fn wrap_labels(labels: Vec<String>, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for label in labels {
        match lines.last_mut() {
            Some(line) if display_width(line) + display_width(&label) < width => {
                *line += &format!(" {label}")
            }
            _ => lines.push(label),
        }
    }
    lines
}

fn tinted(side: Side, text: &str) -> String {
    let colour = match side {
        Side::Purple => 95,
        Side::Navy => 94,
    };
    format!("\x1b[{colour}m{text}{PLAIN}")
}

fn board(view: View, stones: impl Fn(Hole) -> u8) -> String {
    let count = |hole: Hole| tinted(hole.side(), &format!("{:>3} ", stones(hole)));
    let row = |side: Side| {
        let pits = Pit::ALL.map(|pit| count(Hole::Pit(side, pit))).join("│");
        let name = view.side(side).plain();
        let label = match side {
            Side::Purple => format!("● {name} →"),
            Side::Navy => format!("◆ {name} ←"),
        };
        format!("│    │{pits}│    │ {}", tinted(side, &label))
    };
    let rule = |joint: &str| ["────"; 6].join(joint);
    [
        format!(
            "      {}",
            Pit::ALL.map(|pit| format!("  {pit} ")).join(" ")
        ),
        format!("╭────┬{}┬────╮", rule("┬")),
        row(Side::Navy),
        format!(
            "│{}├{}┤{}│",
            count(Hole::Store(Side::Navy)),
            rule("┼"),
            count(Hole::Store(Side::Purple))
        ),
        row(Side::Purple),
        format!("╰────┴{}┴────╯", rule("┴")),
    ]
    .join("\n")
}

/// Draws the review chart: a column for each position, towards the side that perfect play favours.
/// Estimates are shaded.
fn chart(view: View, review: &Review, upper: Side) -> String {
    let widest = review
        .evaluations
        .iter()
        .map(|at| i32::from(at.lead).abs())
        .max()
        .unwrap_or(0);
    // Leads are even, so a row stands for an even number of stones.
    let step = 2 * ((widest + 2 * CHART_ROWS - 1) / (2 * CHART_ROWS)).max(1);
    let mut lines = Vec::new();
    for row in (1..=CHART_ROWS).rev() {
        lines.extend(chart_row(view, review, upper, row, step));
    }
    let tie = say!(view, "terminal-chart-tie").plain();
    lines.push(format!(
        "{tie:>CHART_MARGIN$} {}",
        "─".repeat(review.evaluations.len())
    ));
    for row in 1..=CHART_ROWS {
        lines.extend(chart_row(view, review, !upper, row, step));
    }
    if let Some(index) = review.biggest_mistake(upper) {
        let indent = " ".repeat(CHART_MARGIN + 2 + index);
        let label = say!(view, "terminal-chart-move", number = index + 1);
        lines.push(format!("{indent}↑ {}", label.plain()));
    }
    lines.join("\n")
}

/// Draws one row of the chart, or returns `None` if the side's lead never reaches it.
fn chart_row(view: View, review: &Review, side: Side, row: i32, step: i32) -> Option<String> {
    let mut bars = String::new();
    for at in &review.evaluations {
        bars.push(if i32::from(at.lead_of(side)) <= (row - 1) * step {
            ' '
        } else if at.proved {
            '█'
        } else {
            '░'
        });
    }
    let bars = bars.trim_end();
    if bars.is_empty() {
        return None;
    }
    let label = format!("{} +{}", view.side(side).plain(), row * step);
    Some(tinted(side, &format!("{label:>CHART_MARGIN$} {bars}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_is_never_split_over_two_lines() {
        let labels = ["[Learn]", "[Daily Duel]", "[Two players]"].map(String::from);
        assert_eq!(
            wrap_labels(labels.into(), 26),
            ["[Learn] [Daily Duel]", "[Two players]"]
        );
    }
}
