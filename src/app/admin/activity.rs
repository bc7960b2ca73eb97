//! The activity report: how much a server plays, who is hidden or banned, and what is failing.

use chrono::TimeDelta;

use crate::app::api::{ActivityPage, AdminPage, Caller, Period, Permission, SanctionsPage};
use crate::app::context::FlowResult;
use crate::game::Timestamp;
use crate::game::tournament::{CancelReason, Phase};
use crate::store::{Reader, Sanction};

/// This many hides and bans fit in a message, with the longest names and reasons.
const SANCTIONS_ON_A_PAGE: usize = 5;
/// A tournament whose boards have waited this long is reported as failing.
const LONG_STALL: TimeDelta = TimeDelta::minutes(1);

pub fn page(db: Reader, now: Timestamp, caller: &Caller) -> FlowResult<AdminPage> {
    let id = caller.require_admin()?;
    let mut counts = Vec::new();
    for period in [Period::Day, Period::Week, Period::Month] {
        counts.push((
            period,
            db.activity(id, now - TimeDelta::days(period as i64))?,
        ));
    }
    let mut recent = db.open_tournaments(id)?;
    if recent.is_empty() {
        recent.extend(db.last_ended_tournament(id)?);
    }
    let failing = recent.into_iter().find(|tournament| {
        tournament.phase == Phase::Cancelled(CancelReason::CannotPost)
            || tournament
                .stalled_since
                .is_some_and(|since| now - since >= LONG_STALL)
    });
    Ok(AdminPage::Activity(Box::new(ActivityPage {
        counts,
        hidden: db.sanctioned(id, Sanction::Hide)?.len(),
        banned: db.sanctioned(id, Sanction::Ban)?.len(),
        server: db.server(id)?,
        channels_refusing_pings: db.channels_refusing_pings(id)?,
        channel_refusing_boards: match failing {
            Some(tournament) => Some(db.tournament_location(tournament.id)?.channel),
            None => None,
        },
    })))
}

/// Returns a page of the server's bans and hides, bans first.
pub fn sanctions(db: Reader, caller: &Caller, number: u16) -> FlowResult<AdminPage> {
    let server = caller.require_admin()?;
    let all = [
        db.sanction_records(server, Sanction::Ban)?,
        db.sanction_records(server, Sanction::Hide)?,
    ]
    .concat();
    let last_page = all.len().saturating_sub(1) / SANCTIONS_ON_A_PAGE;
    let number = usize::from(number).min(last_page);
    let mut records = Vec::new();
    for record in all
        .into_iter()
        .skip(number * SANCTIONS_ON_A_PAGE)
        .take(SANCTIONS_ON_A_PAGE)
    {
        let names = db.names(record.player, Some(server))?;
        records.push((record, names.map(|names| names.shown().to_owned())));
    }
    Ok(AdminPage::Sanctions(SanctionsPage {
        records,
        number: number as u16,
        has_more: number < last_page,
    }))
}

pub fn check(caller: &Caller, missing: &[Permission]) -> FlowResult<AdminPage> {
    caller.require_admin()?;
    Ok(AdminPage::MissingPermissions(missing.into()))
}
