//! A server's leaderboards.

use std::ops::RangeInclusive;

use chrono::NaiveDate;

use super::stats;
use crate::app::api::{Caller, Feature, LeaderboardEntry, LeaderboardPage, Page, Ranking};
use crate::app::boards::duel_summary;
use crate::app::context::FlowResult;
use crate::app::games;
use crate::game::time::dates;
use crate::game::{ServerId, Timestamp};
use crate::store::{Reader, Standing, StoreResult};

const LEADERBOARD_PAGE_SIZE: usize = 10;

pub fn page(
    db: Reader,
    now: Timestamp,
    caller: &Caller,
    ranking: Ranking,
    number: u16,
) -> FlowResult<Page> {
    let server = caller.require_installed_server(Feature::Leaderboards)?;
    let zone = db.server(server)?.zone;
    let today = zone.date_at(now);
    let date = match ranking {
        Ranking::Yesterday => dates::day_before(today),
        Ranking::LastMonth => dates::day_before(dates::first_of_month(today)),
        _ => today,
    };
    let (standings, best_possible) = match ranking {
        Ranking::Today | Ranking::Yesterday => (
            db.duel_standings(server, date)?,
            duel_summary::best_possible(db, date)?,
        ),
        Ranking::Streaks => (db.streak_standings(server, today)?, None),
        Ranking::Ladder => (db.ladder_standings(server)?, None),
        Ranking::Rating => (db.rating_standings(server, now)?, None),
        Ranking::Month | Ranking::LastMonth => (db.month_standings(server, date)?, None),
        Ranking::Champions => (db.title_standings(server)?, None),
        Ranking::Puzzles => (db.puzzle_standings(server)?, None),
    };
    let asker = caller.names.shown().to_owned();
    let last_page = standings.len().saturating_sub(1) / LEADERBOARD_PAGE_SIZE;
    let number = usize::from(number).min(last_page);
    let from_here = &standings[number * LEADERBOARD_PAGE_SIZE..];
    let mut top = entries(db, server, from_here, LEADERBOARD_PAGE_SIZE)?;
    // The asker may have a new name, which is stored only after this is read.
    if let Some(own) = top
        .iter_mut()
        .find(|entry| entry.standing.player == caller.player)
    {
        own.name.clone_from(&asker);
    }
    let starred_from = match ranking {
        Ranking::Today | Ranking::Yesterday => Some(date),
        Ranking::Month | Ranking::LastMonth => Some(dates::first_of_month(date)),
        _ => None,
    };
    if let Some(first) = starred_from {
        add_stars(db, server, &mut top, first..=date)?;
    }
    let is_public = caller.can_post() && caller.pressed.is_none() && !db.is_quiet(Some(server))?;
    Ok(Page::Leaderboard(LeaderboardPage {
        ranking,
        date,
        number: number as u16,
        top,
        also_tied: also_tied(from_here, LEADERBOARD_PAGE_SIZE),
        has_more: number < last_page,
        players: standings.len(),
        asker: is_public.then_some(asker),
        own: standings
            .iter()
            .find(|standing| standing.player == caller.player)
            .copied(),
        best_possible,
        next_duel_at: zone.end_of(today),
    }))
}

/// Returns how many of those after the first `shown` share the last one's rank.
pub fn also_tied(standings: &[Standing], shown: usize) -> usize {
    let Some(last) = standings.get(shown - 1) else {
        return 0;
    };
    standings[shown..]
        .iter()
        .take_while(|next| next.rank == last.rank)
        .count()
}

pub fn entries(
    db: Reader,
    server: ServerId,
    standings: &[Standing],
    count: usize,
) -> StoreResult<Vec<LeaderboardEntry>> {
    let entry = |&standing: &Standing| {
        Ok(LeaderboardEntry {
            name: games::player_name(db, standing.player, Some(server))?,
            standing,
            stars: 0,
        })
    };
    standings.iter().take(count).map(entry).collect()
}

/// Gives each entry the stars of its player's duels of these dates in the server.
pub fn add_stars(
    db: Reader,
    server: ServerId,
    entries: &mut [LeaderboardEntry],
    dates: RangeInclusive<NaiveDate>,
) -> StoreResult {
    for entry in entries {
        entry.stars = stats::stars(db, entry.standing.player, &dates, Some(server))?;
    }
    Ok(())
}
