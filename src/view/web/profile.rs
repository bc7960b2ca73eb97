//! The profile: a player's figures, their duels' calendar, and graphs.

use super::builder::Builder;
use super::data::{Body, FigureData, GraphData, ProfileData, RowData, ScreenData, TableData};
use crate::app::{AgainstMembers, ProfilePage, Request, StatsPage};
use crate::game::{Setup, Tally};
use crate::view::text::spans::Joined;
use crate::view::text::words::DOT;
use crate::view::{Text, View};

pub fn screen(builder: &Builder, page: &ProfilePage) -> ScreenData {
    let (view, stats) = (builder.view, &page.stats);
    let figures = figures(view, stats);
    let graphs = [
        (say!(view, "web-rating"), &page.ratings),
        (say!(view, "web-accuracy"), &page.accuracies),
    ];
    let graphs = graphs.into_iter().filter(|(_, values)| values.len() > 1);
    let calendar = page.calendar.iter().filter(|_| stats.duels_played > 0);
    let data = ProfileData {
        empty: (figures.is_empty() && stats.records.is_empty())
            .then(|| say!(view, "stats-empty").plain()),
        figures,
        calendar: calendar
            .map(|&(date, stars)| (date.to_string(), stars))
            .collect(),
        graphs: graphs
            .map(|(label, values)| GraphData {
                label: label.plain(),
                values: values.clone(),
            })
            .collect(),
        ladder: ladder(view, stats),
    };
    ScreenData::new(
        Request::Profile,
        say!(view, "web-profile"),
        Body::Profile(data),
    )
}

/// Returns a figure for each thing that the player has done.
fn figures(view: View, stats: &StatsPage) -> Vec<FigureData> {
    let mut figures: Vec<(Text, Text)> = Vec::new();
    if stats.duels_played > 0 {
        figures.extend([
            (say!(view, "web-streak"), stats.streak.into()),
            (say!(view, "web-best-streak"), stats.best_streak.into()),
            (
                say!(view, "web-duels-won"),
                text![stats.duels_won, " / ", stats.duels_played],
            ),
            (say!(view, "web-stars"), stats.stars.into()),
        ]);
    }
    figures.extend(
        stats
            .highest_beaten
            .map(|level| (say!(view, "web-highest"), view.level(level))),
    );
    let tally = match stats.against_members {
        Some(AgainstMembers::Here(here)) => {
            let rating = Text::from(here.rating.rating.round() as i32);
            figures.extend((here.rated_games > 0).then(|| (say!(view, "web-rating"), rating)));
            here.tally
        }
        Some(AgainstMembers::Anywhere(tally)) => tally,
        None => Default::default(),
    };
    if tally.games() > 0 {
        figures.push((say!(view, "stats-members"), bare_tally(tally)));
    }
    if stats.titles > 0 {
        figures.push((say!(view, "web-titles"), stats.titles.into()));
    }
    if let Some(puzzles) = stats.puzzles {
        figures.push((say!(view, "web-puzzles-tried"), puzzles.tried.into()));
        figures.extend(
            puzzles
                .shown_rating()
                .map(|rating| (say!(view, "web-puzzle-rating"), rating.into())),
        );
    }
    figures.extend(
        stats
            .coach_strength
            .map(|strength| (say!(view, "name-coach"), text![strength.number(), " / 10"])),
    );
    let figure = |(label, value): (Text, Text)| FigureData {
        label: label.plain(),
        value: value.plain(),
    };
    figures.into_iter().map(figure).collect()
}

fn ladder(view: View, stats: &StatsPage) -> TableData {
    let mut rows = Vec::new();
    for &(level, setup, record) in &stats.records {
        let mut name = vec![view.with_rules(view.level(level), setup.rules())];
        name.extend((setup == Setup::SHORT).then(|| say!(view, "heading-three-stones")));
        let cells = [
            name.joined(DOT),
            bare_tally(record.tally),
            view.best_score(record).unwrap_or_default(),
        ];
        rows.push(RowData::new(cells));
    }
    let columns = [
        say!(view, "web-rival"),
        say!(view, "web-tally"),
        say!(view, "web-result"),
    ];
    TableData::new(say!(view, "ladder-title"), columns, rows)
}

fn bare_tally(Tally { wins, losses, ties }: Tally) -> Text {
    [wins, losses, ties].joined("–")
}
