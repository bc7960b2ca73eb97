//! Addresses: the requests that open a screen again, after a reload or the back button.

use crate::app::{Page, PuzzleChoice, Request, ReviewPart, TournamentPart, TournamentPress};

/// Returns a page's address, or `None` if it is only a remark on another screen.
pub fn of(page: &Page) -> Option<Request> {
    Some(match page {
        Page::Menu(_) | Page::MoreMenu(_) => Request::Menu,
        Page::AvalancheMenu(_) => Request::AvalancheMenu,
        Page::Board(page) => Request::Watch(page.named.game.id),
        Page::Lesson(page) => Request::Lesson(page.lesson, page.pits),
        Page::LessonList(_) => Request::ListLessons,
        Page::Puzzle(page) if page.unrated.is_some() => {
            Request::OpenPuzzle(PuzzleChoice::by_id(page.attempt.id))
        }
        Page::Puzzle(_) => Request::OpenPuzzle(PuzzleChoice::default()),
        Page::Review(page) => {
            let step = page
                .step
                .as_ref()
                .map(|step| ReviewPart::Step(step.index as u16));
            Request::Review(page.named.game.id, Some(step.unwrap_or(ReviewPart::Chart)))
        }
        Page::BestLine(page) => page.request(page.stage as u16),
        Page::Replay(named) => Request::Replay(named.game.id),
        Page::History(page) => Request::History(None, Some(page.number)),
        Page::Stats(_) => Request::Stats(None),
        Page::Settings(_) => Request::Settings(Vec::new()),
        Page::Help(topic) => Request::Help(*topic),
        Page::Rules(example) => Request::Rules(*example),
        Page::Tournament(page) => match page.part {
            TournamentPart::Standings { page: number, .. } => {
                Request::Tournament(page.tournament.id, TournamentPress::Page(number))
            }
            _ => return None,
        },
        _ => return None,
    })
}

pub fn parse(typed: &str) -> Option<Request> {
    Request::from_id(typed).filter(Request::is_address)
}

/// Returns the name of the place that a page is a screen of.
pub fn place(page: &Page, address: &Request) -> String {
    match (page, address) {
        (Page::Puzzle(page), _) => format!("puzzle:{}", page.attempt.id.0),
        (_, Request::Lesson(lesson, _)) => format!("lesson:{}", lesson.number()),
        (_, Request::Review(game, _)) => format!("review:{game}"),
        (_, Request::Rules(_)) => "rules".into(),
        _ => address.id(),
    }
}
