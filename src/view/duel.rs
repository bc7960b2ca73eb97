//! The Daily Duel's result and share card.

use super::text::names;
use super::text::spans::{Joined, bold, small};
use super::text::words::{DOT, emblem};
use super::{Button, Screen, Style, Text, View};
use crate::app::duel::{DuelSummary, SharePage};
use crate::app::{Action, Start};
use crate::game::Game;
use crate::game::duel::{self, DuelResult, Finish};
use crate::rules::Side;

pub fn play_button(view: View) -> Button {
    Button::new(say!(view, "button-play"), Action::Start(Start::Duel)).style(Style::Good)
}

pub fn best_possible(view: View, stones: Option<u8>) -> Option<Text> {
    stones.map(|stones| say!(view, "duel-best-possible", stones = stones))
}

pub fn result_lines(view: View, game: &Game, summary: &DuelSummary) -> Vec<Text> {
    let mut lines = Vec::from_iter(best_possible(view, summary.best_possible));
    let Some(streak) = summary.streak else {
        lines.push(small(say!(view, "practice-changed-nothing")));
        return lines;
    };
    let mut facts = vec![
        say!(view, "streak", days = streak.current),
        say!(view, "best-streak", days = streak.best),
    ];
    if DuelResult::of(game).is_some_and(|result| result.finish == Finish::WonWithUndo) {
        facts.push(say!(view, "duel-won-with-undo"));
    }
    lines.push(facts.joined(DOT));
    if let Some(rank) = summary.rank {
        lines.push(say!(
            view,
            "duel-rank",
            place = view.place(rank.place),
            players = rank.players
        ));
    }
    lines.push(small(match streak.next_duel_at {
        Some(at) => say!(view, "duel-next-opens", when = view.when(at)),
        None => say!(view, "duel-next-ready"),
    }));
    lines
}

pub fn share_card(view: View, page: &SharePage) -> Screen {
    let (name, rival) = (
        bold(names::of_user(view, &page.name)),
        view.level(duel::OPPONENT),
    );
    let score = text![page.result.stones, "–", page.rival_stones];
    let deed = match page.result.finish {
        Finish::Won => say!(view, "share-won", name = name, rival = rival, score = score),
        Finish::WonWithUndo => say!(
            view,
            "share-won-with-undo",
            name = name,
            rival = rival,
            score = score
        ),
        Finish::Tied => say!(
            view,
            "share-tied",
            name = name,
            rival = rival,
            score = score
        ),
        Finish::Lost => say!(
            view,
            "share-lost",
            name = name,
            rival = rival,
            score = score
        ),
        Finish::Resigned => say!(
            view,
            "share-resigned",
            name = name,
            rival = rival,
            score = score
        ),
    };
    let mut lines = vec![
        bold(say!(view, "duel-title", date = view.date(page.date))),
        text![emblem(Side::Purple), " ", deed],
    ];
    let squares: String = page.banked.iter().copied().map(square).collect();
    lines.extend((!squares.is_empty()).then(|| squares.into()));
    lines.extend(best_possible(view, page.best_possible));
    lines.push(say!(view, "streak", days = page.streak));
    lines.extend((!page.banked.is_empty()).then(|| small(say!(view, "share-key"))));
    Screen::lines(lines).row([play_button(view)])
}

fn square(banked: u8) -> char {
    match banked {
        0 => '⬜',
        1..=2 => '🟨',
        3..=5 => '🟩',
        6.. => '🟪',
    }
}
