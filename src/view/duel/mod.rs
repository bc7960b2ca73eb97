//! The Daily Duel's result and share card.

pub mod card;

use super::text::names;
use super::text::spans::{Joined, bold, small};
use super::text::words::DOT;
use super::{Button, Icon, Screen, Style, Text, View};
use crate::app::{DuelSummary, Request, SharePage, Start, StreakSummary};
use crate::engine::Grade;
use crate::game::Game;
use crate::game::duel::{DuelResult, Finish};

/// The marks of a sowing that kept the best possible score, cost a little, or cost more.
const MARKS: [&str; 3] = ["🟢", "🔶", "❌"];
const MAX_SMALL_COST: u8 = 3;
/// This many marks fit a line on a phone.
const MARKS_IN_A_ROW: usize = 10;
/// The streaks that are cheered, in days.
const MILESTONES: [u32; 4] = [7, 30, 100, 365];

pub fn play_button(view: View) -> Button {
    Button::new(say!(view, "button-play"), Request::Start(Start::Duel)).style(Style::Good)
}

pub fn post_here_button(view: View) -> Button {
    Button::new(
        say!(view, "button-post-it-here"),
        Request::PostDailyCardHere,
    )
}

pub fn best_possible(view: View, stones: u8) -> Text {
    say!(view, "duel-best-possible", stones)
}

/// Returns a counted duel's stars, score and marks.
pub fn score_lines(view: View, game: &Game, summary: &DuelSummary) -> Vec<Text> {
    let (Some(result), Some(best), Some(streak)) =
        (DuelResult::of(game), summary.best_possible, summary.streak)
    else {
        return Vec::new();
    };
    let mut lines = vec![score_line(view, result, best)];
    lines.extend(mark_rows(&summary.costs));
    if streak.played_in_all == 1 && !summary.costs.is_empty() {
        let [kept, slip, mistake] = MARKS.map(Text::from);
        lines.push(small(say!(view, "duel-marks-key", kept, slip, mistake)));
    }
    lines
}

pub fn result_lines(view: View, game: &Game, summary: &DuelSummary) -> Vec<Text> {
    let Some((result, best)) = DuelResult::of(game).zip(summary.best_possible) else {
        return Vec::new();
    };
    let Some(streak) = summary.streak else {
        return vec![best_possible(view, best)];
    };
    let mut lines = Vec::from_iter(costliest_line(view, &summary.costs));
    if let Some(rank) = summary.rank.filter(|rank| rank.players > 1) {
        lines.push(say!(
            view,
            "duel-rank",
            place = view.place(rank.place),
            players = rank.players
        ));
    }
    lines.extend(streak_line(view, streak));
    if result.finish == Finish::Lost {
        lines.push(say!(view, "duel-lost", duels = streak.played_this_week));
    }
    if let Some(when) = summary
        .review_opens_at
        .filter(|_| !game.record.sowings().is_empty())
    {
        lines.push(small(say!(view, "duel-review-opens", when)));
    }
    lines.push(small(match streak.next_duel_at {
        Some(at) => say!(view, "duel-next-opens", when = at),
        None => say!(view, "duel-next-ready"),
    }));
    if summary.offers_daily_card {
        lines.push(small(say!(view, "duel-offer-card")));
    }
    lines
}

/// Returns the score against the best possible.
fn score(view: View, result: DuelResult, best: u8) -> Text {
    let stones = result.stones;
    match result.finish {
        Finish::Won => say!(view, "duel-score-won", stones, best),
        Finish::WonWithUndo => say!(view, "duel-score-won-with-undo", stones, best),
        Finish::Tied => say!(view, "duel-score-tied", stones, best),
        Finish::Lost => say!(view, "duel-score-lost", stones, best),
        Finish::Resigned => say!(view, "duel-score-resigned", stones, best),
    }
}

fn score_line(view: View, result: DuelResult, best: u8) -> Text {
    let score = score(view, result, best);
    match result.stars(best) {
        0 => score,
        stars => text!["⭐".repeat(stars), " ", score],
    }
}

/// Returns a sowing's mark. It depends on the cost alone, so it cannot reveal a pit.
pub fn mark(cost: u8) -> Grade {
    match cost {
        0 => Grade::Best,
        1..=MAX_SMALL_COST => Grade::Slip,
        _ => Grade::Mistake,
    }
}

fn mark_rows(costs: &[u8]) -> Vec<Text> {
    let mark = |&cost| MARKS[mark(cost) as usize];
    let rows = costs.chunks(MARKS_IN_A_ROW);
    rows.map(|row| String::from_iter(row.iter().map(mark)).into())
        .collect()
}

fn costliest_line(view: View, costs: &[u8]) -> Option<Text> {
    let stones = costs.iter().copied().max().filter(|&cost| cost > 0)?;
    Some(say!(view, "duel-costliest", stones))
}

fn streak_line(view: View, streak: StreakSummary) -> Option<Text> {
    let days = streak.current;
    if streak.ended > 0 {
        return Some(say!(view, "duel-streak-ended", days = streak.ended));
    }
    let line = say!(view, "streak", days);
    if MILESTONES.contains(&days) {
        Some(text![
            line,
            DOT,
            Icon::Star,
            say!(view, "duel-streak-milestone", days)
        ])
    } else if streak.is_new_best {
        Some(text![line, DOT, say!(view, "duel-streak-best")])
    } else {
        (days > 0).then_some(line)
    }
}

pub fn share_card(view: View, page: &SharePage) -> Screen {
    let title = [
        bold(say!(view, "duel-title", date = page.date)),
        names::of_user(view, &page.name),
    ]
    .joined(DOT);
    let mut lines = vec![title, score_line(view, page.result, page.best_possible)];
    lines.extend(mark_rows(&page.costs));
    if page.streak > 0 {
        lines.push(say!(view, "streak", days = page.streak));
    }
    Screen::lines(lines).row([play_button(view)])
}
