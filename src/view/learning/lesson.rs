//! A lesson's screen.

use super::coach;
use crate::app::learning::lesson::LessonPage;
use crate::app::{Action, Pits, Start, Visibility};
use crate::game::learning::ExerciseState;
use crate::game::learning::lesson::Lesson;
use crate::render::Scene;
use crate::rules::{Side, Stones};
use crate::view::play::board::{pit_rows, with_board};
use crate::view::play::caption::Naming;
use crate::view::play::narration;
use crate::view::text::names;
use crate::view::text::spans::{bold, small};
use crate::view::{Button, Screen, Style, Text, View};

struct Words {
    title: Text,
    idea: Text,
    goal: Text,
    passed: Text,
    failed: Text,
}

pub fn screen(view: View, page: &LessonPage) -> Screen {
    let words = words(view, page.lesson);
    let (position, sowings) = (page.record.position(), page.record.sowings());
    let title = say!(
        view,
        "lesson-title",
        number = page.lesson.number(),
        count = Lesson::ALL.len(),
        title = words.title
    );
    let mut lines = vec![bold(title), words.idea];
    lines.extend(narration::lines(view, sowings, &names::colours(view)));
    let open = |lesson| Action::Lesson(lesson, Pits::default());

    let rows = match page.state {
        ExerciseState::Open => {
            lines.push(text!["🎯 ", bold(&words.goal)]);
            // Only the chain lesson marks pits. In the others the marks would give the answer away.
            let marked = page.lesson == Lesson::Chain;
            if marked {
                lines.push(small(say!(view, "coach-signs")));
            }
            pit_rows(position, Side::Purple, marked, |pit| {
                Action::Lesson(page.lesson, page.pits.then(pit))
            })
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
                Some(next) => vec![
                    Button::new(say!(view, "button-next-lesson"), open(next)).style(Style::Good),
                ],
                None => {
                    lines.push(say!(view, "lesson-all-passed"));
                    vec![
                        coach::start_button(view).style(Style::Good),
                        play_button(view),
                    ]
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
    let screen = Screen {
        rows,
        ..Screen::lines(lines)
    };
    with_board(view, screen, scene, position, sowings, page.text_board).naming(Naming::YouAndNavy)
}

pub fn learn_button(view: View) -> Button {
    Button::new(say!(view, "button-learn"), Action::Learn)
}

pub fn play_button(view: View) -> Button {
    Button::new(
        say!(view, "button-play"),
        Action::Start(Start::Ladder {
            level: None,
            stones: Stones::Four,
            visibility: Visibility::Default,
        }),
    )
}

fn words(view: View, lesson: Lesson) -> Words {
    macro_rules! words {
        ($id:literal) => {{
            Words {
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
    }
}
