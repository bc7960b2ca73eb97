//! The start screen.

use super::sign_in;
use crate::app::{MenuPage, Ranking, Request, Start, TodaysDuel, Topic};
use crate::engine::Level;
use crate::game::{LevelRecord, Setup};
use crate::view::learning::{coach, lesson, puzzle};
use crate::view::play::{challenge, game_list};
use crate::view::text::spans::{Joined, bold};
use crate::view::text::words::DOT;
use crate::view::{Button, Icon, Screen, Style, Text, View, avalanche};

/// The most levels that have a button, which keeps the menu to nine. The highest unlocked ones do.
const LEVEL_BUTTONS: usize = 3;

pub fn screen(view: View, page: &MenuPage) -> Screen {
    let mut lines = vec![bold(say!(view, "menu-title"))];
    let mut learning = [
        lesson::learn_button(view),
        coach::start_button(view, Setup::CLASSIC),
        puzzle::open_button(view),
    ];
    if page.is_newcomer && page.lessons.is_complete() {
        lines.push(say!(view, "menu-after-lessons"));
        learning[1].style = Style::Good;
    } else if page.is_newcomer {
        lines.extend([say!(view, "menu-pitch"), say!(view, "menu-newcomer")]);
        learning[0].style = Style::Good;
    }
    lines.push(text!["\n", bold(say!(view, "ladder-title"))]);
    lines.extend(
        page.records
            .iter()
            .filter_map(|&(level, record)| level_line(view, page, level, record)),
    );
    lines.extend(duel_lines(view, page));
    if !page.open.is_empty() {
        lines.push(text![
            "\n",
            say!(view, "menu-resume", games = page.open.len())
        ]);
    }
    let (screen, levels) = (Screen::lines(lines), level_buttons(view, page));
    let screen = if page.is_newcomer {
        screen.row(learning).row(levels)
    } else {
        screen.row(levels).row(learning)
    };
    screen
        .row([
            Button::new(say!(view, "button-daily-duel"), Request::Start(Start::Duel))
                .highlighted(duel_is_next(page)),
            if page.can_challenge {
                Button::new(say!(view, "button-challenge"), Request::ChallengeMenu)
            } else {
                local_button(view, Setup::CLASSIC)
            },
            Button::new(say!(view, "button-more"), Request::MoreMenu),
        ])
        .row(sign_in::open_button(view, None))
}

pub fn more(view: View, page: &MenuPage) -> Screen {
    let mut lines = vec![bold(say!(view, "menu-title"))];
    if !page.open.is_empty() {
        lines.push(say!(view, "menu-open-games", games = page.open.len()));
        lines.extend(game_list::lines(view, &page.open));
    }
    let mut records = vec![
        Button::new(say!(view, "button-stats"), Request::Stats(None)),
        Button::new(say!(view, "button-history"), Request::History(None, None)),
    ];
    if page.in_server {
        records.push(Button::new(
            say!(view, "button-leaderboard"),
            Request::Leaderboard(Ranking::Today, None),
        ));
    }
    Screen::lines(lines)
        .rows(game_list::resume_rows(view, &page.open))
        .row([avalanche::menu_button(view)])
        .row(records)
        .row([
            Button::new(say!(view, "button-help"), Request::Help(Topic::Rules)),
            Button::new(say!(view, "button-settings"), Request::Settings(Vec::new())),
            Button::new(say!(view, "button-back"), Request::Menu),
        ])
}

pub fn challenge(view: View) -> Screen {
    Screen {
        member_picker: Some(Button::new(
            say!(view, "menu-pick-member"),
            Request::ChallengeMenu,
        )),
        ..Screen::text(say!(view, "menu-challenge"))
    }
    .row([
        challenge::anyone_button(view, Setup::CLASSIC),
        local_button(view, Setup::CLASSIC),
    ])
    .row([Button::new(say!(view, "button-back"), Request::Menu)])
}

pub fn local_button(view: View, setup: Setup) -> Button {
    let start = Start::Local { setup, after: None };
    Button::new(say!(view, "button-two-players"), Request::Start(start))
}

/// Returns a line for an unlocked level, or for the next one to unlock.
fn level_line(view: View, page: &MenuPage, level: Level, record: LevelRecord) -> Option<Text> {
    let unlocked = page.progress.unlocked();
    if level > unlocked {
        return (unlocked.next() == Some(level)).then(|| locked(view, level, unlocked));
    }
    let sign = if Some(level) <= page.progress.highest_beaten {
        Icon::Right
    } else {
        Icon::Goal
    };
    Some(text![sign, about_level(view, level, record)])
}

pub fn locked(view: View, level: Level, below: Level) -> Text {
    text!["🔒 ", say!(view, "menu-locked", level, below)]
}

/// Returns how a level plays, and the player's best score against it.
pub fn about_level(view: View, level: Level, record: LevelRecord) -> Text {
    let style = view.level_style(level);
    [style]
        .into_iter()
        .chain(view.best_score(record))
        .joined(" ")
}

/// Returns whether today's duel is the thing to play next.
pub fn duel_is_next(page: &MenuPage) -> bool {
    !page.is_newcomer && page.duel != TodaysDuel::Used
}

fn level_buttons(view: View, page: &MenuPage) -> Vec<Button> {
    let unlocked = usize::from(page.progress.unlocked().number());
    let button = |&level: &Level| {
        let is_main = level == page.progress.default_level() && !page.is_newcomer;
        Button::new(
            view.level(level),
            Request::Start(Start::ladder(Some(level))),
        )
        .style(if is_main { Style::Main } else { Style::Plain })
    };
    Level::ALL[unlocked.saturating_sub(LEVEL_BUTTONS)..unlocked]
        .iter()
        .map(button)
        .collect()
}

fn duel_lines(view: View, page: &MenuPage) -> [Text; 2] {
    let heading = [bold(say!(view, "duel-name"))]
        .into_iter()
        .chain(streak(view, page));
    [text!["\n", heading.joined(DOT)], duel_state(view, page)]
}

pub fn streak(view: View, page: &MenuPage) -> Option<Text> {
    (page.streak > 0).then(|| say!(view, "streak", days = page.streak))
}

pub fn duel_state(view: View, page: &MenuPage) -> Text {
    let when = page.day_ends_at;
    match page.duel {
        TodaysDuel::UnderWay => say!(view, "menu-duel-under-way"),
        TodaysDuel::Waiting => say!(view, "menu-duel-waiting", when),
        TodaysDuel::Used => say!(view, "menu-duel-used", when),
    }
}
