//! The menu, laid out as a home screen.

use crate::app::{MenuPage, Request, Start, Topic};
use crate::engine::Level;
use crate::game::Setup;
use crate::game::learning::lesson::Lesson;
use crate::rules::Side;
use crate::view::account::menu;
use crate::view::learning::{coach, puzzle};
use crate::view::play::game_list;
use crate::view::text::spans::Joined;
use crate::view::text::words::DOT;
use crate::view::{Button, Screen, Text, View, avalanche};

pub struct Section {
    pub heading: Text,
    pub tiles: Vec<Tile>,
}

/// A button with a line about it, and an emblem of a few stones.
pub struct Tile {
    pub button: Button,
    pub detail: Text,
    pub emblem: (Side, u8),
}

/// Returns the text and buttons around the tiles, and the tiles.
pub fn home(view: View, page: &MenuPage) -> (Screen, Vec<Section>) {
    let screen = Screen::lines([say!(view, "menu-title"), say!(view, "menu-pitch")]).row([
        Button::new(say!(view, "button-stats"), Request::Stats(None)),
        Button::new(say!(view, "button-history"), Request::History(None, None)),
        Button::new(say!(view, "button-help"), Request::Help(Topic::Rules)),
        Button::new(say!(view, "button-settings"), Request::Settings(Vec::new())),
    ]);
    let mut sections = vec![
        playing(view, page),
        levels(view, page, |level| {
            Request::Start(Start::ladder(Some(level)))
        }),
    ];
    sections.insert(if page.is_newcomer { 0 } else { 2 }, learning(view, page));
    if !page.open.is_empty() {
        sections.insert(0, open_games(view, page));
    }
    (screen, sections)
}

pub fn avalanche_home(view: View, page: &MenuPage) -> (Screen, Vec<Section>) {
    let screen = Screen::lines([say!(view, "avalanche"), avalanche::introduction(view)]);
    let lesson = Tile {
        button: avalanche::lesson_button(view)
            .highlighted(!page.lessons.has_passed(Lesson::Avalanche)),
        detail: say!(view, "avalanche-lesson"),
        emblem: (Side::Purple, 1),
    };
    let coach = coach_tile(view, Setup::AVALANCHE, false);
    let playing = Section {
        heading: say!(view, "button-play"),
        tiles: vec![lesson, coach, two_players(view, Setup::AVALANCHE)],
    };
    let levels = levels(view, page, |level| avalanche::ladder(Some(level)));
    (screen, vec![playing, levels])
}

fn coach_tile(view: View, setup: Setup, is_next_step: bool) -> Tile {
    Tile {
        button: coach::start_button(view, setup).highlighted(is_next_step),
        detail: say!(view, "command-mancala-coach"),
        emblem: (Side::Purple, 2),
    }
}

fn two_players(view: View, setup: Setup) -> Tile {
    Tile {
        button: menu::local_button(view, setup),
        detail: say!(view, "command-mancala-local"),
        emblem: (Side::Navy, 2),
    }
}

fn open_games(view: View, page: &MenuPage) -> Section {
    let tiles = page.open.iter().map(|own| Tile {
        button: Button::new(
            game_list::title(view, own),
            Request::Resume(own.named.game.id),
        ),
        detail: [game_list::state(view, own), game_list::score(own)].joined(DOT),
        emblem: (own.seat, 4),
    });
    Section {
        heading: say!(view, "web-open-games"),
        tiles: tiles.collect(),
    }
}

fn learning(view: View, page: &MenuPage) -> Section {
    let has_passed_all = page.lessons.is_complete();
    let has_begun = Lesson::ALL
        .into_iter()
        .any(|lesson| page.lessons.has_passed(lesson));
    let lessons = Button::new(
        say!(view, "web-lessons"),
        if has_begun {
            Request::ListLessons
        } else {
            Request::Learn
        },
    );
    let tiles = vec![
        Tile {
            button: lessons.highlighted(page.is_newcomer && !has_passed_all),
            detail: say!(view, "command-mancala-learn"),
            emblem: (Side::Purple, 1),
        },
        coach_tile(view, Setup::CLASSIC, page.is_newcomer && has_passed_all),
        Tile {
            button: puzzle::open_button(view),
            detail: say!(view, "command-mancala-puzzle"),
            emblem: (Side::Purple, 3),
        },
    ];
    Section {
        heading: say!(view, "button-learn"),
        tiles,
    }
}

fn playing(view: View, page: &MenuPage) -> Section {
    let duel = Button::new(say!(view, "duel-name"), Request::Start(Start::Duel));
    let tiles = vec![
        Tile {
            button: duel.highlighted(menu::duel_is_next(page)),
            detail: [menu::duel_state(view, page)]
                .into_iter()
                .chain(menu::streak(view, page))
                .joined(" "),
            emblem: (Side::Purple, 4),
        },
        two_players(view, Setup::CLASSIC),
        Tile {
            button: avalanche::menu_button(view),
            detail: say!(view, "avalanche-pitch"),
            emblem: (Side::Navy, 4),
        },
    ];
    Section {
        heading: say!(view, "button-play"),
        tiles,
    }
}

fn levels(view: View, page: &MenuPage, start: fn(Level) -> Request) -> Section {
    let mut tiles = Vec::new();
    let mut below = None;
    for &(level, record) in &page.records {
        let is_unlocked = level <= page.progress.unlocked();
        let detail = match below.filter(|_| !is_unlocked) {
            Some(below) => menu::locked(view, level, below),
            None => menu::about_level(view, level, record),
        };
        let button = Button::new(view.level(level), start(level)).enabled(is_unlocked);
        tiles.push(Tile {
            button,
            detail,
            emblem: (Side::Navy, level.number()),
        });
        below = Some(level);
    }
    Section {
        heading: say!(view, "ladder-title"),
        tiles,
    }
}
