//! An admin announces a tournament, or calls it off.

use chrono::TimeDelta;

use super::{TournamentNotice, load, notify, rounds};
use crate::app::admin::{AdminPage, require_admin};
use crate::app::runtime::outbox;
use crate::app::{Caller, FirstPost, FlowResult, Page, Reply, TournamentRefusal, Transaction};
use crate::delivery::tournaments;
use crate::game::tournament::{
    CancelReason, Format, MAX_MINUTES, MAX_NAME_LENGTH, Phase, Tournament, TournamentKind,
};
use crate::game::{Pace, ServerId, TournamentId};
use crate::store::Reader;

const DEFAULT_WAIT: i64 = 10;
const DEFAULT_LENGTH: i64 = 60;
/// Markup that a name may not hold. Names are shown as plain text, so it would not look as its
/// writer meant.
const MARKUP: [&str; 11] = [
    "<@",
    "<#",
    "<:",
    "@everyone",
    "@here",
    "*",
    "`",
    "__",
    "~~",
    "||",
    "://",
];

/// What an admin asked for. Times are in minutes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentPlan {
    pub format: Format,
    pub starts: Option<i64>,
    pub length: Option<i64>,
    pub pace: Pace,
    pub name: Option<String>,
}

pub fn announce(
    tx: &Transaction,
    caller: &Caller,
    server: ServerId,
    plan: &TournamentPlan,
) -> FlowResult {
    if let Some(open) = tx
        .db
        .latest_tournament(server)?
        .filter(|latest| !latest.is_over())
    {
        return Err(TournamentRefusal::TournamentUnderWay(
            tx.db.tournament_location(open.id)?.of_card(),
        )
        .into());
    }
    let starts_at = tx.now
        + minutes(plan.starts.unwrap_or(DEFAULT_WAIT)).ok_or(TournamentRefusal::StartOutOfRange)?;
    let kind = match (plan.format, plan.length) {
        (Format::Arena, length) => {
            let length = minutes(length.unwrap_or(DEFAULT_LENGTH))
                .ok_or(TournamentRefusal::LengthOutOfRange)?;
            TournamentKind::Arena {
                ends_at: starts_at + length,
            }
        }
        (Format::Knockout, None) => TournamentKind::Knockout,
        (Format::Knockout, Some(_)) => return Err(TournamentRefusal::KnockoutHasNoLength.into()),
    };
    let tournament = Tournament {
        id: tx.db.next_tournament_id(tx.now)?,
        server,

        name: checked_name(plan.name.as_deref().unwrap_or_default())?,
        kind,
        pace: plan.pace,
        made_at: tx.now,
        starts_at,

        phase: Phase::Registration,
        stalled_since: None,
        due_at: Some(starts_at),
    };
    tx.db.add_tournament(&tournament, caller.channel)?;
    let (job, receipt) = tournaments::queue_first_card(tx.delivery(), tournament.id)?;
    let first_post = outbox::prepare_first_post(tx, job, receipt, FirstPost::Card(tournament.id))?;
    Ok(Reply {
        first_post,
        ..notify(tournament, TournamentNotice::CardDelayed)?
    })
}

fn minutes(count: i64) -> Option<TimeDelta> {
    (1..=MAX_MINUTES)
        .contains(&count)
        .then(|| TimeDelta::minutes(count))
}

fn checked_name(typed: &str) -> Result<Option<String>, TournamentRefusal> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    if MARKUP.iter().any(|sign| name.contains(sign)) {
        return Err(TournamentRefusal::NameHasMarkup);
    }
    if name.chars().count() > MAX_NAME_LENGTH {
        return Err(TournamentRefusal::NameTooLong);
    }
    Ok((!name.is_empty()).then_some(name))
}

/// Tells an admin what became of their new tournament, once its card has been tried.
pub fn show_announcement(db: Reader, caller: &Caller, id: TournamentId) -> FlowResult {
    let Some(tournament) = db.tournament(id)? else {
        return Ok(Reply::private(Page::Admin(AdminPage::CardRefused(
            caller.channel,
        ))));
    };
    let card = db.tournament_location(id)?.of_card();
    match card.message {
        Some(_) => notify(tournament, TournamentNotice::Announced(card)),
        None => notify(tournament, TournamentNotice::CardDelayed),
    }
}

pub fn cancel(tx: &Transaction, caller: &Caller, id: TournamentId) -> FlowResult {
    require_admin(caller)?;
    let mut tournament = load(tx.reader(), caller, id)?;
    if tournament.is_over() {
        return Err(TournamentRefusal::TournamentOver.into());
    }
    tournament.cancel(CancelReason::Admin);
    rounds::close(tx, &tournament, &tx.db.roster(id)?)?;
    notify(tournament, TournamentNotice::Cancelled)
}
