//! A lesson's screen.

use super::coach;
use crate::app::{LessonPage, Pits, Request, Start};
use crate::game::Setup;
use crate::game::learning::ExerciseState;
use crate::game::learning::lesson::{Lesson, LessonProgress};
use crate::render::Scene;
use crate::rules::{Side, Sowing};
use crate::view::play::buttons::pit_rows;
use crate::view::play::caption::Naming;
use crate::view::play::narration;
use crate::view::text::names;
use crate::view::text::spans::{bold, small};
use crate::view::{Button, Screen, Style, Text, View, avalanche};

struct LessonWords {
    title: Text,
    idea: Text,
    goal: Text,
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

    let rows = match page.state {
        ExerciseState::Open => {
            lines.push(text!["🎯 ", bold(&words.goal)]);
            // Only the chain lesson marks pits. In the others the marks would give the answer away.
            let is_marked = page.lesson == Lesson::Chain;
            if is_marked {
                lines.push(small(say!(view, "lesson-sign")));
            }
            let sign = |sowing: &Sowing| coach::free_turn_sign(sowing).filter(|_| is_marked);
            let mut rows = pit_rows(position, Side::Purple, sign, |pit| {
                Request::Lesson(page.lesson, page.pits.then(pit))
            });
            if sowings.is_empty() {
                rows.push(vec![Button::new(
                    say!(view, "button-lessons"),
                    Request::ListLessons,
                )]);
            }
            rows
        }
        ExerciseState::Failed => {
            lines.push(words.failed);
            vec![vec![
                Button::new(say!(view, "button-try-again"), open(page.lesson)).style(Style::Good),
            ]]
        }
        ExerciseState::Passed => {
            lines.push(text!["✅ ", words.passed]);
            vec![match page.lesson.next() {
                _ if page.lesson == Lesson::Avalanche => vec![
                    Button::new(say!(view, "button-play"), avalanche::ladder(None))
                        .style(Style::Good),
                    coach::start_button(view, Setup::AVALANCHE),
                ],
                Some(next) => vec![
                    Button::new(say!(view, "button-next-lesson"), open(next)).style(Style::Good),
                ],
                None => {
                    lines.push(say!(
                        view,
                        "lesson-all-passed",
                        duel = page.open_duel.is_some()
                    ));
                    match page.open_duel {
                        Some(duel) => vec![
                            Button::new(say!(view, "button-daily-duel"), Request::Resume(duel))
                                .style(Style::Good),
                            coach::start_button(view, Setup::CLASSIC),
                        ],
                        None => vec![
                            coach::start_button(view, Setup::CLASSIC).style(Style::Good),
                            play_button(view),
                        ],
                    }
                }
            }]
        }
    };
    let is_at_rest = page.state != ExerciseState::Open && position.turn().is_some();
    let scene = if is_at_rest {
        Scene::at_rest(position, sowings)
    } else {
        Scene::new(position, sowings, None)
    };
    let screen = Screen::lines(lines).rows(rows);
    screen
        .with_board(view, scene, position, sowings, page.preferences.text_board)
        .naming(Naming::YouAndNavy)
        .animated(
            page.record.since_last_by(Side::Purple),
            page.preferences.animates_teaching(),
        )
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

fn words(view: View, lesson: Lesson) -> LessonWords {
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
