//! A puzzle's screen.

use super::reason;
use crate::app::learning::puzzle::PuzzlePage;
use crate::app::{Action, PuzzlePress};
use crate::engine::puzzles::{Idea, WINNING_STORE};
use crate::engine::reason::Reason;
use crate::game::learning::ExerciseState;
use crate::game::learning::puzzle::Aid;
use crate::render::Scene;
use crate::rules::{Side, Sowing};
use crate::view::play::board::{pit_rows, with_board};
use crate::view::play::narration;
use crate::view::text::names;
use crate::view::text::spans::{Joined, bold, small};
use crate::view::text::words::{self, DOT};
use crate::view::{Button, Screen, Style, Text, View};

pub fn open_button(view: View) -> Button {
    Button::new(say!(view, "button-puzzle"), Action::OpenPuzzle)
}

pub fn screen(view: View, page: &PuzzlePage) -> Screen {
    let mut lines = vec![
        [
            bold(say!(view, "puzzle-title", id = page.attempt.id.0)),
            say!(view, "puzzle-task"),
        ]
        .joined(DOT),
    ];
    let sowings = page
        .solution
        .as_deref()
        .unwrap_or(page.played.latest_sowings());
    let position = sowings
        .last()
        .map_or(page.played.record.position(), |last| &last.after);
    let button = |label, press| Button::new(label, Action::Puzzle(page.attempt.revision, press));
    let next = button(say!(view, "button-next-puzzle"), PuzzlePress::Next);
    let again = button(say!(view, "button-try-again"), PuzzlePress::TryAgain);
    lines.extend(narration::lines(view, sowings, &names::colours(view)));

    // Draw only the last two turns. A whole solution would clutter the picture.
    let drawn = sowings
        .chunk_by(|one, next| one.side == next.side)
        .rev()
        .take(2)
        .map(<[Sowing]>::len)
        .sum::<usize>();
    let drawn = &sowings[sowings.len() - drawn..];
    let mut scene = Scene::at_rest(position, drawn);
    let rows = match page.played.state {
        _ if page.solution.is_some() => {
            lines.push(bold(say!(
                view,
                "puzzle-solution",
                line = words::line(sowings)
            )));
            lines.extend(why_wrong(view, page));
            lines.push(idea(view, page.idea));
            vec![vec![next.style(Style::Good), again]]
        }
        ExerciseState::Open => {
            scene = Scene::new(position, sowings, None);
            if !sowings.is_empty() {
                lines.push(bold(say!(view, "puzzle-go-on")));
            }
            if let (Aid::Hint, Some(pit)) = (page.attempt.aid, page.played.right) {
                lines.push(text!["💡 ", say!(view, "puzzle-hint", pit = pit)]);
                scene = scene.with_hint(pit);
            }
            lines.push(small(say!(view, "puzzle-aim", stones = WINNING_STORE)));
            let sow = |pit| Action::Puzzle(page.attempt.revision, PuzzlePress::Sow(pit));
            let mut rows = pit_rows(position, Side::Purple, false, sow);
            rows.push(vec![button(say!(view, "button-hint"), PuzzlePress::Hint)]);
            rows
        }
        ExerciseState::Passed => {
            lines.push(text![
                "✅ ",
                say!(view, "puzzle-solved", stones = position.store(Side::Purple))
            ]);
            lines.push(idea(view, page.idea));
            vec![vec![next.style(Style::Good)]]
        }
        ExerciseState::Failed => {
            lines.extend(sowings.first().map(|wrong| failure(view, page, wrong)));
            vec![vec![
                again.style(Style::Good),
                button(say!(view, "button-solution"), PuzzlePress::Solution),
                next,
            ]]
        }
    };
    if page.outdated {
        lines.push(small(say!(view, "note-outdated")));
    }
    if let Some(change) = page.rating_change {
        let rating = format!("{:.0}", page.record.rating.rating);
        lines.push(small(say!(
            view,
            "puzzle-rating",
            rating = rating,
            change = format!("{change:+}"),
            run = page.record.run
        )));
    }
    with_board(
        view,
        Screen {
            rows,
            ..Screen::lines(lines)
        },
        scene,
        position,
        sowings,
        page.text_board,
    )
}

fn failure(view: View, page: &PuzzlePage, wrong: &Sowing) -> Text {
    let mut sentences = vec![bold(say!(view, "puzzle-failed", pit = wrong.pit))];
    // The other reasons name the right pit, which would leave nothing to try again.
    if matches!(
        page.reason,
        Some(Reason::Allows { .. } | Reason::EmptiesRow { .. })
    ) {
        sentences.extend(why_wrong(view, page));
    }
    sentences.joined(" ")
}

fn why_wrong(view: View, page: &PuzzlePage) -> Option<Text> {
    let wrong = page.played.latest_sowings().first()?;
    reason::why(
        view,
        &wrong.before,
        &[page.played.right?],
        wrong.pit,
        page.reason.as_ref(),
    )
}

fn idea(view: View, idea: Idea) -> Text {
    match idea {
        Idea::Chain => say!(view, "puzzle-idea-chain"),
        Idea::Capture => say!(view, "puzzle-idea-capture"),
        Idea::Defence => say!(view, "puzzle-idea-defence"),
        Idea::Endgame => say!(view, "puzzle-idea-endgame"),
    }
}
