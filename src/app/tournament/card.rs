//! Keeping a tournament's public card, and the thread that hangs from it, in place.

use chrono::TimeDelta;

use crate::app::{StoreResult, Transaction};
use crate::game::MessageId;
use crate::game::tournament::Tournament;
use crate::store::Job;

/// Changes within this time share one edit.
const EDIT_EVERY: TimeDelta = TimeDelta::seconds(3);
/// Discord allows far fewer edits of a message that is older than this.
const OLD_AFTER: TimeDelta = TimeDelta::hours(1);
const EDIT_OLD_EVERY: TimeDelta = TimeDelta::minutes(1);

pub fn refresh(tx: &Transaction, tournament: &Tournament) -> StoreResult {
    let job = Job::ShowCard(tournament.id);
    if tx
        .db
        .due_time_of(job)?
        .is_some_and(|due_at| due_at > tx.now)
    {
        return Ok(());
    }
    let is_old = tx.now - tournament.made_at > OLD_AFTER;
    let wait = if is_old { EDIT_OLD_EVERY } else { EDIT_EVERY };
    tx.db
        .queue(job, tournament.channel, tx.now + wait)
        .map(drop)
}

pub fn posted(tx: &Transaction, tournament: &mut Tournament, message: MessageId) -> StoreResult {
    tournament.card = Some(message);
    tx.db.save_tournament(tournament)?;
    open_thread(tx, tournament)
}

fn open_thread(tx: &Transaction, tournament: &Tournament) -> StoreResult {
    if tournament.thread.is_none() {
        tx.db
            .queue(Job::OpenThread(tournament.id), tournament.channel, tx.now)?;
    }
    Ok(())
}

/// Only an edit can show that the card has been deleted, so one that seems to be there is given one.
pub fn restore(tx: &Transaction, tournament: &Tournament) -> StoreResult {
    if tournament.card.is_some() {
        refresh(tx, tournament)?;
        return open_thread(tx, tournament);
    }
    let job = Job::PostCard(tournament.id);
    // Queued again it would get a new nonce, and could be posted twice.
    if tx.db.due_time_of(job)?.is_none() {
        tx.db.queue(job, tournament.channel, tx.now)?;
    }
    Ok(())
}

/// For a card that can no longer be edited.
pub fn replace(tx: &Transaction, mut tournament: Tournament) -> StoreResult {
    tournament.card = None;
    tx.db.save_tournament(&tournament)?;
    if tournament.is_over() {
        return Ok(());
    }
    restore(tx, &tournament)
}
