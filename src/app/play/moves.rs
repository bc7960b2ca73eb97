//! What the buttons of an open game's board do.

use crate::app::api::{BoardPress, LearningRefusal, Prompt};
use crate::app::context::{FlowResult, Transaction};
use crate::app::games::{self, fair_play, timeouts};
use crate::game::{ClaimButton, Ending, Game, GameError, Timestamp, UndoRule};
use crate::rules::Side;

/// Handles a press on an open game's board. Returns what the board should say about it.
pub fn press(
    tx: &Transaction,
    game: &mut Game,
    side: Side,
    press: BoardPress,
) -> FlowResult<Prompt> {
    let first_undo_marks_result =
        game.policy().undo == UndoRule::Warned && !game.undone && game.undoable().is_some();
    match press {
        BoardPress::Show => return Ok(Prompt::None),
        BoardPress::Sow(_) if game.awaits_computer() => return Ok(Prompt::None),
        // The edit that adds `Claim win` may have been refused, and the answer to a press is not.
        BoardPress::Sow(_)
            if game.claim_button() == Some(ClaimButton::Always)
                && game.claimable_since(side, tx.now).is_ok() =>
        {
            return Ok(Prompt::None);
        }
        // Redrawing the board starts a clock that is waiting for it.
        BoardPress::Claim if game.clock_is_waiting() && !game.awaits_claim() => {
            return Ok(Prompt::None);
        }
        BoardPress::Hint if fair_play::is_paused(tx.reader(), game)? => {
            return Err(LearningRefusal::HintWouldHelp.into());
        }
        BoardPress::Undo if first_undo_marks_result => return Ok(Prompt::WarnOfUndo),
        BoardPress::AskToResign if !game.is_unbegun() => return Ok(Prompt::ConfirmResigning(side)),
        _ => {}
    }
    let outcome = match press {
        BoardPress::Claim => timeouts::claim(tx, game, side)?.map(|()| Prompt::None),
        _ => games::update(tx, game, |game| apply(game, side, press, tx.now))?,
    };
    match outcome {
        Ok(prompt) => {
            games::reply_quickly(tx, game)?;
            Ok(prompt)
        }
        Err(GameError::DoesNotApply) => Ok(Prompt::Outdated),
        Err(error) => games::refuse(tx.reader(), game, error),
    }
}

/// Makes the change that a press asks for.
fn apply(
    game: &mut Game,
    side: Side,
    press: BoardPress,
    now: Timestamp,
) -> Result<Prompt, GameError> {
    match press {
        BoardPress::Sow(pit) => game.play(side, pit, now)?,
        BoardPress::Hint => game.ask_for_hint()?,
        BoardPress::Undo if game.policy().undo == UndoRule::ByConsent => game.ask_to_undo(side)?,
        BoardPress::Undo | BoardPress::UndoAnyway => return game.undo().map(|()| Prompt::Undone),
        BoardPress::TakeBack => return game.take_back_warned().map(|()| Prompt::Undone),
        BoardPress::AllowUndo => game.allow_undo(side, now)?,
        BoardPress::RefuseUndo => game.refuse_undo(side)?,
        BoardPress::AskToResign | BoardPress::Resign(_) if game.is_unbegun() => {
            game.end(Ending::Cancelled, now)
        }
        BoardPress::Resign(asker) if asker == side => game.end(Ending::Resigned(side), now),
        BoardPress::Resign(_) => return Err(GameError::OpponentsQuestion),
        BoardPress::Claim
        | BoardPress::Show
        | BoardPress::AskToResign
        | BoardPress::Menu
        | BoardPress::NextLevel
        | BoardPress::PlayAgain
        | BoardPress::Rematch
        | BoardPress::WithdrawRematch
        | BoardPress::Share
        | BoardPress::Practice
        | BoardPress::LastTurn
        | BoardPress::Review
        | BoardPress::Replay => return Err(GameError::DoesNotApply),
    }
    Ok(Prompt::None)
}
