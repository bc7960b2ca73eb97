//! Avalanche's own menu, and the buttons that lead into it.

use super::account::menu::local_button;
use super::learning::{coach, lesson};
use super::play::challenge;
use super::text::spans::{bold, small};
use super::{Button, Screen, Style, Text, View};
use crate::app::{BoardVisibility, MenuPage, Request, Start};
use crate::engine::Level;
use crate::game::Setup;
use crate::game::learning::lesson::Lesson;

/// Three buttons fill a row on a phone.
const ROW: usize = 3;

pub fn menu_button(view: View) -> Button {
    Button::new(say!(view, "avalanche"), Request::AvalancheMenu)
}

pub fn lesson_button(view: View) -> Button {
    Button::new(say!(view, "button-learn"), lesson::open(Lesson::Avalanche))
}

pub fn ladder(level: Option<Level>) -> Request {
    Request::Start(Start::Ladder {
        level,
        setup: Setup::AVALANCHE,
        visibility: BoardVisibility::Default,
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
    let anyone = page
        .can_challenge
        .then(|| challenge::anyone_button(view, Setup::AVALANCHE));
    let local = local_button(view, Setup::AVALANCHE);
    Screen::lines(lines)
        .row([
            lesson,
            coach::start_button(view, Setup::AVALANCHE),
            Button::new(say!(view, "button-back"), Request::MoreMenu),
        ])
        .grid(&levels, ROW)
        .row(anyone.into_iter().chain([local]))
}
