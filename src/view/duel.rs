//! The Daily Duel's result and share card.

use super::text::names;
use super::text::spans::{Joined, bold, small};
use super::text::words::DOT;
use super::{Button, Screen, Style, Text, View};
use crate::app::{DuelSummary, Request, SharePage, Start, StreakSummary};
use crate::game::Game;
use crate::game::duel::streak::DuelDay;
use crate::game::duel::{DuelResult, Finish};

pub fn play_button(view: View) -> Button {
    Button::new(say!(view, "button-play"), Request::Start(Start::Duel)).style(Style::Good)
}

pub fn best_possible(view: View, stones: Option<u8>) -> Option<Text> {
    stones.map(|stones| say!(view, "duel-best-possible", stones))
}

pub fn result_lines(view: View, game: &Game, summary: &DuelSummary) -> Vec<Text> {
    let Some((result, best)) = DuelResult::of(game).zip(summary.best_possible) else {
        return Vec::new();
    };
    let Some(streak) = summary.streak else {
        return Vec::from_iter(best_possible(view, Some(best)));
    };
    let mut lines = vec![score_line(view, result, best)];
    if let Some(rank) = summary.rank.filter(|rank| rank.players > 1) {
        lines.push(say!(
            view,
            "duel-rank",
            place = view.place(rank.place),
            players = rank.players
        ));
    }
    if streak.ended > 0 {
        lines.push(say!(view, "duel-streak-ended", days = streak.ended));
    }
    lines.extend(habit_lines(view, streak));
    lines.push(small(match streak.next_duel_at {
        Some(at) => say!(view, "duel-next-opens", when = at),
        None => say!(view, "duel-next-ready"),
    }));
    lines
}

/// Returns the stars, and the score against the best possible.
fn score_line(view: View, result: DuelResult, best: u8) -> Text {
    let stars = "⭐".repeat(result.stars(best));
    let mut facts = vec![say!(view, "duel-score", stones = result.stones, best)];
    match result.finish {
        Finish::WonWithUndo => facts.push(say!(view, "duel-won-with-undo")),
        Finish::Resigned => facts.push(say!(view, "duel-resigned")),
        Finish::Won | Finish::Tied | Finish::Lost => {}
    }
    text![
        if stars.is_empty() { stars } else { stars + " " },
        facts.joined(DOT)
    ]
}

/// Returns the streak, and the last seven days with the days played in a row.
fn habit_lines(view: View, streak: StreakSummary) -> Vec<Text> {
    let mut lines = Vec::new();
    if streak.current > 0 {
        lines.push(say!(view, "streak", days = streak.current));
    }
    let square = |day| match day {
        Some(DuelDay::Won) => '🟩',
        Some(_) => '🟨',
        None => '⬜',
    };
    let squares = String::from_iter(streak.attendance.week.map(square));
    lines.push(text![
        squares,
        " ",
        say!(
            view,
            "duel-days-played",
            days = streak.attendance.days_in_a_row
        )
    ]);
    lines
}

pub fn share_card(view: View, page: &SharePage) -> Screen {
    let title = [
        bold(say!(view, "duel-title", date = page.date)),
        names::of_user(view, &page.name),
    ]
    .joined(DOT);
    let lines = [title, score_line(view, page.result, page.best_possible)]
        .into_iter()
        .chain(habit_lines(view, page.streak));
    Screen::lines(lines).row([play_button(view)])
}
