//! Avalanche's own menu, and the buttons that lead into it.

use super::account::menu::local_button;
use super::text::spans::{bold, small};
use super::{Button, Screen, Style, Text, View};
use crate::app::account::menu::MenuPage;
use crate::app::learning::coach::FirstMover;
use crate::app::{Action, Pits, Start, Visibility};
use crate::engine::Level;
use crate::game::Setup;
use crate::game::learning::lesson::Lesson;

/// Three buttons fill a row on a phone.
const ROW: usize = 3;

pub fn menu_button(view: View) -> Button {
    Button::new(say!(view, "avalanche"), Action::AvalancheMenu)
}

pub fn lesson_button(view: View) -> Button {
    Button::new(
        say!(view, "button-learn"),
        Action::Lesson(Lesson::Avalanche, Pits::default()),
    )
}

pub fn coach_button(view: View) -> Button {
    let start = Start::Coach {
        strength: None,
        first: FirstMover::Player,
        setup: Setup::AVALANCHE,
    };
    Button::new(say!(view, "button-coach"), Action::Start(start))
}

pub fn ladder(level: Option<Level>) -> Action {
    Action::Start(Start::Ladder {
        level,
        setup: Setup::AVALANCHE,
        visibility: Visibility::Default,
    })
}

pub fn introduction(view: View) -> Text {
    let terms = small(say!(view, "avalanche-terms"));
    text![say!(view, "avalanche-in-short"), "\n", terms]
}

pub fn menu(view: View, page: &MenuPage) -> Screen {
    let lines = [bold(say!(view, "avalanche")), introduction(view)];
    let lesson = lesson_button(view).highlighted(!page.lessons.has_passed(Lesson::Avalanche));
    let unlocked = Level::ALL
        .into_iter()
        .filter(|&level| level <= page.progress.unlocked());
    let levels: Vec<Button> = unlocked
        .map(|level| Button::new(view.level(level), ladder(Some(level))).style(Style::Main))
        .collect();
    let anyone = Action::Start(Start::open_challenge(Setup::AVALANCHE));
    let challenge = page
        .can_challenge
        .then(|| Button::new(say!(view, "button-challenge-anyone"), anyone));
    let mut screen = Screen::lines(lines).row([
        lesson,
        coach_button(view),
        Button::new(say!(view, "button-back"), Action::MoreMenu),
    ]);
    screen
        .rows
        .extend(levels.chunks(ROW).map(<[Button]>::to_vec));
    screen.row(
        challenge
            .into_iter()
            .chain([local_button(view, Setup::AVALANCHE)]),
    )
}
