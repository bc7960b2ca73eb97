//! A player's records. A kind of play that they have no result in is left out.

use crate::app::{AgainstMembers, StatsPage};
use crate::game::duel::streak::DuelDay;
use crate::store::PlayKind;
use crate::view::text::names;
use crate::view::text::spans::{Joined, bold, small};
use crate::view::text::words::{DOT, STAR};
use crate::view::{Screen, Text, View};

const WEEK: usize = 7;

/// A heading, and the lines under it.
type Section = (Text, Vec<Text>);

pub fn screen(view: View, page: &StatsPage) -> Screen {
    let name = names::of_user(view, page.name.as_deref().unwrap_or_default());
    let mut lines = vec![bold(say!(
        view,
        "stats-title",
        name,
        you = page.name.is_none()
    ))];
    let sections = page.order.iter().filter_map(|kind| match kind {
        PlayKind::Ladder => ladder(view, page),
        PlayKind::Duel => duel(view, page),
        PlayKind::Coach => coach(view, page),
        PlayKind::Puzzles => puzzles(view, page),
        PlayKind::Members => members(view, page),
    });
    for (heading, body) in sections {
        lines.push(text!["\n", bold(heading)]);
        lines.extend(body);
    }
    if lines.len() == 1 {
        lines.push(say!(view, "stats-empty"));
    }
    Screen::lines(lines)
}

fn ladder(view: View, page: &StatsPage) -> Option<Section> {
    let highest = page
        .highest_beaten
        .map(|level| say!(view, "stats-highest", level));
    let mut lines = Vec::from_iter(highest);
    for &(level, setup, results) in &page.records {
        let record = [view.tally(results.tally)]
            .into_iter()
            .chain(view.best_score(results))
            .joined(DOT);
        let (rules, stones) = (setup.rules(), setup.stones() as u8);
        lines.push(say!(view, "stats-level", level, rules, stones, record));
    }
    (!lines.is_empty()).then(|| (say!(view, "ladder-title"), lines))
}

fn duel(view: View, page: &StatsPage) -> Option<Section> {
    if page.duels_played == 0 {
        return None;
    }
    let streaks = [
        say!(view, "streak", days = page.streak),
        say!(view, "best-streak", days = page.best_streak),
    ];
    let counts = say!(
        view,
        "stats-duels",
        played = page.duels_played,
        won = page.duels_won
    );
    let mut lines = vec![streaks.joined(DOT), counts];
    if page.stars > 0 {
        lines.push(text![
            STAR,
            " ",
            say!(view, "stats-stars", stars = page.stars)
        ]);
    }
    let square = |day: &Option<DuelDay>| match day {
        Some(DuelDay::Won) => '🟩',
        Some(DuelDay::Failed) => '🟨',
        Some(DuelDay::Open | DuelDay::Spared) | None => '⬜',
    };
    let squares: Vec<char> = page.recent_duels.iter().map(square).collect();
    if squares.iter().any(|&each| each != square(&None)) {
        lines.extend(
            squares
                .chunks(WEEK)
                .map(|week| String::from_iter(week).into()),
        );
        lines.push(small(say!(view, "stats-four-weeks")));
    }
    Some((say!(view, "duel-name"), lines))
}

fn coach(view: View, page: &StatsPage) -> Option<Section> {
    let strength = page.coach_strength?.number();
    Some((
        say!(view, "name-coach"),
        vec![say!(view, "stats-coach", strength)],
    ))
}

fn puzzles(view: View, page: &StatsPage) -> Option<Section> {
    let record = page.puzzles?;
    let rating = record
        .shown_rating()
        .map(|rating| say!(view, "stats-puzzle-rating", rating));
    let counts = say!(
        view,
        "stats-puzzles",
        tried = record.tried,
        run = record.best_run
    );
    let line = rating.into_iter().chain([counts]).joined(DOT);
    Some((say!(view, "puzzles-name"), vec![line]))
}

fn members(view: View, page: &StatsPage) -> Option<Section> {
    let here = match page.against_members? {
        AgainstMembers::Here(here) => here,
        AgainstMembers::Anywhere(tally) => {
            let lines = vec![
                view.tally(tally),
                small(say!(view, "stats-ratings-elsewhere")),
            ];
            return Some((say!(view, "stats-members"), lines));
        }
    };
    let mut lines = Vec::new();
    if here.tally.games() > 0 {
        lines.push(view.tally(here.tally));
    }
    if here.rated_games > 0 {
        let rating = here.rating.rating.round() as i32;
        lines.push(say!(view, "stats-rating", rating, games = here.rated_games));
    }
    if page.titles > 0 {
        lines.push(text![
            "🏆 ",
            say!(view, "stats-titles", titles = page.titles)
        ]);
    }
    (!lines.is_empty()).then(|| (say!(view, "stats-members-here"), lines))
}
