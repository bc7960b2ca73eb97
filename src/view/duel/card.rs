//! The daily card: today's board and table, yesterday's podium, and the server's streaks.

use super::{best_possible, play_button};
use crate::app::{CardSend, DailyCardPage, Ranking, Request, TopPlayers};
use crate::render::{Caption, Scene};
use crate::rules::Side;
use crate::view::account::{leaderboard, subscription};
use crate::view::text::names;
use crate::view::text::spans::{bold, small};
use crate::view::{Button, Screen, Text, View};

pub fn screen(view: View, page: &DailyCardPage) -> Screen {
    let mut heading = vec![
        bold(say!(view, "duel-title", date = page.date)),
        say!(view, "daily-card-invitation"),
    ];
    heading.extend(page.ping_role.map(Text::from));
    let mut sections = vec![heading];
    if let Some((month, top)) = &page.last_month {
        sections.push(table(
            view,
            say!(view, "daily-card-month", month = view.month(*month)),
            top,
        ));
    }
    sections.push(table(
        view,
        say!(view, "daily-card-yesterday"),
        &page.yesterday,
    ));
    sections.push(streak_lines(view, page));
    let mut today = table(view, say!(view, "daily-card-today"), &page.today);
    if page.today.players > 0 {
        today.push(small(say!(
            view,
            "daily-card-players",
            players = page.today.players
        )));
    }
    sections.push(today);
    sections.retain(|lines| !lines.is_empty());

    let screen = Screen::lines(sections.join(&Text::default()))
        .row([
            play_button(view),
            Button::new(
                say!(view, "button-leaderboard"),
                Request::Leaderboard(Ranking::Today, None),
            ),
            Button::new(say!(view, "button-solution"), Request::LatestSolution),
        ])
        .row(page.ping_role.map(|_| subscription::button(view)));
    if page.send == CardSend::Edit {
        return Screen {
            keeps_picture: true,
            ..screen
        };
    }
    Screen {
        ping_role: page.ping_role.filter(|_| page.send == CardSend::First),
        ..with_start(view, screen, page)
    }
}

fn with_start(view: View, screen: Screen, page: &DailyCardPage) -> Screen {
    let target = best_possible(view, page.best_possible).plain();
    let mut scene = Scene::new(&page.start, &[], None);
    scene.status_lines[Side::Navy].caption = Caption::Text(view.date(page.date).plain());
    scene.status_lines[Side::Purple].caption = Caption::Text(target.clone());
    let mut screen = screen.with_board(view, scene, &page.start, &[], false);
    if let Some(image) = &mut screen.image {
        image.alt_text = format!("{} {target}", image.alt_text);
    }
    screen
}

/// Returns a title and its entries, or nothing if nobody played.
fn table(view: View, title: Text, top: &TopPlayers) -> Vec<Text> {
    let mut lines = leaderboard::entry_lines(view, &top.entries, top.also_tied);
    if !lines.is_empty() {
        lines.insert(0, bold(title));
    }
    lines
}

fn streak_lines(view: View, page: &DailyCardPage) -> Vec<Text> {
    let mut lines = Vec::new();
    if page.server_streak > 0 {
        lines.push(text![
            "🔥 ",
            say!(view, "daily-card-server-streak", days = page.server_streak)
        ]);
    }
    if let Some(longest) = page.streaks.entries.first() {
        let name = bold(names::of_user(view, &longest.name));
        let streak = leaderboard::score(view, longest.standing.score);
        lines.push(say!(view, "daily-card-streak", name, streak));
    }
    if page.streaks.also_tied > 0 {
        lines.push(small(say!(
            view,
            "daily-card-streak-shared",
            players = page.streaks.also_tied
        )));
    }
    lines
}
