//! The start screen.

use super::stats;
use crate::app::account::menu::{MenuPage, TodaysDuel};
use crate::app::{Action, Ranking, Start, Topic, Visibility};
use crate::engine::Level;
use crate::game::learning::lesson::Lesson;
use crate::game::{LevelRecord, Opening, Pace};
use crate::rules::Stones;
use crate::view::learning::{coach, lesson, puzzle};
use crate::view::play::game_list;
use crate::view::text::spans::bold;
use crate::view::text::words::{DOT, yes_or_no};
use crate::view::{Button, Screen, Style, Text, View};

pub fn screen(view: View, page: &MenuPage) -> Screen {
    let mut lines = vec![
        bold(say!(view, "menu-title")),
        say!(view, "menu-pitch"),
        Text::default(),
    ];
    let has_lessons_left = usize::from(page.lessons_passed) < Lesson::ALL.len();
    let mut learning = [
        lesson::learn_button(view),
        coach::start_button(view),
        puzzle::open_button(view),
    ];
    if page.is_newcomer && has_lessons_left {
        lines.push(text![say!(view, "menu-newcomer"), "\n"]);
        learning[0].style = Style::Good;
    } else if page.is_newcomer {
        lines.push(text![say!(view, "menu-after-lessons"), "\n"]);
        learning[1].style = Style::Good;
    }
    lines.push(bold(say!(view, "ladder-title")));
    let (level_lines, levels): (Vec<Text>, Vec<Button>) = page
        .records
        .iter()
        .map(|&(level, record)| level_entry(view, page, level, record))
        .unzip();
    lines.extend(level_lines);

    lines.push(text![
        "\n",
        bold(say!(view, "duel-name")),
        DOT,
        say!(view, "streak", days = page.streak)
    ]);
    let when = view.when(page.day_ends_at);
    lines.push(match page.duel {
        TodaysDuel::UnderWay => say!(view, "menu-duel-under-way"),
        TodaysDuel::Waiting => say!(view, "menu-duel-waiting", when = when),
        TodaysDuel::Used => say!(view, "menu-duel-used", when = when),
    });
    if !page.open.is_empty() {
        lines.push(text![
            "\n",
            say!(view, "menu-open-games", games = page.open.len())
        ]);
        lines.extend(game_list::lines(view, &page.open));
    }
    let screen = Screen::lines(lines);
    let screen = if page.is_newcomer {
        screen.row(learning).row(levels)
    } else {
        screen.row(levels).row(learning)
    };
    let mut screen = screen.row(mode_buttons(view, page));
    screen.rows.extend(game_list::resume_rows(view, &page.open));
    screen
}

pub fn more(view: View, page: &MenuPage) -> Screen {
    let mut records = vec![
        Button::new(say!(view, "button-stats"), Action::Stats),
        Button::new(say!(view, "button-history"), Action::OpenHistory),
    ];
    if page.in_server {
        records.push(Button::new(
            say!(view, "button-leaderboard"),
            Action::Leaderboard(Ranking::Today),
        ));
    }
    Screen::lines([bold(say!(view, "menu-title")), say!(view, "menu-more")])
        .row(records)
        .row([
            Button::new(say!(view, "button-help"), Action::Help(Topic::Rules)),
            Button::new(
                say!(view, "button-sound", on = yes_or_no(page.sound)),
                Action::Sound(!page.sound),
            ),
            Button::new(say!(view, "button-back"), Action::Menu),
        ])
}

pub fn duel_question(view: View) -> Screen {
    Screen::text(say!(view, "menu-duel-question")).row([
        lesson::learn_button(view).style(Style::Good),
        Button::new(
            say!(view, "button-play-duel-now"),
            Action::Start(Start::Duel),
        ),
    ])
}

/// Returns a level's line and its button.
fn level_entry(view: View, page: &MenuPage, level: Level, record: LevelRecord) -> (Text, Button) {
    let name = view.level(level);
    let start = Action::Start(Start::Ladder {
        level: Some(level),
        stones: Stones::Four,
        visibility: Visibility::Default,
    });
    if level > page.progress.unlocked() {
        let below = Level::from_number(level.number() - 1).unwrap_or(level);
        let line = text![
            "🔒 ",
            &name,
            DOT,
            say!(view, "menu-locked", below = view.level(below))
        ];
        return (line, Button::new(text!["🔒 ", name], start));
    }
    let sign = if Some(level) <= page.progress.highest_beaten {
        "✅"
    } else {
        "🎯"
    };
    let style = if level == page.progress.default_level() && !page.is_newcomer {
        Style::Main
    } else {
        Style::Plain
    };
    (
        text![sign, " ", &name, DOT, stats::record(view, record)],
        Button::new(name, start).style(style),
    )
}

fn mode_buttons(view: View, page: &MenuPage) -> Vec<Button> {
    let stones = Stones::Four;
    let duel = if page.is_newcomer && page.duel == TodaysDuel::Waiting {
        Button::new(say!(view, "button-daily-duel"), Action::AskAboutDuel)
    } else {
        Button::new(say!(view, "button-daily-duel"), Action::Start(Start::Duel)).style(Style::Good)
    };
    let mut buttons = vec![
        duel,
        Button::new(
            say!(view, "button-two-players"),
            Action::Start(Start::Local {
                stones,
                after: None,
            }),
        ),
    ];
    if page.in_server {
        let anyone = Start::Challenge {
            opponent: None,
            pace: Pace::Live,
            stones,
            opening: Opening::Classic,
        };
        buttons.push(Button::new(
            say!(view, "button-challenge-anyone"),
            Action::Start(anyone),
        ));
    }
    buttons.push(Button::new(say!(view, "button-more"), Action::MoreMenu));
    buttons
}
