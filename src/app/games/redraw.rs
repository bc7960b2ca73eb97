//! Queueing the update of a board, a challenge or a card that no reply will update.
//!
//! A job makes its page when it is sent, so it shows things as they are by then.

use chrono::{NaiveDate, TimeDelta};

use crate::app::context::Transaction;
use crate::game::tournament::Tournament;
use crate::game::{ChallengeId, GameId, ServerId, duel};
use crate::store::{BoardJob, DailyCard, DailyJob, Job, JobId, StoreResult, TournamentJob};

/// Changes within this time share one edit of the card.
const EDIT_INTERVAL: TimeDelta = TimeDelta::seconds(3);
/// Discord allows far fewer edits of a message that is older than this.
const OLD_AFTER: TimeDelta = TimeDelta::hours(1);
const OLD_EDIT_INTERVAL: TimeDelta = TimeDelta::minutes(1);
/// The least time between two edits of a daily card.
const DAILY_CARD_EDIT_INTERVAL: TimeDelta = TimeDelta::seconds(35);

pub fn board(tx: &Transaction, game: GameId) -> StoreResult {
    edit_board(tx, game, BoardJob::Redraw(game))
}

/// Like [`board`], but after every other job, since an outage can move thousands of deadlines.
pub fn deadline(tx: &Transaction, game: GameId) -> StoreResult {
    edit_board(tx, game, BoardJob::UpdateDeadline(game))
}

fn edit_board(tx: &Transaction, game: GameId, job: BoardJob) -> StoreResult {
    let location = tx.db.board_location(game)?;
    if location.can_be_edited() {
        tx.queue(Job::Board(job), location.channel)?;
    }
    Ok(())
}

/// Redraws a board unless a reply does so first. Returns `None` if the bot cannot edit the board.
pub fn board_as_fallback(tx: &Transaction, game: GameId) -> StoreResult<Option<JobId>> {
    let location = tx.db.board_location(game)?;
    if !location.can_be_edited() {
        return Ok(None);
    }
    let job = Job::Board(BoardJob::Redraw(game));
    Ok(Some(tx.queue_fallback(job, location.channel)?.id))
}

/// Posts a tournament game's board, which pings both players.
pub fn post_pairing(tx: &Transaction, game: GameId) -> StoreResult {
    tx.queue(
        Job::Tournament(TournamentJob::PostPairing(game)),
        tx.db.board_location(game)?.channel,
    )
}

pub fn challenge(tx: &Transaction, id: ChallengeId) -> StoreResult {
    tx.queue(
        Job::ShowChallenge(id),
        tx.db.challenge_location(id)?.channel,
    )
}

pub fn card(tx: &Transaction, tournament: &Tournament) -> StoreResult {
    let job = Job::Tournament(TournamentJob::RedrawCard(tournament.id));
    if tx
        .db
        .due_time_of(job)?
        .is_some_and(|due_at| due_at > tx.now)
    {
        return Ok(());
    }
    let is_old = tx.now - tournament.made_at > OLD_AFTER;
    let wait = if is_old {
        OLD_EDIT_INTERVAL
    } else {
        EDIT_INTERVAL
    };
    tx.queue_at(
        job,
        tx.db.tournament_location(tournament.id)?.channel,
        tx.now + wait,
    )
}

/// Redraws those of a server's daily cards that show this date's results.
pub fn daily_cards(tx: &Transaction, server: ServerId, date: NaiveDate) -> StoreResult {
    for card in tx.db.daily_cards_from(server, date)? {
        // A job that came due after the last edit has yet to make its page.
        let due_at = tx.db.due_time_of(daily_card_job(card))?;
        if due_at.is_none_or(|due_at| due_at <= card.edited_at) {
            daily_card(tx, card)?;
        }
    }
    Ok(())
}

/// Redraws the daily cards of a server whose dates are still open there.
pub fn open_daily_cards(tx: &Transaction, server: ServerId) -> StoreResult {
    let zone = tx.db.server(server)?.zone;
    daily_cards(tx, server, zone.date_at(tx.now - duel::GRACE))
}

/// Redraws a daily card as soon as its last edit allows.
pub fn daily_card(tx: &Transaction, card: DailyCard) -> StoreResult {
    if card.message.is_none() {
        return Ok(());
    }
    let allowed_at = card.edited_at.min(tx.now) + DAILY_CARD_EDIT_INTERVAL;
    tx.queue_at(daily_card_job(card), card.channel, allowed_at.max(tx.now))
}

pub fn daily_card_job(DailyCard { server, date, .. }: DailyCard) -> Job {
    Job::Daily(DailyJob::Redraw { server, date })
}
