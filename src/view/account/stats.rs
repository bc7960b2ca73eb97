//! A player's records.

use crate::app::{AgainstMembers, StatsPage};
use crate::game::LevelRecord;
use crate::view::text::names;
use crate::view::text::spans::{Joined, bold, small};
use crate::view::text::words::DOT;
use crate::view::{Screen, Text, View};

fn record(view: View, record: LevelRecord) -> Text {
    if record.tally.games() == 0 {
        return say!(view, "record-none");
    }
    let mut facts = vec![view.tally(record.tally)];
    facts.extend(view.best_score(record));
    facts.joined(DOT)
}

pub fn screen(view: View, page: &StatsPage) -> Screen {
    let heading = |text: Text| text!["\n", bold(text)];
    let mut lines = vec![bold(say!(
        view,
        "stats-title",
        name = names::of_user(view, &page.name)
    ))];

    lines.push(heading(say!(view, "ladder-title")));
    lines.push(match page.highest_beaten {
        Some(level) => say!(view, "stats-highest", level),
        None => say!(view, "stats-highest-none"),
    });
    for &(level, setup, results) in &page.records {
        let (rules, stones, record) = (setup.rules(), setup.stones() as u8, record(view, results));
        lines.push(say!(view, "stats-level", level, rules, stones, record));
    }

    lines.push(heading(say!(view, "duel-name")));
    lines.push(
        [
            say!(view, "streak", days = page.streak),
            say!(view, "best-streak", days = page.best_streak),
        ]
        .joined(DOT),
    );

    if page.duels_played > 0 {
        lines.push(say!(
            view,
            "stats-duels",
            played = page.duels_played,
            won = page.duels_won
        ));
    }
    if let Some(strength) = page.coach_strength {
        lines.push(heading(say!(view, "name-coach")));
        lines.push(say!(view, "stats-coach", strength = strength.number()));
    }
    if let Some(puzzles) = page.puzzles {
        lines.push(heading(say!(view, "puzzles-name")));
        let rating = format!("{:.0}", puzzles.rating.rating);
        lines.push(say!(
            view,
            "stats-puzzles",
            rating,
            tried = puzzles.tried,
            run = puzzles.best_run
        ));
    }
    match page.against_members {
        Some(AgainstMembers::Here(here)) => lines.extend([
            heading(say!(view, "stats-members-here")),
            view.tally(here.tally),
            say!(
                view,
                "stats-rating",
                rating = format!("{:.0}", here.rating.rating),
                games = here.rated_games
            ),
        ]),
        Some(AgainstMembers::Anywhere(tally)) => lines.extend([
            heading(say!(view, "stats-members")),
            view.tally(tally),
            small(say!(view, "stats-ratings-elsewhere")),
        ]),
        None => {}
    }
    if page.titles > 0 {
        lines.push(text![
            "🏆 ",
            say!(view, "stats-titles", titles = page.titles)
        ]);
    }
    Screen::lines(lines)
}
