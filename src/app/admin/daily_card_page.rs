//! What a daily card shows.

use chrono::NaiveDate;

use crate::app::account::leaderboard;
use crate::app::api::{CardSend, DailyCardPage, Page, TopPlayers};
use crate::app::boards::duel_summary;
use crate::app::context::Transaction;
use crate::game::time::dates;
use crate::store::{Score, Server, Standing, StoreResult};

const TODAY_ENTRIES: usize = 5;
const PODIUM_ENTRIES: usize = 3;

pub fn page(
    tx: &Transaction,
    server: &Server,
    date: NaiveDate,
    with_month: bool,
    send: CardSend,
) -> StoreResult<Page> {
    let (db, id) = (tx.reader(), server.id);
    let top = |standings: Vec<Standing>, count| -> StoreResult<_> {
        Ok(TopPlayers {
            entries: leaderboard::entries(db, id, &standings, count)?,
            also_tied: leaderboard::also_tied(&standings, count),
            players: standings.len(),
        })
    };
    let top_of_date = |date, count| -> StoreResult<_> {
        let mut top = top(db.duel_standings(id, date)?, count)?;
        leaderboard::add_stars(db, id, &mut top.entries, date..=date)?;
        Ok(top)
    };

    let start = tx.db.fix_start(date, tx.daily_start.position(date))?;
    let today = top_of_date(date, TODAY_ENTRIES)?;
    let mut streaks = db.streak_standings(id, date)?;
    // A streak of one day is only a win that the card already names.
    streaks.retain(|standing| matches!(standing.score, Score::Streak { days: 2.., .. }));
    let mut last_month = None;
    if with_month {
        let month = dates::day_before(dates::first_of_month(date));
        last_month = Some((month, top(db.month_standings(id, month)?, PODIUM_ENTRIES)?));
    }
    Ok(Page::DailyCard(Box::new(DailyCardPage {
        server: id,
        date,
        start,
        best_possible: duel_summary::best_possible(db, date)?.unwrap_or_default(),
        today,
        yesterday: top_of_date(dates::day_before(date), PODIUM_ENTRIES)?,
        last_month,
        streaks: top(streaks, 1)?,
        server_streak: db.server_streak(id, date)?,
        ping_role: server.ping_role,
        send,
    })))
}
