//! A lesson's screen.

use super::coach;
use crate::app::{LessonPage, Pits, Request, Start};
use crate::game::Setup;
use crate::game::learning::ExerciseState;
use crate::game::learning::lesson::{Lesson, LessonProgress};
use crate::render::Scene;
use crate::rules::{Pit, Side, Sowing};
use crate::view::play::buttons::pit_rows;
use crate::view::play::caption::Naming;
use crate::view::play::narration;
use crate::view::text::names;
use crate::view::text::spans::{bold, small};
use crate::view::{Button, Icon, Screen, Style, Text, View, avalanche};

pub struct LessonWords {
    pub title: Text,
    pub idea: Text,
    pub goal: Text,
    passed: Text,
    failed: Text,
}

pub fn screen(view: View, page: &LessonPage) -> Screen {
    let words = words(view, page.lesson);
    let (position, sowings) = (page.record.position(), page.record.sowings());
    let title = match page.lesson {
        Lesson::Avalanche => words.title,
        _ => say!(
            view,
            "lesson-title",
            number = page.lesson.number(),
            count = Lesson::ALL.len(),
            title = words.title
        ),
    };
    let mut lines = vec![bold(title), words.idea];
    let names = names::colours(view).addressing(Side::Purple);
    lines.extend(narration::lines(view, sowings, &names));
    let mut rows = Vec::new();
    if page.state == ExerciseState::Open {
        lines.push(text![Icon::Goal, bold(&words.goal)]);
        rows = pit_rows(
            position,
            Side::Purple,
            |sowing| sign(page, sowing),
            |pit| sow(page, pit),
        );
    }
    lines.extend(state_lines(view, page));
    Screen::lines(lines)
        .rows(rows)
        .row(buttons(view, page))
        .with_board(
            view,
            scene(page),
            position,
            sowings,
            page.preferences.text_board,
        )
        .naming(Naming::YouAndNavy)
        .animated(
            page.record.since_last_by(Side::Purple),
            page.preferences.animates_teaching(),
        )
}

/// Only the chain lesson marks pits. In the others the marks would give the answer away.
pub fn sign(page: &LessonPage, sowing: &Sowing) -> Option<&'static str> {
    coach::free_turn_sign(sowing).filter(|_| page.lesson == Lesson::Chain)
}

pub fn sow(page: &LessonPage, pit: Pit) -> Request {
    Request::Lesson(page.lesson, page.pits.then(pit))
}

pub fn scene(page: &LessonPage) -> Scene {
    let (position, sowings) = (page.record.position(), page.record.sowings());
    match page.state {
        ExerciseState::Open => Scene::new(position, sowings, None),
        ExerciseState::Passed | ExerciseState::Failed => Scene::at_rest(position, sowings),
    }
}

pub fn state_lines(view: View, page: &LessonPage) -> Vec<Text> {
    let words = words(view, page.lesson);
    match page.state {
        ExerciseState::Open if page.lesson == Lesson::Chain => {
            vec![small(say!(view, "lesson-sign"))]
        }
        ExerciseState::Open => Vec::new(),
        ExerciseState::Failed => vec![words.failed],
        ExerciseState::Passed => {
            let mut lines = vec![text![Icon::Right, words.passed]];
            if Lesson::ALL.last() == Some(&page.lesson) {
                lines.push(say!(
                    view,
                    "lesson-all-passed",
                    duel = page.open_duel.is_some()
                ));
            }
            lines
        }
    }
}

pub fn buttons(view: View, page: &LessonPage) -> Vec<Button> {
    let main = |label, request| Button::new(label, request).style(Style::Good);
    match page.state {
        ExerciseState::Open if page.record.sowings().is_empty() => {
            vec![Button::new(
                say!(view, "button-lessons"),
                Request::ListLessons,
            )]
        }
        ExerciseState::Open => Vec::new(),
        ExerciseState::Failed => vec![main(say!(view, "button-try-again"), open(page.lesson))],
        ExerciseState::Passed => match (page.lesson.next(), page.open_duel) {
            _ if page.lesson == Lesson::Avalanche => vec![
                main(say!(view, "button-play"), avalanche::ladder(None)),
                coach::start_button(view, Setup::AVALANCHE),
            ],
            (Some(next), _) => vec![main(say!(view, "button-next-lesson"), open(next))],
            (None, Some(duel)) => vec![
                main(say!(view, "button-daily-duel"), Request::Resume(duel)),
                coach::start_button(view, Setup::CLASSIC),
            ],
            (None, None) => vec![
                coach::start_button(view, Setup::CLASSIC).style(Style::Good),
                play_button(view),
            ],
        },
    }
}

pub fn list(view: View, progress: LessonProgress) -> Screen {
    let mut lines = vec![bold(say!(view, "button-lessons"))];
    let mut buttons = Vec::new();
    for lesson in Lesson::ALL {
        let tick = if progress.has_passed(lesson) {
            " ✅"
        } else {
            ""
        };
        lines.push(text![
            lesson.number(),
            ". ",
            words(view, lesson).title,
            tick
        ]);
        let button = Button::new(lesson.number(), open(lesson));
        buttons.push(button.highlighted(lesson == progress.next()));
    }
    Screen::lines(lines).grid(&buttons, 4).row([Button::new(
        say!(view, "avalanche"),
        open(Lesson::Avalanche),
    )])
}

pub fn open(lesson: Lesson) -> Request {
    Request::Lesson(lesson, Pits::default())
}

pub fn learn_button(view: View) -> Button {
    Button::new(say!(view, "button-learn"), Request::Learn)
}

pub fn play_button(view: View) -> Button {
    Button::new(
        say!(view, "button-play"),
        Request::Start(Start::ladder(None)),
    )
}

pub fn words(view: View, lesson: Lesson) -> LessonWords {
    macro_rules! words {
        ($id:literal) => {{
            LessonWords {
                title: say!(view, $id),
                idea: say!(view, $id, "idea"),
                goal: say!(view, $id, "goal"),
                passed: say!(view, $id, "passed"),
                failed: say!(view, $id, "failed"),
            }
        }};
    }
    match lesson {
        Lesson::Sowing => words!("lesson-sowing"),
        Lesson::FreeTurn => words!("lesson-free-turn"),
        Lesson::Chain => words!("lesson-chain"),
        Lesson::Capture => words!("lesson-capture"),
        Lesson::Guard => words!("lesson-guard"),
        Lesson::Lap => words!("lesson-lap"),
        Lesson::Sweep => words!("lesson-sweep"),
        Lesson::Avalanche => words!("lesson-avalanche"),
    }
}
