//! An admin announces a tournament, or calls it off.

use chrono::TimeDelta;

use super::{TournamentNotice, TournamentPart, card, load, page, rounds, notify};
use crate::app::admin::{Trial, require_admin};
use crate::app::posting::FALLBACK_DELAY;
use crate::app::{Caller, FlowResult, Placement, Refusal, Reply, Transaction};
use crate::game::tournament::{CancelReason, Format, MAX_NAME_LENGTH, MAX_MINUTES, Phase, Tournament};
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

pub fn announce(tx: &Transaction, caller: &Caller, server: ServerId, plan: &TournamentPlan) -> FlowResult {
    if let Some(open) = tx
        .db
        .latest_tournament(server)?
        .filter(|latest| !latest.is_over())
    {
        return Err(Refusal::TournamentUnderWay(open.card_post()).into());
    }
    let starts_at =
        tx.now + minutes(plan.starts.unwrap_or(DEFAULT_WAIT)).ok_or(Refusal::StartOutOfRange)?;
    let length = match (plan.format, plan.length) {
        (Format::Arena, length) => {
            Some(minutes(length.unwrap_or(DEFAULT_LENGTH)).ok_or(Refusal::LengthOutOfRange)?)
        }
        (Format::Knockout, None) => None,
        (Format::Knockout, Some(_)) => return Err(Refusal::KnockoutHasNoLength.into()),
    };
    let tournament = Tournament {
        id: tx.db.next_tournament_id(tx.now)?,
        server,
        channel: caller.channel,
        card: None,
        thread: None,
        name: checked_name(plan.name.as_deref().unwrap_or_default())?,
        format: plan.format,
        pace: plan.pace,
        made_at: tx.now,
        starts_at,
        ends_at: length.map(|length| starts_at + length),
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

fn checked_name(typed: &str) -> Result<Option<String>, Refusal> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    if MARKUP.iter().any(|sign| name.contains(sign)) {
        return Err(Refusal::NameHasMarkup);
    }
    if name.chars().count() > MAX_NAME_LENGTH {
        return Err(Refusal::NameTooLong);
    }
    Ok((!name.is_empty()).then_some(name))
}

/// A tournament whose card nobody can see is not held.
pub fn card_tried(tx: &Transaction, id: TournamentId, message: Option<MessageId>) -> FlowResult {
    let mut tournament = tx.db.tournament(id)?.ok_or(Refusal::NoTournament)?;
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
        return Err(Refusal::TournamentOver.into());
    }
    tournament.cancel(CancelReason::Admin);
    rounds::close(tx, &tournament, &tx.db.roster(id)?)?;
    notify(tournament, TournamentNotice::Cancelled)
}
