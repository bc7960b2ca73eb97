//! The line that scores a duel's best possible.

use chrono::NaiveDate;

use crate::app::api::{BestLinePage, Caller, LearningRefusal, LineSource, Page, SystemRefusal};
use crate::app::context::{FlowResult, Transaction};
use crate::engine::best_line;
use crate::game::{GameRecord, Timestamp, duel};
use crate::rules::{Side, Sowing};
use crate::store::Reader;

/// Shows the start of the line of the latest date that has closed.
pub fn latest(tx: &Transaction, caller: &Caller) -> FlowResult<Page> {
    let date = tx.db.latest_closed_date(tx.now)?;
    tx.db.fix_start(date, tx.daily_start.position(date))?;
    stage(tx.reader(), tx.now, caller, date, 0)
}

pub fn stage(
    db: Reader,
    now: Timestamp,
    caller: &Caller,
    date: NaiveDate,
    stage: u16,
) -> FlowResult<Page> {
    let line = line(db, date)?;
    let until = db.closing_time(date)?;
    if now < until {
        return Err(LearningRefusal::DuelStillOpen { until }.into());
    }
    let preferences = db.player(caller.player)?.preferences;
    let page = BestLinePage::new(LineSource::Solution(date), &line, stage, preferences);
    Ok(Page::BestLine(Box::new(page.ok_or(SystemRefusal::Bug)?)))
}

/// Returns both sides' sowings.
pub fn line(db: Reader, date: NaiveDate) -> FlowResult<Vec<Sowing>> {
    let (start, _) = db.day(date)?.ok_or(SystemRefusal::UnknownButton)?;
    let seed = duel::seed(date);
    // The timers store a date's line soon after its start.
    let line = db
        .best_line(date)?
        .unwrap_or_else(|| best_line(&start, seed));
    let mut record = GameRecord::new(start);
    for pit in line.pits {
        record.sow(pit).map_err(|_| SystemRefusal::Bug)?;
        while record.position().turn() == Some(Side::Navy)
            && let Some(reply) = duel::OPPONENT.choose(record.position(), seed)
        {
            record.sow(reply.pit).map_err(|_| SystemRefusal::Bug)?;
        }
    }
    Ok(record.sowings().to_vec())
}
