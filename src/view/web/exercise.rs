//! Lessons, puzzles and best lines: a goal above the board, and a verdict below it.

use super::builder::Builder;
use super::data::{BoardData, Body, ExerciseData, LessonsData, Mood, ScreenData, StepData};
use crate::app::{BestLinePage, LessonPage, Line, PuzzlePage, PuzzlePress, Request};
use crate::game::learning::ExerciseState;
use crate::game::learning::lesson::{Lesson, LessonProgress};
use crate::render::Scene;
use crate::rules::Side;
use crate::view::learning::{lesson, puzzle, review};
use crate::view::play::narration;
use crate::view::text::names;
use crate::view::{Button, Style};

fn mood(state: ExerciseState) -> Mood {
    match state {
        ExerciseState::Open => Mood::Neutral,
        ExerciseState::Passed => Mood::Good,
        ExerciseState::Failed => Mood::Bad,
    }
}

pub fn lesson(builder: &Builder, page: &LessonPage) -> ScreenData {
    let (view, position) = (builder.view, page.record.position());
    let words = lesson::words(view, page.lesson);
    let mut board = BoardData::new(view, position, &lesson::scene(page), Side::Purple);
    board.is_slow = true;
    let mut lines = lesson::state_lines(view, page);
    if page.state == ExerciseState::Open {
        board.offer_pits(
            builder,
            position,
            |sowing| lesson::sign(page, sowing),
            |pit| lesson::sow(page, pit),
        );
        lines.insert(0, words.idea);
    } else {
        board.ending = Some(mood(page.state));
    }
    let mut buttons = lesson::buttons(view, page);
    buttons.retain(|button| button.request != Request::ListLessons);
    let number = Lesson::ALL.iter().position(|&each| each == page.lesson);
    let data = ExerciseData {
        board,
        progress: number.map(|index| (index + 1, Lesson::ALL.len())),
        goal: builder.spans(&words.goal),
        mood: mood(page.state),
        lines: builder.lines(lines),
        buttons: builder.buttons(buttons),
    };
    ScreenData {
        place: lesson::open(page.lesson).id(),
        back: Some(Request::ListLessons.id()),
        ..ScreenData::new(
            Request::Lesson(page.lesson, page.pits),
            words.title,
            Body::Exercise(data),
        )
    }
}

pub fn lesson_list(builder: &Builder, progress: LessonProgress) -> ScreenData {
    let view = builder.view;
    let step = |each: Lesson| {
        let (words, is_done) = (lesson::words(view, each), progress.has_passed(each));
        let button = Button::new(words.title, lesson::open(each));
        StepData {
            button: builder.button(button.highlighted(each == progress.next() && !is_done)),
            detail: builder.spans(&words.goal),
            is_done,
        }
    };
    let lessons = Lesson::ALL
        .into_iter()
        .chain([Lesson::Avalanche])
        .map(step)
        .collect();
    ScreenData::new(
        Request::ListLessons,
        say!(view, "web-lessons"),
        Body::Lessons(LessonsData { lessons }),
    )
}

pub fn puzzle(builder: &Builder, page: &PuzzlePage) -> ScreenData {
    let (view, sowings) = (builder.view, puzzle::sowings_to_show(page));
    let position = sowings
        .last()
        .map_or(page.played.record.position(), |last| &last.after);
    let mut scene = puzzle::scene(page, position, &sowings);
    scene.sowings.clone_from(&sowings);
    let mut board = BoardData::new(view, position, &scene, Side::Purple);
    board.is_demonstration = page.solution.is_some();
    let mut buttons = puzzle::buttons(view, page);
    buttons.retain(|button| !matches!(button.request, Request::SharePuzzle(_)));
    if puzzle::is_open(page) {
        board.offer_pits(
            builder,
            position,
            |_| None,
            |pit| puzzle::action(page, PuzzlePress::Sow(pit)),
        );
    } else {
        board.ending = Some(mood(page.played.state));
        let line = Line::from_start(page.played.record.start());
        buttons.push(Button::new(
            say!(view, "web-analyse"),
            Request::Analyse(line),
        ));
    }
    let data = ExerciseData {
        board,
        progress: None,
        goal: builder.spans(&say!(view, "puzzle-task")),
        mood: if page.solution.is_some() {
            Mood::Neutral
        } else {
            mood(page.played.state)
        },
        lines: builder.lines(puzzle::body(view, page)),
        buttons: builder.buttons(buttons),
    };
    let address = page
        .unrated
        .map_or(Request::CurrentPuzzle, Request::Unrated);
    let title = say!(view, "puzzle-title", id = page.attempt.id.0);
    ScreenData {
        // Back cannot return to a rated puzzle that is done with, so they all share one place.
        place: Request::CurrentPuzzle.id(),
        subtitle: page
            .unrated
            .map(|_| say!(view, "puzzle-unrated").plain())
            .unwrap_or_default(),
        ..ScreenData::new(address, title, Body::Exercise(data))
    }
}

pub fn best_line(builder: &Builder, page: &BestLinePage) -> ScreenData {
    let view = builder.view;
    let position = page.sowings[page.sowings.len() - 1].after;
    let mut board = BoardData::new(
        view,
        &position,
        &Scene::new(&position, &page.sowings, None),
        Side::Purple,
    );
    board.is_demonstration = true;
    let (goal, back) = review::best_line_heading(view, page);
    let stage = page.stage as u16;
    let buttons = [
        Button::new(
            say!(view, "web-previous"),
            page.request(stage.saturating_sub(1)),
        )
        .enabled(stage > 0),
        Button::new(say!(view, "web-next"), page.request(stage + 1))
            .style(Style::Good)
            .enabled(page.stage + 1 < page.stages),
    ];
    let data = ExerciseData {
        board,
        progress: None,
        goal: builder.spans(&goal),
        mood: Mood::Neutral,
        lines: builder.lines(narration::lines(view, &page.sowings, &names::colours(view))),
        buttons: builder.buttons(buttons),
    };
    ScreenData {
        place: page.request(0).id(),
        back: Some(back.map_or(Request::Menu, |back| back.request).id()),
        ..ScreenData::new(
            page.request(stage),
            say!(view, "button-best-line"),
            Body::Exercise(data),
        )
    }
}
