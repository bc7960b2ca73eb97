//! Pings: short messages that call a player back to a game between members.

use super::load;
use crate::app::api::{Change, Page, PingPage, PingReason, Prepared, SendResult};
use crate::app::context::Transaction;
use crate::game::{Game, PingRule, PlayerId, Rematch};
use crate::rules::Side;
use crate::store::{ChannelId, Job, MessageId, PingJob, StoreResult};

fn turn_reason(game: &Game) -> PingReason {
    if game.awaits_claim() {
        PingReason::Claim
    } else {
        PingReason::Turn
    }
}

pub fn queue_turn_ping(tx: &Transaction, game: &Game) -> StoreResult {
    if players_to_ping(tx, game, turn_reason(game))?.is_empty() {
        return Ok(());
    }
    queue(
        tx,
        game,
        PingJob::Turn {
            game: game.id,
            revision: game.revision,
        },
    )
}

pub fn queue_end_ping(tx: &Transaction, game: &Game) -> StoreResult {
    if game.policy().pings == PingRule::OnTurnAndEnd && !game.is_unposted() {
        queue(tx, game, PingJob::End(game.id))?;
    }
    Ok(())
}

pub fn queue_rematch_ping(tx: &Transaction, game: &Game) -> StoreResult {
    if game.policy().pings == PingRule::OnTurnAndEnd {
        queue(tx, game, PingJob::Rematch(game.id))?;
    }
    Ok(())
}

/// Deletes the turn ping that stands in the board's channel, if there is one.
pub fn delete_turn_ping(tx: &Transaction, game: &Game) -> StoreResult {
    if game.policy().pings != PingRule::Never
        && let Some(message) = tx.db.ping_message(game.id)?
    {
        tx.db.save_ping_message(game.id, None)?;
        queue_delete(tx, tx.db.board_location(game.id)?.channel, message)?;
    }
    Ok(())
}

fn queue(tx: &Transaction, game: &Game, job: PingJob) -> StoreResult {
    tx.queue(Job::Ping(job), tx.db.board_location(game.id)?.channel)
}

fn queue_delete(tx: &Transaction, channel: ChannelId, message: MessageId) -> StoreResult {
    tx.queue(Job::Ping(PingJob::Delete { channel, message }), channel)
}

/// Returns the members whom a ping concerns. Those who have switched pings off are left out, unless
/// they would lose a win by it.
fn players_to_ping(
    tx: &Transaction,
    game: &Game,
    reason: PingReason,
) -> StoreResult<Vec<PlayerId>> {
    let mut players = Vec::new();
    if game.policy().pings == PingRule::Never || !tx.db.board_location(game.id)?.bot_installed {
        return Ok(players);
    }
    let rematch = game.mode.versus().map(|versus| versus.rematch_at(tx.now));
    for side in Side::BOTH {
        let is_concerned = match reason {
            PingReason::Turn => game.turn() == Some(side),
            PingReason::Claim => game.turn() == Some(!side),
            PingReason::End => game.may_have_missed_end(side),
            PingReason::Rematch => {
                matches!(rematch, Some(Rematch::Offered { side: asker, .. }) if asker != side)
            }
        };
        if is_concerned
            && let Some(player) = game.seats[side].member()
            && (reason == PingReason::Claim || tx.db.player(player)?.preferences.sound)
        {
            players.push(player);
        }
    }
    Ok(players)
}

pub fn prepare(tx: &Transaction, job: PingJob) -> StoreResult<Prepared> {
    let id = match job {
        PingJob::Delete { channel, message } => {
            return Ok(Some((channel, Change::Delete(message))));
        }
        PingJob::Turn { game, .. } | PingJob::End(game) | PingJob::Rematch(game) => game,
    };
    let Some(game) = tx.db.game(id)? else {
        return Ok(None);
    };
    let reason = match job {
        PingJob::End(_) => PingReason::End,
        PingJob::Rematch(_) => PingReason::Rematch,
        PingJob::Turn { .. } | PingJob::Delete { .. } => turn_reason(&game),
    };
    let is_stale = matches!(job, PingJob::Turn { revision, .. } if revision != game.revision);
    let players = players_to_ping(tx, &game, reason)?;
    if is_stale || players.is_empty() {
        return Ok(None);
    }
    let board = tx.db.board_location(id)?;
    let page = PingPage {
        reason,
        players,
        board,
        named: load::with_names(tx.reader(), game, board.server)?,
    };
    Ok(Some((
        board.channel,
        Change::Post(Page::Ping(Box::new(page))),
    )))
}

/// Remembers a turn ping so that the move can delete it, or deletes it now if the move came first.
pub fn on_job_result(
    tx: &Transaction,
    job: PingJob,
    channel: ChannelId,
    result: SendResult,
) -> StoreResult {
    let PingJob::Turn { game: id, revision } = job else {
        return Ok(());
    };
    let is_current = tx
        .db
        .game(id)?
        .is_some_and(|game| game.revision == revision)
        && tx.db.board_location(id)?.channel == channel;
    match result.message() {
        Some(message) if is_current => tx.db.save_ping_message(id, Some(message)),
        Some(message) => queue_delete(tx, channel, message),
        None if is_current && !result.is_transient() => tx.db.record_ping_refused(id),
        None => Ok(()),
    }
}
