//! Addresses: the actions that open a screen again, after a reload or the back button.

use crate::app::{Action, Page, ReviewPart, TournamentPart, TournamentPress};

/// Returns a page's address, or `None` if it is only a remark on another screen.
pub fn of(page: &Page) -> Option<Action> {
    Some(match page {
        Page::Menu(_) | Page::MoreMenu(_) => Action::Menu,
        Page::AvalancheMenu(_) => Action::AvalancheMenu,
        Page::Board(page) => Action::Watch(page.named.game.id),
        Page::Lesson(page) => Action::Lesson(page.lesson, page.pits),
        Page::LessonList(_) => Action::ListLessons,
        Page::Puzzle(page) if page.unrated.is_some() => Action::TryPuzzle(page.attempt.id),
        Page::Puzzle(_) => Action::OpenPuzzle,
        Page::Review(page) => {
            let step = page
                .step
                .as_ref()
                .map(|step| ReviewPart::Step(step.index as u16));
            Action::Review(page.named.game.id, step.unwrap_or(ReviewPart::Chart))
        }
        Page::BestLine(page) => {
            let stage = page.stage as u16;
            let part = page.from_step.map_or(ReviewPart::BestLine(stage), |step| {
                ReviewPart::PlayOut(step, stage)
            });
            Action::Review(page.named.game.id, part)
        }
        Page::Replay(named) => Action::Replay(named.game.id),
        Page::History(page) => Action::History(None, page.number),
        Page::Stats(_) => Action::Stats,
        Page::Settings(_) => Action::OpenSettings,
        Page::Help(topic) => Action::Help(*topic),
        Page::Rules(example) => Action::Rules(*example),
        Page::Tournament(page) => match page.part {
            TournamentPart::Standings { page: number, .. } => {
                Action::Tournament(page.tournament.id, TournamentPress::Page(number))
            }
            _ => return None,
        },
        _ => return None,
    })
}

/// Reads an address. Anyone can make one up, so these are only actions that change nothing but the
/// asker's own lessons and puzzles, and whose flows check what the asker may see.
pub fn parse(typed: &str) -> Option<Action> {
    typed.parse().ok().filter(|action| {
        matches!(
            action,
            Action::Menu
                | Action::Watch(_)
                | Action::AvalancheMenu
                | Action::Lesson(..)
                | Action::ListLessons
                | Action::TryPuzzle(_)
                | Action::OpenPuzzle
                | Action::Review(..)
                | Action::Replay(_)
                | Action::History(None, _)
                | Action::Stats
                | Action::OpenSettings
                | Action::Help(_)
                | Action::Rules(_)
                | Action::Tournament(_, TournamentPress::Page(_))
        )
    })
}

/// Returns the name of the place that a page is a screen of.
pub fn place(page: &Page, address: Action) -> String {
    match (page, address) {
        (Page::Puzzle(page), _) => format!("puzzle:{}", page.attempt.id.0),
        (_, Action::Lesson(lesson, _)) => format!("lesson:{}", lesson.number()),
        (_, Action::Review(game, _)) => format!("review:{game}"),
        (_, Action::Rules(_)) => "rules".into(),
        _ => address.to_string(),
    }
}
