//! What a duel's board shows besides the game.

use chrono::{Days, NaiveDate};

use crate::app::api::{BoardDetails, Caller, DuelSummary, Page, Rank, Ranking, StreakSummary};
use crate::app::games::fair_play;
use crate::engine::best_line;
use crate::game::duel::streak::{DuelDay, Streak};
use crate::game::{Game, PlayerId, ServerId, Timestamp, Zone, duel};
use crate::store::{Audience, Location, Reader, StoreResult};

/// Returns a date's best possible score, or `None` if nobody has played that date. The timers
/// normally store it long before it is needed.
pub fn best_possible(db: Reader, date: NaiveDate) -> StoreResult<Option<u8>> {
    let Some((start, known)) = db.day(date)? else {
        return Ok(None);
    };
    Ok(Some(known.unwrap_or_else(|| {
        best_line(&start, duel::seed(date)).stones
    })))
}

pub fn summary(
    db: Reader,
    now: Timestamp,
    game: &Game,
    date: NaiveDate,
    location: Location,
) -> StoreResult<DuelSummary> {
    let mut summary = DuelSummary {
        best_possible: best_possible(db, date)?,
        streak: None,
        rank: None,
        is_shared: db.has_duel_card(game.id, Audience::at(&location))?,
        costs: Vec::new(),
        review_opens_at: fair_play::review_opens_at(db, now, game)?,
        latest_closed: None,
        offers_daily_card: false,
    };
    if let Some((player, _)) = game.counted_duel() {
        let server = location.installed_server();
        let zone = db.zone(server)?;
        summary.streak = Some(streak(db, now, &zone, player, date)?);
        summary.rank = rank(db, server, player, date, zone.date_at(now))?;
        summary.costs = db.duel_costs(player, date)?.unwrap_or_default();
        summary.latest_closed = db.last_duel_up_to(player, db.latest_closed_date(now)?)?;
    }
    Ok(summary)
}

/// Returns the player's streak, and what the duel of this date did to it.
pub fn streak(
    db: Reader,
    now: Timestamp,
    zone: &Zone,
    player: PlayerId,
    date: NaiveDate,
) -> StoreResult<StreakSummary> {
    let (today, streak) = (zone.date_at(now), db.player(player)?.streak);
    let (mut days, excused) = (db.duel_days(player)?, db.excused_dates()?);
    let played_since = |first| {
        let days = days.range(first..=date);
        days.filter(|(_, day)| **day != DuelDay::Spared).count()
    };
    let (played_this_week, played_in_all) = (
        played_since(date - Days::new(6)),
        played_since(NaiveDate::MIN),
    );
    let has_failed = days.get(&date) == Some(&DuelDay::Failed) && !excused.contains(&date);
    days.retain(|&earlier, _| earlier < date);
    let before = Streak::from_history(&days, &excused);
    let current = streak.current(today);
    Ok(StreakSummary {
        current,
        is_new_best: before.best > 0 && current > before.best,
        ended: if has_failed { before.current(date) } else { 0 },
        played_this_week,
        played_in_all,
        next_duel_at: (today <= date).then(|| zone.end_of(date)),
    })
}

/// Adds `Post it here` to an admin's own result, in a server that has never had a daily card.
pub fn offer_daily_card(db: Reader, caller: &Caller, page: &mut Page) -> StoreResult {
    if let Page::Board(board) = page
        && let BoardDetails::FinishedDuel(summary) = &mut board.details
        && let Ok(server) = caller.require_admin()
    {
        let server = db.server(server)?;
        summary.offers_daily_card = server.posted_date.is_none() && server.daily_channel.is_none();
    }
    Ok(())
}

fn rank(
    db: Reader,
    server: Option<ServerId>,
    player: PlayerId,
    date: NaiveDate,
    today: NaiveDate,
) -> StoreResult<Option<Rank>> {
    let Some(server) = server else {
        return Ok(None);
    };
    let ranking = match (today - date).num_days() {
        0 => Ranking::Today,
        1 => Ranking::Yesterday,
        _ => return Ok(None),
    };
    let standings = db.duel_standings(server, date)?;
    let own = standings.iter().find(|standing| standing.player == player);
    Ok(own.map(|own| Rank {
        ranking,
        place: own.rank,
        players: standings.len(),
    }))
}
