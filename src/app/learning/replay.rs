//! Replays of a game and of its last turn.

use chrono::TimeDelta;

use crate::app::api::{Caller, LearningRefusal, Page, Receipt, SendResult};
use crate::app::context::{Draft, FlowResult, Transaction};
use crate::app::games::{self, fair_play};
use crate::game::{GameId, ReviewRule};
use crate::store::{Reader, StoreResult};

/// How long a replay that is being sent blocks another. It matters only if no result is reported.
const RESERVED_FOR: TimeDelta = TimeDelta::minutes(5);

/// Replies with a replay.
///
/// It is public if a player asks for a public game, or for a duel whose date has closed. It is
/// public only until one has been delivered, and never in a quiet server.
pub fn replay(tx: &Transaction, caller: &Caller, id: GameId) -> FlowResult {
    let db = tx.reader();
    let game = games::load_viewable(db, caller, id)?;
    fair_play::require_showable(db, tx.now, &game)?;
    let is_public = caller.can_post()
        && game.side_of(caller.player).is_some()
        && (!db.board_location(id)?.private
            || matches!(game.policy().review, ReviewRule::AfterDate(_)))
        && !db.is_quiet(caller.installed_server())?
        && tx.db.reserve_replay(id, tx.now, tx.now + RESERVED_FOR)?;
    Ok(if is_public {
        let named = games::with_names(db, game, caller.server)?;
        Draft::public(Page::Replay(Box::new(named)), Receipt::PublicReplay(id))
    } else {
        Page::Replay(Box::new(games::for_caller(db, caller, game)?)).into()
    })
}

pub fn last_turn(db: Reader, caller: &Caller, id: GameId) -> FlowResult<Page> {
    let game = games::load_viewable(db, caller, id)?;
    if game.latest_sowings().is_empty() {
        return Err(LearningRefusal::NoMoves.into());
    }
    Ok(Page::LastTurn(Box::new(games::for_caller(
        db, caller, game,
    )?)))
}

pub fn on_result(tx: &Transaction, game: GameId, result: SendResult) -> StoreResult {
    match result {
        SendResult::Sent(_) => tx.db.record_replay_posted(game),
        _ => tx.db.release_replay(game),
    }
}
