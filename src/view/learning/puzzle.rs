//! A puzzle's screen.

use crate::app::{
    Pits, PuzzleChoice, PuzzlePage, PuzzlePress, Request, SharedPuzzlePage, UnratedPuzzle,
};
use crate::engine::puzzles::{self, Idea, PuzzleId};
use crate::engine::reason::{Reason, Source, TurnSummary};
use crate::game::learning::ExerciseState;
use crate::game::learning::puzzle::{Aid, TRIES_TO_BE_RATED};
use crate::render::Scene;
use crate::rules::{Position, Side, Sowing};
use crate::view::play::buttons::pit_rows;
use crate::view::play::caption::Naming;
use crate::view::play::narration;
use crate::view::text::names;
use crate::view::text::spans::{Joined, bold, small};
use crate::view::text::words::{DOT, final_score};
use crate::view::{Button, Icon, Screen, Style, Text, View};

pub fn open_button(view: View) -> Button {
    Button::new(
        say!(view, "button-puzzle"),
        Request::OpenPuzzle(PuzzleChoice::default()),
    )
}

pub fn screen(view: View, page: &PuzzlePage) -> Screen {
    let sowings = sowings_to_show(page);
    let position = sowings
        .last()
        .map_or(page.played.record.position(), |last| &last.after);
    let mut lines = vec![title(view, page.attempt.id, page.unrated.is_some())];
    lines.extend(body(view, page));
    let mut rows = Vec::new();
    if is_open(page) {
        let sow = |pit| action(page, PuzzlePress::Sow(pit));
        rows = pit_rows(position, Side::Purple, |_| None, sow);
    }
    let scene = scene(page, position, &sowings);
    let animates = page.solution.is_some() && page.preferences.animates_teaching();
    Screen::lines(lines)
        .rows(rows)
        .row(buttons(view, page))
        .with_board(view, scene, position, &sowings, page.preferences.text_board)
        .naming(naming(page))
        .animated(&sowings, animates)
}

pub fn is_open(page: &PuzzlePage) -> bool {
    page.played.state == ExerciseState::Open && page.solution.is_none()
}

/// The sides of a solution go by their colours, since the player never made its sowings.
pub fn naming(page: &PuzzlePage) -> Naming {
    match page.solution {
        Some(_) => Naming::Colours,
        None => Naming::YouAndNavy,
    }
}

/// Returns the lines under the title.
pub fn body(view: View, page: &PuzzlePage) -> Vec<Text> {
    let mut lines = Vec::new();
    let mut names = names::colours(view);
    if page.solution.is_some() {
        lines.push(bold(say!(view, "puzzle-solution")));
    } else {
        names = names.addressing(Side::Purple);
        lines.extend(
            page.played
                .mistake()
                .map(|(_, wrong)| failure(view, page, &wrong)),
        );
    }
    lines.extend(narration::lines(view, &sowings_to_show(page), &names));
    lines.extend(state_lines(view, page));
    if page.outdated {
        lines.push(small(say!(view, "note-outdated")));
    }
    lines.extend(rating_line(view, page));
    lines
}

/// Returns the rating after a first try. Its change is left out the first time that it is shown.
fn rating_line(view: View, page: &PuzzlePage) -> Option<Text> {
    let (change, points) = page.rating_change.zip(page.record.shown_rating())?;
    let rating = match page.record.tried {
        TRIES_TO_BE_RATED => points.to_string(),
        _ => format!("{points} ({change:+})"),
    };
    Some(small(say!(
        view,
        "puzzle-rating",
        rating,
        run = page.record.run
    )))
}

pub fn shared(view: View, page: &SharedPuzzlePage) -> Screen {
    let name = names::of_user(view, &page.name);
    let try_it = Button::new(
        say!(view, "button-try-it"),
        Request::OpenPuzzle(PuzzleChoice::by_id(page.id)),
    );
    let scene = Scene::new(&page.start, &[], None);
    Screen::lines([
        title(view, page.id, false),
        say!(view, "puzzle-shared", name),
    ])
    .row([try_it.style(Style::Good)])
    .with_board(view, scene, &page.start, &[], false)
}

fn title(view: View, id: PuzzleId, is_unrated: bool) -> Text {
    let mut facts = vec![bold(say!(view, "puzzle-title", id = id.0))];
    if is_unrated {
        facts.push(say!(view, "puzzle-unrated"));
    }
    facts.push(say!(view, "puzzle-task"));
    facts.joined(DOT)
}

/// Returns the solution, or a wrong pit with the best play after it, or the latest sowings.
pub fn sowings_to_show(page: &PuzzlePage) -> Vec<Sowing> {
    match (&page.solution, &page.refutation, page.played.mistake()) {
        (Some(solution), ..) => solution.clone(),
        (None, Some(refutation), Some((_, wrong))) => refutation.worse.first_turns(&wrong.before),
        _ => page.played.latest_sowings().to_vec(),
    }
}

pub fn scene(page: &PuzzlePage, position: &Position, sowings: &[Sowing]) -> Scene {
    // Draw only the last two turns. A whole solution would clutter the picture.
    let turns = sowings.chunk_by(|one, next| one.side == next.side);
    let count: usize = turns.rev().take(2).map(<[Sowing]>::len).sum();
    let drawn = &sowings[sowings.len() - count..];
    if page.played.state != ExerciseState::Open && position.turn().is_some() {
        return Scene::at_rest(position, drawn);
    }
    let scene = Scene::new(position, drawn, None);
    match (page.attempt.aid, page.played.right) {
        (Aid::Hint, Some(pit)) => scene.with_hint(pit),
        _ => scene,
    }
}

/// Says why a pit fails, without naming the right one, which would leave nothing to try again.
fn failure(view: View, page: &PuzzlePage, wrong: &Sowing) -> Text {
    let mut sentences = vec![bold(say!(view, "puzzle-failed", pit = wrong.pit))];
    if let Some(refutation) = &page.refutation {
        sentences.extend(
            refutation
                .reason(&wrong.before)
                .map(|reason| why_it_fails(view, &reason)),
        );
        sentences.push(say!(
            view,
            "puzzle-best-play",
            score = final_score(&wrong.before, refutation.worse.lead)
        ));
    }
    sentences.joined(" ")
}

fn why_it_fails(view: View, reason: &Reason) -> Text {
    match *reason {
        Reason::Allows {
            reply: TurnSummary { banked, .. },
            ..
        }
        | Reason::Sweep {
            side: Side::Navy,
            banked,
            ..
        } => say!(view, "puzzle-why-allows", stones = banked),
        Reason::Earns(TurnSummary { banked, .. }) => {
            say!(view, "puzzle-why-earns", stones = banked)
        }
        Reason::Sweep { banked, .. } => say!(view, "puzzle-why-ends", stones = banked),
        Reason::Later {
            side,
            source,
            better,
            worse,
        } => match source {
            Source::Captures => say!(view, "puzzle-why-captures", side, better, worse),
            Source::Sowing => say!(view, "puzzle-why-sown", side, better, worse),
            Source::Sweep => say!(view, "puzzle-why-swept", side, better, worse),
        },
    }
}

fn state_lines(view: View, page: &PuzzlePage) -> Vec<Text> {
    let (start, position) = (page.played.record.start(), page.played.record.position());
    let mut lines = Vec::new();
    match page.played.state {
        _ if page.solution.is_some() => lines.push(idea(view, page.idea)),
        ExerciseState::Open => {
            if !page.attempt.pits.is_empty() {
                lines.push(bold(say!(view, "puzzle-go-on")));
            }
            if let (Aid::Hint, Some(pit)) = (page.attempt.aid, page.played.right) {
                lines.push(text![Icon::Hint, say!(view, "puzzle-hint", pit)]);
            } else if page.record.tried == 0 && page.unrated.is_none() {
                lines.push(small(say!(view, "puzzle-aim")));
            }
        }
        ExerciseState::Passed => {
            let solved = if puzzles::has_won(position) {
                say!(view, "puzzle-solved", stones = position.store(Side::Purple))
            } else {
                say!(
                    view,
                    "puzzle-solved-mid-game",
                    stones = position.lead(Side::Purple) - start.lead(Side::Purple)
                )
            };
            lines.push(text![Icon::Right, solved, " ", idea(view, page.idea)]);
        }
        ExerciseState::Failed => {}
    }
    lines
}

pub fn buttons(view: View, page: &PuzzlePage) -> Vec<Button> {
    let button = |label, press| Button::new(label, action(page, press));
    let next = button(say!(view, "button-next-puzzle"), PuzzlePress::Next);
    let again = button(say!(view, "button-try-again"), PuzzlePress::TryAgain);
    let share = Button::new(
        say!(view, "button-share"),
        Request::SharePuzzle(page.attempt.id),
    );
    match page.played.state {
        _ if page.solution.is_some() => vec![next.style(Style::Good), again],
        ExerciseState::Open if page.attempt.aid == Aid::Hint => Vec::new(),
        ExerciseState::Open => vec![button(say!(view, "button-hint"), PuzzlePress::Hint)],
        ExerciseState::Passed if page.can_share => vec![next.style(Style::Good), share],
        ExerciseState::Passed => vec![next.style(Style::Good)],
        ExerciseState::Failed => vec![
            again.style(Style::Good),
            button(say!(view, "button-solution"), PuzzlePress::Solution),
            next,
        ],
    }
}

pub fn action(page: &PuzzlePage, press: PuzzlePress) -> Request {
    let Some(state) = page.unrated else {
        return Request::Puzzle(page.attempt.revision, press);
    };
    let (pits, aid) = match press {
        PuzzlePress::Sow(pit) => (state.pits.then(pit), Aid::None),
        PuzzlePress::Hint => (state.pits, Aid::Hint),
        PuzzlePress::Solution => (state.pits, Aid::Solution),
        PuzzlePress::TryAgain => (Pits::default(), Aid::None),
        PuzzlePress::Next => return Request::NextPuzzle(state.idea),
    };
    Request::Unrated(UnratedPuzzle { pits, aid, ..state })
}

fn idea(view: View, idea: Idea) -> Text {
    match idea {
        Idea::Chain => say!(view, "puzzle-idea-chain"),
        Idea::Capture => say!(view, "puzzle-idea-capture"),
        Idea::Defence => say!(view, "puzzle-idea-defence"),
        Idea::Endgame => say!(view, "puzzle-idea-endgame"),
    }
}
