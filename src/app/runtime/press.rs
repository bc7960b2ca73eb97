//! What a board's buttons do.

use super::start;
use crate::app::account::menu;
use crate::app::api::{
    BoardPress, Caller, FirstMover, LearningRefusal, Page, Placement, PlayRefusal, Prompt, Reply,
    ReviewPart, Start, Ticket, Visibility,
};
use crate::app::context::{FlowResult, Transaction};
use crate::app::duel;
use crate::app::games::{self, fair_play};
use crate::app::learning::review;
use crate::app::play::versus;
use crate::delivery::boards;
use crate::engine::Level;
use crate::game::{CountsFor, Ending, Game, GameError, GameId, Mode, Setup, Timestamp, UndoRule};
use crate::rules::{Side, Stones};
use crate::store::Location;

/// Handles a press on a board.
pub fn press(tx: &Transaction, caller: &Caller, ticket: Ticket, press: BoardPress) -> FlowResult {
    let mut game = tx.db.game(ticket.game)?.ok_or(PlayRefusal::GameGone)?;
    if press == BoardPress::Menu {
        let task = boards::solver_task_for(tx.reader(), &game)?.map(|task| (task, None));
        return Ok(Reply {
            task,
            ..Reply::private(Page::Menu(menu::page(tx.reader(), tx.now, caller)?))
        });
    }
    if matches!(
        press,
        BoardPress::LastTurn | BoardPress::Review | BoardPress::Replay
    ) {
        return watch(tx, caller, game.id, press);
    }
    let side = game.side_of(caller.player).ok_or(PlayRefusal::Onlooker)?;
    let location = tx.db.board_location(game.id)?;
    if caller.on_web {
        if !boards::is_playable_on_web(&game, location)
            || !games::is_playable_here(tx.reader(), caller, &game)?
        {
            return Err(PlayRefusal::OnlyInDiscord.into());
        }
    } else if ticket.copy < location.copy && location.shown {
        return Ok(Reply::update(Page::MovedBoard(game.id, location)));
    } else {
        let pressed = Location {
            message: caller.pressed_message(),
            copy: ticket.copy,
            ..caller.new_location(false)
        };
        crate::delivery::boards::record_press(tx.delivery(), &mut game, pressed)?;
    }
    if game.is_over() {
        return press_finished(tx, caller, game, press);
    }
    let prompt = if press != BoardPress::Show && ticket.revision != game.revision {
        Prompt::Outdated
    } else {
        press_open(tx, &mut game, side, press)?
    };
    boards::reply_in_place(tx, caller, game, prompt)
}

/// Handles the buttons that only show something. Onlookers may press these too.
fn watch(tx: &Transaction, caller: &Caller, id: GameId, press: BoardPress) -> FlowResult {
    let db = tx.reader();
    let game = games::load_viewable(db, caller, id)?;
    if press == BoardPress::Review {
        review::review(
            db,
            tx.now,
            caller,
            game,
            ReviewPart::Chart,
            Placement::Private,
        )
    } else if press == BoardPress::Replay {
        review::replay(tx, caller, game)
    } else if game.latest_sowings().is_empty() {
        Err(LearningRefusal::NoMoves.into())
    } else {
        Ok(Reply::private(Page::LastTurn(Box::new(games::with_names(
            db,
            game,
            caller.server,
        )?))))
    }
}

/// Handles a press on an open game's board. Returns what the board should say about it.
fn press_open(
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
        BoardPress::Claim if game.awaits_claim() => {}
        // Redrawing the board starts a clock that is waiting for it.
        BoardPress::Claim if game.clock_is_waiting() => return Ok(Prompt::None),
        BoardPress::Claim
            if game.is_between_members()
                && !tx.health.serves(tx.db.board_location(game.id)?.server) =>
        {
            return games::refuse(tx.reader(), game, GameError::ClockStopped);
        }
        BoardPress::Hint if fair_play::is_paused(tx.reader(), game)? => {
            return Err(LearningRefusal::HintWouldHelp.into());
        }
        BoardPress::Undo if first_undo_marks_result => return Ok(Prompt::WarnOfUndo),
        BoardPress::AskToResign if !game.is_unbegun() => return Ok(Prompt::ConfirmResigning(side)),
        _ => {}
    }
    match games::update(tx, game, |game| apply(game, side, press, tx.now))? {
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
        BoardPress::Claim => game.claim(side, now)?,
        BoardPress::Show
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

fn press_finished(tx: &Transaction, caller: &Caller, game: Game, press: BoardPress) -> FlowResult {
    let private = tx.db.board_location(game.id)?.private;
    if let Some(next) = next_game(&game, private, press) {
        return start::start(tx, caller, next, None);
    }
    let db = tx.reader();
    if press == BoardPress::WithdrawRematch {
        versus::withdraw_rematch(tx, caller, game)
    } else if let (BoardPress::Practice, Some(date)) = (press, game.mode.date()) {
        duel::practise(tx, caller, date)
    } else if let (BoardPress::Share, CountsFor::Duel(date)) = (press, game.policy().counts) {
        duel::share(tx, caller, &game, date)
    } else if press == BoardPress::Show || caller.button_still_shown() || caller.on_web {
        // A message that still has the button has yet to show how the game ended.
        boards::reply_in_place(tx, caller, game, Prompt::None)
    } else {
        games::refuse(db, &game, GameError::GameOver)
    }
}

/// Returns the game that this button of a finished board starts, if it starts one.
fn next_game(game: &Game, private: bool, press: BoardPress) -> Option<Start> {
    let setup = game.setup;
    let visibility = if private {
        Visibility::Private
    } else {
        Visibility::Default
    };
    match game.mode {
        Mode::Ladder(level) if press == BoardPress::NextLevel => Some(Start::Ladder {
            level: level.next(),
            visibility,
            setup: if level.next() == Some(Level::Sage) && setup == Setup::FAIR {
                Setup::CLASSIC
            } else {
                setup
            },
        }),
        Mode::Ladder(level) if press == BoardPress::PlayAgain => Some(Start::Ladder {
            level: Some(level),
            setup,
            visibility,
        }),
        Mode::Local(_) if press == BoardPress::PlayAgain => Some(Start::Local {
            setup,
            after: Some(game.id),
        }),
        Mode::Coach(ref coaching) if press == BoardPress::PlayAgain => {
            let is_second = game.record.start().turn() == Some(Side::Navy);
            Some(Start::Coach {
                strength: (!coaching.follows).then_some(coaching.strength),
                first: if is_second {
                    FirstMover::Computer
                } else {
                    FirstMover::Player
                },
                // A coach game has four stones, unless it tried a three-stone game again.
                setup: Setup {
                    stones: Stones::Four,
                    ..setup
                },
            })
        }
        Mode::Versus(_) if press == BoardPress::Rematch => Some(Start::Rematch(game.id)),
        Mode::Ladder(_)
        | Mode::Duel { .. }
        | Mode::Practice(_)
        | Mode::Local(_)
        | Mode::Versus(_)
        | Mode::Coach(_)
        | Mode::Tournament(_) => None,
    }
}
