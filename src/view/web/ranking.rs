//! Leaderboards and a tournament's standings, as tables.

use strum::VariantArray;

use super::builder::Builder;
use super::data::{Body, RankingData, RowData, ScreenData, TableData};
use crate::app::{LeaderboardPage, Ranking, Request, TournamentPage, TournamentPress};
use crate::game::tournament::knockout::{Bracket, BracketSlot};
use crate::game::tournament::{Format, arena};
use crate::store::Standing;
use crate::view::account::leaderboard;
use crate::view::text::names;
use crate::view::text::spans::small;
use crate::view::text::words::short_tally;
use crate::view::{Style, Text, View, paging, tournament};

impl RowData {
    pub fn new(cells: impl IntoIterator<Item = Text>) -> RowData {
        RowData {
            cells: cells.into_iter().map(|cell| cell.plain()).collect(),
            stars: 0,
            is_own: false,
        }
    }
}

impl TableData {
    pub fn new(
        caption: Text,
        columns: impl IntoIterator<Item = Text>,
        rows: Vec<RowData>,
    ) -> TableData {
        TableData {
            caption: caption.plain(),
            columns: RowData::new(columns).cells,
            rows,
        }
    }
}

pub fn leaderboard(builder: &Builder, page: &LeaderboardPage) -> ScreenData {
    let view = builder.view;
    let row = |standing: Standing, name, stars| RowData {
        stars,
        is_own: Some(standing) == page.own,
        ..RowData::new([
            standing.rank.into(),
            name,
            leaderboard::score(view, standing.score),
        ])
    };
    let mut rows = Vec::new();
    for entry in &page.top {
        let is_shared = names::is_shared(
            &entry.name,
            page.top.iter().map(|other| other.name.as_str()),
        );
        let name = names::disambiguated(
            view,
            names::of_user(view, &entry.name),
            entry.standing.player,
            is_shared,
        );
        rows.push(row(entry.standing, name, entry.stars));
    }
    if let Some(own) = page.own.filter(|_| rows.iter().all(|row| !row.is_own)) {
        rows.push(row(own, say!(view, "label-you"), 0));
    }
    let mut notes =
        Vec::from_iter((page.players == 0).then(|| leaderboard::invitation(view, page.ranking)));
    notes.extend(leaderboard::footnotes(view, page).into_iter().map(small));
    let columns = [
        "#".into(),
        say!(view, "web-member"),
        say!(view, "web-result"),
    ];
    let open = |number| Request::Leaderboard(page.ranking, Some(number));
    let labels = [say!(view, "web-previous"), say!(view, "web-next")];
    let tab = |&ranking: &Ranking| {
        builder.tab(
            leaderboard::view_button(view, ranking),
            ranking == page.ranking,
        )
    };
    let data = RankingData {
        tabs: Ranking::VARIANTS.iter().map(tab).collect(),
        tables: vec![TableData::new(
            leaderboard::title(view, page),
            columns,
            rows,
        )],
        notes: builder.lines(notes),
        buttons: builder.buttons(paging::neighbours(labels, page.number, page.has_more, open)),
    };
    ScreenData {
        place: Request::Leaderboard(Ranking::Today, Some(0)).id(),
        ..ScreenData::new(
            open(page.number),
            say!(view, "button-leaderboard"),
            Body::Ranking(data),
        )
    }
}

pub fn standings(builder: &Builder, page: &TournamentPage, asker: Option<usize>) -> ScreenData {
    let (view, event) = (builder.view, &page.tournament);
    let (tables, key) = if event.format() == Format::Arena || page.roster.pairings.is_empty() {
        (
            vec![arena_table(view, page, asker)],
            say!(view, "standings-arena-key"),
        )
    } else {
        (
            rounds(view, page, asker),
            say!(view, "standings-knockout-key"),
        )
    };
    let can_go_on =
        asker.is_some() && event.takes_entrants(view.now) && !page.roster.pairings.is_empty();
    let data = RankingData {
        tabs: Vec::new(),
        tables,
        notes: builder.lines((!page.roster.pairings.is_empty()).then(|| small(key))),
        buttons: builder.buttons(
            can_go_on.then(|| tournament::next_game_button(view, event).style(Style::Good)),
        ),
    };
    let address = Request::Tournament(event.id, TournamentPress::Page(0));
    ScreenData::new(address, tournament::title(view, event), Body::Ranking(data))
}

fn arena_table(view: View, page: &TournamentPage, asker: Option<usize>) -> TableData {
    let row = |(rank, (entrant, score)): (usize, (usize, arena::ArenaScore))| {
        let points = say!(view, "standings-points", points = score.points());
        let cells = [
            rank.into(),
            tournament::name(view, page, entrant),
            text![points, " ", short_tally(score.tally)],
        ];
        RowData {
            is_own: Some(entrant) == asker,
            ..RowData::new(cells)
        }
    };
    let rows = (1..).zip(arena::standings(&page.roster)).map(row).collect();
    let columns = [
        "#".into(),
        say!(view, "web-member"),
        say!(view, "web-result"),
    ];
    TableData::new(say!(view, "button-standings"), columns, rows)
}

/// Returns a table for each round of a knockout that has a player yet.
fn rounds(view: View, page: &TournamentPage, asker: Option<usize>) -> Vec<TableData> {
    let name = |slot| match slot {
        BracketSlot::Taken(entrant) => text![
            tournament::name(view, page, entrant),
            " (",
            entrant + 1,
            ")"
        ],
        _ => "–".into(),
    };
    let mut matches = Bracket::of(&page.roster).matches();
    matches.retain(|played| {
        played
            .sides
            .iter()
            .any(|side| matches!(side, BracketSlot::Taken(_)))
    });
    let mut tables = Vec::new();
    for round in matches.chunk_by(|one, next| one.round_of == next.round_of) {
        let rows = round.iter().map(|played| RowData {
            is_own: asker.is_some_and(|asker| played.sides.contains(&BracketSlot::Taken(asker))),
            ..RowData::new([played.sides[0], played.sides[1], played.winner].map(name))
        });
        let columns = [
            say!(view, "web-member"),
            say!(view, "web-rival"),
            say!(view, "web-winner"),
        ];
        tables.push(TableData::new(
            say!(view, "bracket-round", places = round[0].round_of),
            columns,
            rows.collect(),
        ));
    }
    tables
}
