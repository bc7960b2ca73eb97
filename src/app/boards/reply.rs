//! The replies that show a board.

use super::page;
use crate::app::api::{
    Caller, Page, Placement, PlayRefusal, Prompt, Reply, Request, SolverTask, Ticket,
};
use crate::app::context::{FlowResult, Transaction};
use crate::app::games::{self, StartRequest, fair_play};
use crate::delivery::{Event, Receipt};
use crate::game::{Game, GameId, NewGame, Timestamp};
use crate::store::{Location, Reader, StoreResult};

/// Returns what the game is waiting for the solver to do.
pub fn solver_task_for(db: Reader, game: &Game) -> StoreResult<Option<SolverTask>> {
    let task = if game.awaits_coach() {
        SolverTask::Coaching(game.id)
    } else if game.awaits_computer() {
        SolverTask::SageTurn(game.id)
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
pub fn reply(
    tx: &Transaction,
    game: Game,
    prompt: Prompt,
    placement: Placement,
    receipt: Option<Receipt>,
) -> FlowResult {
    let location = tx.db.board_location(game.id)?;
    let ticket = Ticket {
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
    let page = page::page_at(tx.reader(), tx.now, game, location, prompt)?;
    Ok(Reply {
        receipt,
        task: task.map(|task| (task, Some(Request::Refresh(ticket, kept)))),
        ..Reply::new(page, placement)
    })
}

/// Replies with the board in place of the message that was pressed.
pub fn reply_in_place(tx: &Transaction, caller: &Caller, game: Game, prompt: Prompt) -> FlowResult {
    let mut receipt = None;
    if caller.on_web {
        update_message(tx, &game)?;
    } else if caller.pressed_message() == tx.db.board_location(game.id)?.message {
        receipt = crate::delivery::boards::redraw_receipt(tx.delivery(), &game)?;
    }
    reply(tx, game, prompt, Placement::Update, receipt)
}

/// Keeps a game's message up with the live board. Only a rival needs to see every move there.
fn update_message(tx: &Transaction, game: &Game) -> StoreResult {
    if game.is_between_members() || game.is_over() {
        tx.emit(Event::BoardOutdated(game.id))?;
    }
    Ok(())
}

/// Replies with a game as it is now, for the live board.
pub fn watch(db: Reader, now: Timestamp, caller: &Caller, id: GameId) -> FlowResult {
    let game = games::load_viewable(db, caller, id)?;
    if game.awaits_delivery() {
        return Err(PlayRefusal::BoardOnItsWay.into());
    }
    let task = solver_task_for(db, &game)?.map(|task| (task, None));
    Ok(Reply {
        task,
        ..Reply::private(page::page(db, now, game, Prompt::None)?)
    })
}

/// Replies with a new game's board.
pub fn reply_in_new_message(tx: &Transaction, game: Game) -> FlowResult {
    let receipt = crate::delivery::boards::first_receipt(tx.delivery(), &game)?;
    reply_with_copy(tx, game, receipt)
}

/// Replies with a new copy of the board, as visible as the game is.
pub fn reply_with_copy(tx: &Transaction, game: Game, receipt: Receipt) -> FlowResult {
    let placement = if tx.db.board_location(game.id)?.private {
        Placement::Private
    } else {
        Placement::Public
    };
    reply(tx, game, Prompt::None, placement, Some(receipt))
}

/// Shows a board again, now that the solver has finished.
pub fn refresh(tx: &Transaction, caller: &Caller, ticket: Ticket, prompt: Prompt) -> FlowResult {
    let game = tx.db.game(ticket.game)?.ok_or(PlayRefusal::GameGone)?;
    if caller.on_web {
        return reply_in_place(tx, caller, game, prompt);
    }
    let location = tx.db.board_location(game.id)?;
    if ticket.copy < location.copy {
        return Ok(Reply::update(Page::MovedBoard(game.id, location)));
    }
    let receipt = crate::delivery::boards::redraw_receipt(tx.delivery(), &game)?;
    reply(tx, game, prompt, Placement::Update, receipt)
}

/// Starts a game that needs no other member, in a new message.
pub fn alone(
    tx: &Transaction,
    request: StartRequest,
    terms: NewGame,
    location: Location,
) -> FlowResult {
    reply_in_new_message(tx, games::create_alone(tx, request, terms, location)?)
}
