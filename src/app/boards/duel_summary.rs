//! What a duel's board shows besides the game.

use chrono::NaiveDate;

use crate::app::api::{DuelSummary, Rank, Ranking, StreakSummary};
use crate::engine::best_line;
use crate::game::duel::attendance::Attendance;
use crate::game::duel::streak::{DuelDay, Streak};
use crate::game::{Game, PlayerId, ServerId, Slot, Timestamp, Zone, duel};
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
        latest_closed: None,
    };
    if let (Slot::Duel, Some(player)) = (game.policy().slot, game.seats.purple.member()) {
        let server = location.installed_server();
        let zone = db.zone(server)?;
        summary.streak = Some(streak(db, now, &zone, player, date)?);
        summary.rank = rank(db, server, player, date, zone.date_at(now))?;
        summary.latest_closed = db.last_duel_before(player, duel::earliest_open_date(now))?;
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
    let attendance = Attendance::up_to(date, &days, &excused);
    let has_failed = days.get(&date) == Some(&DuelDay::Failed) && !excused.contains(&date);
    days.retain(|&earlier, _| earlier < date);
    let before = Streak::from_history(&days, &excused).current(date);
    Ok(StreakSummary {
        current: streak.current(today),
        best: streak.best,
        ended: if has_failed { before } else { 0 },
        attendance,
        next_duel_at: (today <= date).then(|| zone.end_of(date)),
    })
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
