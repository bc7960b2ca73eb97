//! The outbox's jobs for boards: what each sends, and what follows from its result.

use chrono::TimeDelta;

use super::{clocks, location, page};
use crate::app::api::{Change, Page, Prepared, Prompt, SendResult};
use crate::app::context::Transaction;
use crate::app::games::{self, redraw};
use crate::game::{BoardRule, ClaimButton, Game, GameId};
use crate::store::{BoardJob, ChannelId, Job, Location, MessageId, PostError, Posted, StoreResult};

fn game_of(job: BoardJob) -> GameId {
    match job {
        BoardJob::Redraw(game)
        | BoardJob::UpdateDeadline(game)
        | BoardJob::Repost(game)
        | BoardJob::RetireCopy { game, .. }
        | BoardJob::DeleteCopy { game, .. } => game,
    }
}

pub fn prepare(tx: &Transaction, job: BoardJob) -> StoreResult<Prepared> {
    let Some(mut game) = tx.db.game(game_of(job))? else {
        return Ok(None);
    };
    let current = tx.db.board_location(game.id)?;
    Ok(match job {
        BoardJob::Redraw(_) if current.posted == Posted::Missing => {
            clocks::on_refusal(tx, &mut game)?;
            None
        }
        BoardJob::Redraw(_) | BoardJob::UpdateDeadline(_) => match current.message() {
            Some(message) => Some((
                current.channel,
                Change::Edit(message, page::for_job(tx, game, Prompt::None)?),
            )),
            None => None,
        },
        BoardJob::Repost(_) => Some((
            current.channel,
            Change::Post(page::for_job(tx, game, Prompt::None)?),
        )),
        BoardJob::RetireCopy { message, .. } | BoardJob::DeleteCopy { message, .. }
            if current.message() == Some(message) =>
        {
            None
        }
        BoardJob::RetireCopy {
            channel, message, ..
        } if current.posted == Posted::Pending => {
            restore_old_copy(tx, game, channel, message)?;
            None
        }
        BoardJob::RetireCopy {
            channel, message, ..
        } => Some((
            channel,
            Change::Edit(message, Page::MovedBoard(game.id, current)),
        )),
        BoardJob::DeleteCopy {
            channel, message, ..
        } => Some((channel, Change::Delete(message))),
    })
}

/// Makes the old copy the board again, because nothing was heard of the new one. If the new one did
/// arrive, its higher number makes it the board at its first press.
fn restore_old_copy(
    tx: &Transaction,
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
        posted: Posted::At(message),
        copy: new.copy.saturating_sub(1),

        private: false,
        bot_installed: true,
        ..new
    };
    location::set(tx, &mut game, old)?;
    redraw::board(tx, game.id)
}

pub fn on_job_result(
    tx: &Transaction,
    job: BoardJob,
    sent_to: ChannelId,
    result: SendResult,
) -> StoreResult {
    let Some(mut game) = tx.db.game(game_of(job))? else {
        return Ok(());
    };
    let current = tx.db.board_location(game.id)?;
    if let (BoardJob::Redraw(_) | BoardJob::Repost(_), SendResult::Refused(_)) = (job, result) {
        clocks::on_refusal(tx, &mut game)?;
        // The edit that adds `Claim win` would be refused too.
        if game.claim_button().is_some() {
            games::update(tx, &mut game, |game| {
                game.set_claim_button(ClaimButton::Always)
            })?;
        }
    }
    match (job, result) {
        // Otherwise deleting a board before a move would be a way to keep the clock from starting.
        (BoardJob::Redraw(id), SendResult::MessageGone) if game.clock_is_waiting() => {
            tx.queue(Job::Board(BoardJob::Repost(id)), current.channel)
        }
        // An archived thread takes no edit, but a new message opens it. That is worth doing for a
        // move that has not been shown, a win to claim, or a recent end.
        (BoardJob::Redraw(id), SendResult::Archived)
            if game.clock_is_waiting()
                || game.is_claimable(tx.now)
                || game
                    .ended_at
                    .is_some_and(|at| tx.now - at < TimeDelta::days(1)) =>
        {
            tx.queue(Job::Board(BoardJob::Repost(id)), current.channel)
        }
        // A board whose channel is gone has no message, so either player may post it again.
        (BoardJob::Redraw(id), SendResult::Refused(PostError::ChannelGone))
            if current.channel == sent_to && !game.is_over() =>
        {
            location::set(
                tx,
                &mut game,
                Location {
                    posted: Posted::Missing,
                    ..current
                },
            )?;
            if game.policy().board == BoardRule::Fixed {
                redraw::post_pairing(tx, id)?;
            }
            Ok(())
        }
        (BoardJob::Repost(id), _) if result.message().is_some() => {
            location::set(
                tx,
                &mut game,
                Location {
                    posted: Posted::shown_in(result.message()),
                    ..current
                },
            )?;
            location::queue_retire(tx, id, current)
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
                tx.queue(retire, channel)
            }
        }
        _ => Ok(()),
    }
}
