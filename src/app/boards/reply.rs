//! The replies that show a board.

use super::{duel_summary, location, page};
use crate::app::api::{
    AwaitedPosition, BoardVersion, Caller, OldCopy, Page, Placement, PlayRefusal, Prompt, Receipt,
    Request, SolverTask,
};
use crate::app::context::{Draft, FlowResult, Transaction};
use crate::app::games::{self, StartRequest, fair_play, redraw};
use crate::game::{Game, GameId, NewGame, Timestamp};
use crate::store::{Location, Reader, StoreResult};

/// Returns what the game is waiting for the solver to do.
pub fn solver_task_for(db: Reader, game: &Game) -> StoreResult<Option<SolverTask>> {
    let task = if game.awaits_coach() {
        SolverTask::Coaching(game.id)
    } else if game.awaits_computer() {
        SolverTask::SageTurn(game.id)
    } else if let Some((player, date)) = game.counted_duel()
        && game.is_over()
        && db.duel_costs(player, date)?.is_none()
    {
        SolverTask::DuelCosts(game.id)
    } else {
        return Ok(None);
    };
    Ok(if fair_play::is_paused(db, game)? {
        None
    } else {
        Some(task)
    })
}

/// Replies with the board, and asks for the solver if the game is waiting for it.
fn reply(
    tx: &Transaction,
    caller: &Caller,
    game: Game,
    location: Location,
    prompt: Prompt,
) -> FlowResult {
    let version = BoardVersion {
        game: game.id,
        copy: location.copy,
        revision: game.revision,
    };
    // A question must still be there after the solver's reply. Notes about the press need not be.
    let kept = match prompt {
        Prompt::ConfirmResigning(_) => prompt,
        _ => Prompt::None,
    };
    let task = solver_task_for(tx.reader(), &game)?;
    let mut page = page::for_caller(tx.reader(), tx.now, caller, game, location, prompt)?;
    duel_summary::offer_daily_card(tx.reader(), caller, &mut page)?;
    Ok(Draft {
        task: task.map(|task| (task, Some(Request::Refresh(version, kept)))),
        ..Draft::update(page)
    })
}

/// Replies with the board in place of the message that was pressed.
pub fn reply_in_place(tx: &Transaction, caller: &Caller, game: Game, prompt: Prompt) -> FlowResult {
    let location = tx.db.board_location(game.id)?;
    let mut receipt = None;
    if caller.can_post() && caller.pressed_message() == location.message() {
        receipt = location::redraw_receipt(tx, &game)?;
    } else if game.is_between_members() || game.is_over() {
        // The press was elsewhere, such as on a page. Only a rival needs to see every move on the message.
        redraw::board(tx, game.id)?;
    }
    Ok(Draft {
        receipt,
        ..reply(tx, caller, game, location, prompt)?
    })
}

/// Replies with a new copy of the board, as visible as the game is.
pub fn reply_in_new_message(
    tx: &Transaction,
    caller: &Caller,
    game: Game,
    replaces: Option<OldCopy>,
) -> FlowResult {
    let location = tx.db.board_location(game.id)?;
    let receipt = Receipt::NewBoard {
        game: game.id,
        revision: game.revision,
        awaited: AwaitedPosition::of(&game),
        location,
        replaces,
    };
    let placement = if location.private {
        Placement::Private
    } else {
        Placement::Public
    };
    Ok(Draft {
        placement: Some(placement),
        receipt: Some(receipt),
        ..reply(tx, caller, game, location, Prompt::None)?
    })
}

/// Starts a game that needs no other member, in a new message.
pub fn start_solo(
    tx: &Transaction,
    request: StartRequest,
    terms: NewGame,
    location: Location,
) -> FlowResult {
    let mut game = games::create_solo(tx, request, terms, location)?;
    games::reply_quickly(tx, &mut game)?;
    reply_in_new_message(tx, request.caller, game, None)
}

/// Replies with a game as it is now, and leaves its message where it is.
pub fn watch(db: Reader, now: Timestamp, caller: &Caller, id: GameId) -> FlowResult {
    let game = games::load_viewable(db, caller, id)?;
    if game.is_unposted() {
        return Err(PlayRefusal::BoardOnItsWay.into());
    }
    let location = db.board_location(id)?;
    Ok(Draft {
        task: solver_task_for(db, &game)?.map(|task| (task, None)),
        ..page::for_caller(db, now, caller, game, location, Prompt::None)?.into()
    })
}

/// Shows a board again, now that the solver has finished.
pub fn refresh(
    tx: &Transaction,
    caller: &Caller,
    version: BoardVersion,
    prompt: Prompt,
) -> FlowResult {
    let game = tx.db.game(version.game)?.ok_or(PlayRefusal::GameGone)?;
    let location = tx.db.board_location(game.id)?;
    if version.copy < location.copy {
        return Ok(Draft::update(Page::MovedBoard(game.id, location)));
    }
    Ok(Draft {
        receipt: location::redraw_receipt(tx, &game)?,
        ..reply(tx, caller, game, location, prompt)?
    })
}
