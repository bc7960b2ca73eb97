//! Keeping track of each board's message.
//!
//! A reply can be lost after its move is saved, to an outage or a crash. So the move's transaction
//! also queues a fallback job that repairs the message, and a delivered reply cancels that job.

use chrono::TimeDelta;

use super::outbox::Prepared;
use super::{
    BoardVersion, Change, Content, DeliveryTx, Receipt, SendResult, clocks, pings, tournaments,
};
use crate::game::{BoardRule, Game, GameId};
use crate::store::{BoardJob, ChannelId, Job, JobId, Location, MessageId, PostError, StoreResult};

/// The copy of a board that a new copy replaces.
#[derive(Clone, Copy, Debug)]
pub struct OldCopy {
    location: Location,
    action: OldCopyAction,
}

/// What happens to an old copy once the new one has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OldCopyAction {
    LinkToNew,
    Delete,
}

/// Returns the receipt for the reply that first shows a new game.
pub fn first_receipt(tx: DeliveryTx, game: &Game) -> StoreResult<Receipt> {
    Ok(new_board_receipt(
        game,
        tx.db.board_location(game.id)?,
        None,
    ))
}

fn new_board_receipt(game: &Game, location: Location, replaces: Option<OldCopy>) -> Receipt {
    Receipt::NewBoard {
        game: game.id,
        revision: game.revision,
        awaited: BoardVersion::awaited(game),
        location,
        replaces,
    }
}

/// Makes a new copy at `to` the game's board. Returns the receipt for the reply that shows it.
pub fn move_to(
    tx: DeliveryTx,
    game: &mut Game,
    to: Location,
    action: OldCopyAction,
) -> StoreResult<Receipt> {
    let old = tx.db.board_location(game.id)?;
    let location = Location {
        copy: old.copy + 1,
        always_public: old.always_public,
        ..to
    };
    set_location(tx, game, location)?;
    if let Some(job) = retire_job(game.id, old) {
        tx.enqueue_fallback(job, old.channel)?;
    }
    Ok(new_board_receipt(
        game,
        location,
        Some(OldCopy {
            location: old,
            action,
        }),
    ))
}

/// Learns where a board is from a press on it, in case the result of posting it was lost.
pub fn record_press(tx: DeliveryTx, game: &mut Game, pressed: Location) -> StoreResult {
    let old = tx.db.board_location(game.id)?;
    let is_known = old.shown && old.message.is_some() && old.server == pressed.server;
    if pressed.copy <= old.copy && (is_known || pressed.message.is_none()) {
        return Ok(());
    }
    set_location(
        tx,
        game,
        Location {
            shown: true,
            private: old.private,
            always_public: old.always_public,
            ..pressed
        },
    )?;
    if old.message != pressed.message {
        queue_retire(tx, game.id, old)?;
    }
    Ok(())
}

/// Queues the fallback for a reply that updates a board. Returns that reply's receipt, if its
/// result matters.
pub fn redraw_receipt(tx: DeliveryTx, game: &Game) -> StoreResult<Option<Receipt>> {
    let (fallback, awaited) = (
        queue_fallback_redraw(tx, game.id)?,
        BoardVersion::awaited(game),
    );
    Ok(
        (fallback.is_some() || awaited.is_some()).then_some(Receipt::Redraw {
            game: game.id,
            awaited,
            fallback,
        }),
    )
}

/// Returns `None` if the bot cannot edit the board by itself.
pub(super) fn queue_fallback_redraw(tx: DeliveryTx, game: GameId) -> StoreResult<Option<JobId>> {
    let location = tx.db.board_location(game)?;
    if !location.can_be_edited() {
        return Ok(None);
    }
    Ok(Some(
        tx.enqueue_fallback(Job::Board(BoardJob::Redraw(game)), location.channel)?
            .id,
    ))
}

pub(super) fn queue_redraw(tx: DeliveryTx, game: GameId) -> StoreResult {
    queue_edit(tx, BoardJob::Redraw(game))
}

pub(super) fn queue_deadline_update(tx: DeliveryTx, game: GameId) -> StoreResult {
    queue_edit(tx, BoardJob::UpdateDeadline(game))
}

fn queue_edit(tx: DeliveryTx, job: BoardJob) -> StoreResult {
    let location = tx.db.board_location(game_of(job))?;
    if location.can_be_edited() {
        tx.enqueue(Job::Board(job), location.channel)?;
    }
    Ok(())
}

/// Saves where a board is. Every change of a board's location goes through here.
pub(super) fn set_location(tx: DeliveryTx, game: &mut Game, location: Location) -> StoreResult {
    if tx.db.board_location(game.id)?.copy != location.copy {
        pings::delete_turn_ping(tx, game)?;
    }
    tx.db.save_board_location(game.id, location)?;
    if location.shown && game.awaits_delivery() {
        tournaments::start_clock(tx, game)?;
    }
    Ok(())
}

/// Returns the job that links an old copy to the new one, if the bot can edit that copy.
fn retire_job(game: GameId, old: Location) -> Option<Job> {
    let message = old.message.filter(|_| old.can_be_edited())?;
    Some(Job::Board(BoardJob::RetireCopy {
        game,
        channel: old.channel,
        message,
    }))
}

fn queue_retire(tx: DeliveryTx, game: GameId, old: Location) -> StoreResult {
    match retire_job(game, old) {
        Some(job) => tx.enqueue(job, old.channel),
        None => Ok(()),
    }
}

// Results of replies

pub(super) fn on_redraw_result(
    tx: DeliveryTx,
    game: GameId,
    fallback: JobId,
    result: SendResult,
) -> StoreResult {
    match result {
        SendResult::Superseded => Ok(()),
        _ if result.is_sent() => tx.db.remove_job(fallback),
        _ => queue_redraw(tx, game),
    }
}

pub(super) fn on_new_board_result(
    tx: DeliveryTx,
    id: GameId,
    revision: u32,
    sent: Location,
    replaces: Option<OldCopy>,
    result: SendResult,
) -> StoreResult {
    let Some(mut game) = tx.db.game_if_valid(id)? else {
        return Ok(());
    };
    let current = tx.db.board_location(id)?;
    if result.is_sent() {
        let sent = Location {
            message: result.message(),
            shown: true,
            ..sent
        };
        if current.copy > sent.copy {
            return queue_retire(tx, id, sent);
        }
        // A press on the new copy may have told us its message already.
        if current.copy < sent.copy || !current.shown {
            set_location(tx, &mut game, sent)?;
        }
        // The old copy may have been played on while this one was being sent.
        if game.revision != revision {
            queue_redraw(tx, id)?;
        }
        return replaces.map_or(Ok(()), |old| dispose_of(tx, id, old));
    }
    // After an unknown result nothing changes: if the copy arrived, its first press will say where.
    if let Some(old) = replaces
        && result != SendResult::Unknown
        && current == sent
    {
        set_location(tx, &mut game, old.location)?;
        queue_redraw(tx, id)?;
    }
    Ok(())
}

fn dispose_of(tx: DeliveryTx, game: GameId, old: OldCopy) -> StoreResult {
    let channel = old.location.channel;
    match old.location.message {
        Some(message) if old.action == OldCopyAction::Delete && old.location.can_be_edited() => tx
            .enqueue(
                Job::Board(BoardJob::DeleteCopy {
                    game,
                    channel,
                    message,
                }),
                channel,
            ),
        _ => queue_retire(tx, game, old.location),
    }
}

// Jobs

fn game_of(job: BoardJob) -> GameId {
    match job {
        BoardJob::Redraw(game)
        | BoardJob::UpdateDeadline(game)
        | BoardJob::Repost(game)
        | BoardJob::RetireCopy { game, .. }
        | BoardJob::DeleteCopy { game, .. } => game,
    }
}

pub(super) fn prepare(tx: DeliveryTx, job: BoardJob) -> StoreResult<Prepared> {
    let Some(game) = tx.db.game(game_of(job))? else {
        return Ok(None);
    };
    let current = tx.db.board_location(game.id)?;
    Ok(match job {
        // A board that has lost its channel is like a deleted one, and stops no clock.
        BoardJob::Redraw(_) if current.shown && current.message.is_none() => {
            clocks::start(tx, game)?;
            None
        }
        BoardJob::Redraw(_) | BoardJob::UpdateDeadline(_) => current
            .message
            .map(|message| (current.channel, Change::Edit(message, Content::Board(game)))),
        BoardJob::Repost(_) => Some((current.channel, Change::Post(Content::Board(game)))),
        BoardJob::RetireCopy { message, .. } | BoardJob::DeleteCopy { message, .. }
            if current.message == Some(message) =>
        {
            None
        }
        BoardJob::RetireCopy {
            channel, message, ..
        } if !current.shown => {
            restore_old_copy(tx, game, channel, message)?;
            None
        }
        BoardJob::RetireCopy {
            channel, message, ..
        } => Some((channel, Change::Edit(message, Content::MovedBoard(game.id)))),
        BoardJob::DeleteCopy {
            channel, message, ..
        } => Some((channel, Change::Delete(message))),
    })
}

/// Makes the old copy the board again, because nothing was heard of the new one. If the new one did
/// arrive, its higher number makes it the board at its first press.
fn restore_old_copy(
    tx: DeliveryTx,
    mut game: Game,
    channel: ChannelId,
    message: MessageId,
) -> StoreResult {
    let new = tx.db.board_location(game.id)?;
    // A one-player game may have been moving to another server, whose nickname must not show here.
    let same_server = channel == new.channel || game.is_between_members();
    let old = Location {
        server: new.server.filter(|_| same_server),
        channel,
        message: Some(message),
        copy: new.copy.saturating_sub(1),
        shown: true,
        private: false,
        bot_installed: true,
        ..new
    };
    set_location(tx, &mut game, old)?;
    queue_redraw(tx, game.id)
}

pub(super) fn on_job_result(
    tx: DeliveryTx,
    job: BoardJob,
    sent_to: ChannelId,
    result: SendResult,
) -> StoreResult {
    let Some(mut game) = tx.db.game(game_of(job))? else {
        return Ok(());
    };
    let current = tx.db.board_location(game.id)?;
    match (job, result) {
        // An archived thread takes no edit, but a new message opens it. That is worth doing for a
        // move that has not been shown, or a recent end.
        (BoardJob::Redraw(id), SendResult::Archived)
            if game.clock_is_waiting()
                || game
                    .ended_at
                    .is_some_and(|at| tx.now - at < TimeDelta::days(1)) =>
        {
            tx.enqueue(Job::Board(BoardJob::Repost(id)), current.channel)
        }
        // A board whose channel is gone has no message, so either player may post it again.
        (BoardJob::Redraw(id), SendResult::Refused(PostError::ChannelGone))
            if current.channel == sent_to && !game.is_over() =>
        {
            set_location(
                tx,
                &mut game,
                Location {
                    message: None,
                    ..current
                },
            )?;
            if game.policy().board == BoardRule::Fixed {
                tournaments::queue_pairing(tx, id)?;
            }
            Ok(())
        }
        (BoardJob::Repost(id), _) if result.message().is_some() => {
            set_location(
                tx,
                &mut game,
                Location {
                    message: result.message(),
                    shown: true,
                    ..current
                },
            )?;
            queue_retire(tx, id, current)
        }
        (
            BoardJob::DeleteCopy {
                game,
                channel,
                message,
            },
            _,
        ) => {
            let retire = Job::Board(BoardJob::RetireCopy {
                game,
                channel,
                message,
            });
            if result.is_sent() || result == SendResult::MessageGone {
                tx.db.cancel_job(retire)
            } else {
                tx.enqueue(retire, channel)
            }
        }
        _ => Ok(()),
    }
}
