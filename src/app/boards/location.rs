//! Keeping track of each board's message.
//!
//! A reply can be lost after its move is saved, to an outage or a crash. So the move's transaction
//! also queues a fallback job that repairs the message, and a delivered reply cancels that job.

use crate::app::api::{AwaitedPosition, OldCopy, OldCopyAction, Receipt, SendResult};
use crate::app::context::Transaction;
use crate::app::games::{self, pings, redraw};
use crate::game::{Game, GameId};
use crate::store::{BoardJob, Job, JobId, Location, Posted, StoreResult};

/// Makes a new copy at `to` the game's board. Returns the copy that it replaces.
pub fn move_to(
    tx: &Transaction,
    game: &mut Game,
    to: Location,
    action: OldCopyAction,
) -> StoreResult<OldCopy> {
    let old = tx.db.board_location(game.id)?;
    let location = Location {
        copy: old.copy + 1,
        always_public: old.always_public,
        ..to
    };
    set(tx, game, location)?;
    if let Some(job) = retire_job(game.id, old) {
        tx.queue_fallback(job, old.channel)?;
    }
    Ok(OldCopy {
        location: old,
        action,
    })
}

/// Learns where a board is from a press on it, in case the result of posting it was lost.
pub fn record_press(tx: &Transaction, game: &mut Game, pressed: Location) -> StoreResult {
    let old = tx.db.board_location(game.id)?;
    let is_known = old.message().is_some() && old.server == pressed.server;
    if pressed.copy <= old.copy && (is_known || pressed.message().is_none()) {
        return Ok(());
    }
    set(
        tx,
        game,
        Location {
            private: old.private,
            always_public: old.always_public,
            ..pressed
        },
    )?;
    if old.message() != pressed.message() {
        queue_retire(tx, game.id, old)?;
    }
    Ok(())
}

/// Queues the fallback for a reply that updates a board. Returns that reply's receipt, if its
/// result matters.
pub fn redraw_receipt(tx: &Transaction, game: &Game) -> StoreResult<Option<Receipt>> {
    let (fallback, awaited) = (
        redraw::board_as_fallback(tx, game.id)?,
        AwaitedPosition::of(game),
    );
    Ok(
        (fallback.is_some() || awaited.is_some()).then_some(Receipt::Redraw {
            game: game.id,
            awaited,
            fallback,
        }),
    )
}

/// Saves where a board is. Every change of a board's location goes through here.
pub fn set(tx: &Transaction, game: &mut Game, location: Location) -> StoreResult {
    if tx.db.board_location(game.id)?.copy != location.copy {
        pings::delete_turn_ping(tx, game)?;
    }
    tx.db.save_board_location(game.id, location)?;
    if location.posted != Posted::Pending && game.is_unposted() {
        start_tournament_clock(tx, game)?;
    }
    Ok(())
}

/// Starts a tournament game's clock when its board is first shown.
fn start_tournament_clock(tx: &Transaction, game: &mut Game) -> StoreResult {
    games::update(tx, game, |game| game.record_posted(tx.now))?;
    match game.mode.tournament_game() {
        Some(paired) => tx.db.restart_stall(paired.tournament, tx.now),
        None => Ok(()),
    }
}

/// Returns the job that links an old copy to the new one, if the bot can edit that copy.
fn retire_job(game: GameId, old: Location) -> Option<Job> {
    let message = old.message().filter(|_| old.can_be_edited())?;
    Some(Job::Board(BoardJob::RetireCopy {
        game,
        channel: old.channel,
        message,
    }))
}

pub fn queue_retire(tx: &Transaction, game: GameId, old: Location) -> StoreResult {
    match retire_job(game, old) {
        Some(job) => tx.queue(job, old.channel),
        None => Ok(()),
    }
}

pub fn on_redraw_result(
    tx: &Transaction,
    game: GameId,
    fallback: JobId,
    result: SendResult,
) -> StoreResult {
    match result {
        SendResult::Superseded => Ok(()),
        _ if result.is_sent() => tx.db.remove_job(fallback),
        _ => redraw::board(tx, game),
    }
}

pub fn on_new_board_result(
    tx: &Transaction,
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
            posted: Posted::shown_in(result.message()),
            ..sent
        };
        if current.copy > sent.copy {
            return queue_retire(tx, id, sent);
        }
        // A press on the new copy may have told us its message already.
        if current.copy < sent.copy || current.posted == Posted::Pending {
            set(tx, &mut game, sent)?;
        }
        // The old copy may have been played on while this one was being sent.
        if game.revision != revision {
            redraw::board(tx, id)?;
        }
        return replaces.map_or(Ok(()), |old| dispose_of(tx, id, old));
    }
    // After an unknown result nothing changes: if the copy arrived, its first press will say where.
    if let Some(old) = replaces
        && result != SendResult::Unknown
        && current == sent
    {
        set(tx, &mut game, old.location)?;
        redraw::board(tx, id)?;
    }
    Ok(())
}

fn dispose_of(tx: &Transaction, game: GameId, old: OldCopy) -> StoreResult {
    let channel = old.location.channel;
    match old.location.message() {
        Some(message) if old.action == OldCopyAction::Delete && old.location.can_be_edited() => tx
            .queue(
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
