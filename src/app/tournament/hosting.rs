//! An organiser announces a tournament, removes a member from it, or calls it off.

use chrono::TimeDelta;

use super::{entry, pages, posts, rounds};
use crate::app::api::{
    AdminPage, Caller, FirstPost, Page, Person, TournamentNotice, TournamentPlan,
    TournamentRefusal, one_line,
};
use crate::app::context::{Draft, FlowResult, Transaction};
use crate::game::time::typed_time;
use crate::game::tournament::{
    CancelReason, CheckIn, Format, MAX_MINUTES, MAX_NAME_LENGTH, MAX_NOTE_LENGTH, MAX_OPEN, Phase,
    Tournament, TournamentKind, Weekly,
};
use crate::game::{Locale, Timestamp, TournamentId, Zone};
use crate::store::{Job, Reader, TournamentJob};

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

pub fn announce(tx: &Transaction, caller: &Caller, plan: &TournamentPlan) -> FlowResult {
    let server = caller.require_organiser()?;
    if tx.db.open_tournaments(server)?.len() >= MAX_OPEN {
        return Err(TournamentRefusal::TooManyTournaments.into());
    }
    let zone = tx.db.server(server)?.zone;
    let starts_at = start_of(plan, &zone, &caller.locale, tx.now)?;
    let kind = match (plan.format, plan.length) {
        (Format::Arena, length) => {
            let length = minutes(length.unwrap_or(DEFAULT_LENGTH))
                .ok_or(TournamentRefusal::LengthOutOfRange)?;
            TournamentKind::Arena {
                length,
                ends_at: starts_at + length,
            }
        }
        (Format::Knockout, None) => TournamentKind::Knockout,
        (Format::Knockout, Some(_)) => return Err(TournamentRefusal::KnockoutHasNoLength.into()),
    };
    let mut tournament = Tournament {
        id: tx.db.next_tournament_id(tx.now)?,
        server,
        name: checked_name(plan.name.as_deref())?,
        note: checked_note(plan.note.as_deref())?,
        kind,
        pace: plan.pace,
        made_at: tx.now,
        starts_at,
        weekly: plan.weekly.then(|| Weekly {
            local_start: zone.local_time(starts_at),
            empty_weeks: 0,
        }),
        pings_role: posts::may_ping_role(tx, server)?,
        phase: Phase::Registration,
        check_in: CheckIn::at_pace(plan.pace),
        stalled_since: None,
        due_at: None,
        ended_at: None,
        cancelled_by: None,
    };
    tournament.due_at = Some(tournament.first_due_at());
    tx.db.add_tournament(&tournament, caller.channel)?;
    let id = tournament.id;
    let job = tx.queue_fallback(Job::Tournament(TournamentJob::Announce(id)), caller.channel)?;
    Ok(Draft {
        first_post: Some((job, FirstPost::Card(id))),
        ..pages::notice(tournament, TournamentNotice::CardDelayed)?.into()
    })
}

fn start_of(
    plan: &TournamentPlan,
    zone: &Zone,
    locale: &Locale,
    now: Timestamp,
) -> Result<Timestamp, TournamentRefusal> {
    match (&plan.at, plan.starts) {
        (Some(_), Some(_)) => Err(TournamentRefusal::StartsAndAt),
        (Some(typed), None) => typed_time::parse(typed, zone, locale, now)
            .map_err(|error| TournamentRefusal::BadTime(error, zone.clone())),
        (None, starts) => Ok(now
            + minutes(starts.unwrap_or(DEFAULT_WAIT)).ok_or(TournamentRefusal::StartOutOfRange)?),
    }
}

fn minutes(count: i64) -> Option<TimeDelta> {
    (1..=MAX_MINUTES)
        .contains(&count)
        .then(|| TimeDelta::minutes(count))
}

fn checked_name(typed: Option<&str>) -> Result<Option<String>, TournamentRefusal> {
    match one_line(typed) {
        Some(name) if MARKUP.iter().any(|sign| name.contains(sign)) => {
            Err(TournamentRefusal::NameHasMarkup)
        }
        Some(name) if name.chars().count() > MAX_NAME_LENGTH => Err(TournamentRefusal::NameTooLong),
        name => Ok(name),
    }
}

fn checked_note(typed: Option<&str>) -> Result<Option<String>, TournamentRefusal> {
    match one_line(typed) {
        Some(note) if note.chars().count() > MAX_NOTE_LENGTH => Err(TournamentRefusal::NoteTooLong),
        note => Ok(note),
    }
}

/// Tells an organiser what became of their new tournament, once its card has been tried.
pub fn show_announcement(db: Reader, caller: &Caller, id: TournamentId) -> FlowResult<Page> {
    let Some(tournament) = db.tournament(id)? else {
        return Ok(Page::Admin(AdminPage::CardRefused(caller.channel)));
    };
    let card = db.tournament_location(id)?.of_card();
    match card.message() {
        Some(_) => pages::notice(tournament, TournamentNotice::Announced(card)),
        None => pages::notice(tournament, TournamentNotice::CardDelayed),
    }
}

pub fn ask_to_cancel(db: Reader, caller: &Caller, id: TournamentId) -> FlowResult<Page> {
    caller.require_organiser()?;
    pages::notice(
        pages::load_open(db, caller, id)?,
        TournamentNotice::AskToCancel,
    )
}

pub fn cancel(tx: &Transaction, caller: &Caller, id: TournamentId) -> FlowResult<Page> {
    caller.require_organiser()?;
    let mut tournament = pages::load_open(tx.reader(), caller, id)?;
    tx.save_caller(caller)?;
    tournament.cancel(CancelReason::Admin, tx.now);
    tournament.cancelled_by = Some(caller.player);
    rounds::close(tx, &tournament, &tx.db.roster(id)?)?;
    pages::notice(tournament, TournamentNotice::Cancelled)
}

/// Removes a member from the server's open tournaments. An organiser who plays in a running one goes
/// first, or they could remove a rival to win.
pub fn remove(tx: &Transaction, organiser: &Caller, member: &Person) -> FlowResult<Page> {
    let server = organiser.require_organiser()?;
    let mut tournaments = tx.db.open_tournaments_of(member.id)?;
    tournaments.retain(|tournament| tournament.server == server);
    let mut withdrew_too = false;
    for tournament in &tournaments {
        let is_entrant = tx
            .db
            .roster(tournament.id)?
            .number_of(organiser.player)
            .is_some();
        if is_entrant && tournament.phase == Phase::Running && organiser.player != member.id {
            entry::remove(tx, tournament, organiser.player)?;
            withdrew_too = true;
        }
        entry::remove(tx, tournament, member.id)?;
    }
    Ok(Page::Admin(AdminPage::Removed {
        name: member.names.shown().into(),
        tournaments: tournaments.len(),
        withdrew_too,
    }))
}
