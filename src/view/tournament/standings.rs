//! An arena's table and a knockout's bracket. Both have a short line for each entry: a drawn tree
//! would not fit a phone.

use super::{heading, name};
use crate::app::{Request, TournamentPage, TournamentPress};
use crate::game::tournament::knockout::{Bracket, BracketSlot, Match};
use crate::game::tournament::{Format, arena};
use crate::view::text::spans::{Joined, bold, small};
use crate::view::text::words::{DOT, short_tally};
use crate::view::{Screen, Style, Text, View, paging};

const PLAYERS_ON_A_PAGE: usize = 10;
const MATCHES_ON_A_PAGE: usize = 8;

/// Which of a list's pages is shown.
#[derive(Clone, Copy)]
struct Paging {
    number: usize,
    count: usize,
}

fn page_of<T>(items: &[T], size: usize, wanted: usize) -> (&[T], Paging) {
    let count = items.len().div_ceil(size);
    let number = wanted.min(count.saturating_sub(1));
    let shown = items.chunks(size).nth(number).unwrap_or_default();
    (shown, Paging { number, count })
}

pub fn screen(view: View, page: &TournamentPage, wanted: usize, asker: Option<usize>) -> Screen {
    let tournament = &page.tournament;
    let (body, paging) = if page.roster.pairings.is_empty() {
        entrants(view, page, wanted)
    } else if tournament.format() == Format::Arena {
        table(view, page, wanted, asker)
    } else {
        bracket(view, page, wanted)
    };
    let mut lines = vec![heading(view, tournament)];
    lines.extend(body);
    let Paging { number, count } = paging;
    if count <= 1 {
        return Screen::lines(lines);
    }
    let position = say!(view, "standings-page", number = number + 1, count);
    lines.push(small(position));
    let open = |number| Request::Tournament(tournament.id, TournamentPress::Page(number));
    Screen::lines(lines).row(paging::steps(view, number, count, Style::Plain, open))
}

fn entrants(view: View, page: &TournamentPage, wanted: usize) -> (Vec<Text>, Paging) {
    let all = page.roster.listed();
    let (shown, paging) = page_of(&all, PLAYERS_ON_A_PAGE, wanted);
    let names = shown.iter().map(|&entrant| name(view, page, entrant));
    let line = match all.len() {
        0 => say!(view, "tournament-no-entrants"),
        count => say!(
            view,
            "tournament-entrants",
            count,
            names = names.joined(", ")
        ),
    };
    (vec![line], paging)
}

fn table_line(
    view: View,
    page: &TournamentPage,
    rank: usize,
    &(entrant, score): &(usize, arena::ArenaScore),
) -> Text {
    let points = say!(view, "standings-points", points = score.points());
    let name = bold(name(view, page, entrant));
    text![rank, ". ", name, DOT, points, " ", short_tally(score.tally)]
}

/// Returns a line for each of the first `count` entrants who has points.
pub fn leaders(view: View, page: &TournamentPage, count: usize) -> Vec<Text> {
    let standings = arena::standings(&page.roster);
    let scorers = standings
        .iter()
        .take(count)
        .filter(|(_, score)| score.points() > 0);
    (1..)
        .zip(scorers)
        .map(|(rank, standing)| table_line(view, page, rank, standing))
        .collect()
}

fn table(
    view: View,
    page: &TournamentPage,
    wanted: usize,
    asker: Option<usize>,
) -> (Vec<Text>, Paging) {
    let standings = arena::standings(&page.roster);
    let (shown, paging) = page_of(&standings, PLAYERS_ON_A_PAGE, wanted);
    let ranks = paging.number * PLAYERS_ON_A_PAGE + 1..;
    let mut lines: Vec<Text> = ranks
        .zip(shown)
        .map(|(rank, standing)| table_line(view, page, rank, standing))
        .collect();
    if let Some(place) = standings
        .iter()
        .position(|&(entrant, _)| Some(entrant) == asker)
        .filter(|_| standings.len() > 1)
    {
        lines.push(say!(view, "standings-own", place = view.place(place + 1)));
    }
    lines.push(small(say!(view, "standings-arena-key")));
    (lines, paging)
}

/// Returns one round of a knockout, or part of a long one.
fn bracket(view: View, page: &TournamentPage, wanted: usize) -> (Vec<Text>, Paging) {
    let matches = Bracket::of(&page.roster).matches();
    let rounds = matches.chunk_by(|one, next| one.round_of == next.round_of);
    let pages: Vec<&[Match]> = rounds
        .flat_map(|round| round.chunks(MATCHES_ON_A_PAGE))
        .collect();
    let (shown, paging) = page_of(&pages, 1, wanted);
    let mut lines = Vec::new();
    for round in shown {
        lines.push(bold(say!(
            view,
            "bracket-round",
            places = round[0].round_of
        )));
        lines.extend(
            round
                .iter()
                .filter_map(|played| match_line(view, page, played)),
        );
    }
    lines.push(small(say!(view, "standings-knockout-key")));
    (lines, paging)
}

fn match_line(view: View, page: &TournamentPage, played: &Match) -> Option<Text> {
    let seeded = |entrant: usize| text![name(view, page, entrant), " (", entrant + 1, ")"];
    Some(match (played.sides, played.winner) {
        ([BracketSlot::Taken(one), BracketSlot::Taken(other)], BracketSlot::Taken(winner)) => {
            let loser = seeded(if winner == one { other } else { one });
            let winner = bold(seeded(winner));
            if played.is_walkover {
                say!(view, "bracket-walkover", winner, loser)
            } else if played.round_of == 2 {
                say!(view, "bracket-won-final", winner, loser)
            } else {
                say!(view, "bracket-won", winner, loser)
            }
        }
        ([BracketSlot::Taken(one), BracketSlot::Taken(other)], BracketSlot::Empty) => {
            say!(
                view,
                "bracket-both-out",
                one = seeded(one),
                other = seeded(other)
            )
        }
        ([BracketSlot::Taken(one), BracketSlot::Taken(other)], _) => {
            say!(view, "pairing", purple = seeded(one), navy = seeded(other))
        }

        ([BracketSlot::Taken(one), _] | [_, BracketSlot::Taken(one)], _) => {
            say!(view, "bracket-waits", name = seeded(one))
        }
        _ => return None,
    })
}
