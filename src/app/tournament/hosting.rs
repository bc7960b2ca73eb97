//! An admin announces a tournament, or calls it off.

use chrono::TimeDelta;

use super::{TournamentNotice, TournamentPart, card, load, notify, page, rounds};
use crate::app::admin::{Trial, require_admin};
use crate::app::posting::FALLBACK_DELAY;
use crate::app::{Caller, FlowResult, Placement, Reply, TournamentRefusal, Transaction};
use crate::game::tournament::{
    CancelReason, Format, MAX_MINUTES, MAX_NAME_LENGTH, Phase, Tournament, TournamentKind,
};
use crate::game::{MessageId, Pace, ServerId, TournamentId};
use crate::store::Job;

const DEFAULT_WAIT: i64 = 10;
const DEFAULT_LENGTH: i64 = 60;
/// A name is always shown as plain text, so one with these would not look as its writer meant.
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
        return Err(TournamentRefusal::TournamentUnderWay(open.card_post()).into());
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
        channel: caller.channel,
        card: None,
        thread: None,
        name: checked_name(plan.name.as_deref().unwrap_or_default())?,
        kind,
        pace: plan.pace,
        made_at: tx.now,
        starts_at,

        phase: Phase::Registration,
        stalled_since: None,
        due_at: Some(starts_at),
    };
    tx.db.save_tournament(&tournament)?;

    let (id, channel) = (tournament.id, tournament.channel);
    let fallback = tx
        .db
        .queue(Job::PostCard(id), channel, tx.now + FALLBACK_DELAY)?;
    let trial = Trial::Card {
        tournament: id,
        nonce: fallback.0,
    };
    Ok(Reply::new(
        page(tx.reader(), tournament, TournamentPart::Card)?,
        Placement::Trial { channel, trial },
    ))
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

/// A tournament whose card nobody can see is not held.
pub fn card_tried(tx: &Transaction, id: TournamentId, message: Option<MessageId>) -> FlowResult {
    let mut tournament = tx
        .db
        .tournament(id)?
        .ok_or(TournamentRefusal::NoTournament)?;
    tx.db.cancel_job(Job::PostCard(id))?;
    let Some(message) = message else {
        tx.db.delete_tournament(id)?;
        return notify(tournament, TournamentNotice::CannotPost);
    };
    card::posted(tx, &mut tournament, message)?;
    notify(tournament, TournamentNotice::Announced)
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
