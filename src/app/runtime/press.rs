//! Which feature answers a player's press on a board.

use super::start;
use crate::app::account::menu;
use crate::app::api::{
    BoardAccess, BoardPress, BoardVersion, BoardVisibility, Caller, FirstMover, Page, PlayRefusal,
    Prompt, Start, TournamentPart,
};
use crate::app::boards::{self, location};
use crate::app::context::{Draft, FlowResult, Transaction};
use crate::app::play::{challenge, moves, versus};
use crate::app::tournament::pages;
use crate::app::{duel, games};
use crate::engine::Level;
use crate::game::{CountsFor, Game, GameError, Mode, Setup};
use crate::rules::Side;
use crate::store::{Location, Posted};

/// Handles a press on a board.
pub fn press(
    tx: &Transaction,
    caller: &Caller,
    version: BoardVersion,
    press: BoardPress,
) -> FlowResult {
    let mut game = tx.db.game(version.game)?.ok_or(PlayRefusal::GameGone)?;
    let side = game
        .acting_side(caller.player)
        .ok_or(PlayRefusal::Onlooker)?;
    let location = tx.db.board_location(game.id)?;
    match caller.access_to(&game, &location) {
        BoardAccess::Message
            if version.copy < location.copy && location.posted != Posted::Pending =>
        {
            return Ok(Draft::update(Page::MovedBoard(game.id, location)));
        }
        BoardAccess::Message => {
            let pressed = Location {
                posted: Posted::shown_in(caller.pressed_message()),
                copy: version.copy,
                ..caller.new_location(false)
            };
            location::record_press(tx, &mut game, pressed)?;
        }
        BoardAccess::Play(_) => {}
        BoardAccess::PlayInDiscord | BoardAccess::Watch => {
            return Err(PlayRefusal::OnlyInDiscord.into());
        }
    }
    if game.is_over() {
        return press_finished(tx, caller, game, press);
    }
    let prompt = if press != BoardPress::Show && version.revision != game.revision {
        Prompt::Outdated
    } else {
        moves::press(tx, &mut game, side, press)?
    };
    boards::reply_in_place(tx, caller, game, prompt)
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
    } else if let (BoardPress::Share, CountsFor::Duel(_)) = (press, game.policy().counts) {
        duel::share(tx, caller, &game)
    } else if press == BoardPress::Show || caller.button_still_shown() {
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
        BoardVisibility::Private
    } else {
        BoardVisibility::Default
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
                setup: if setup == Setup::SHORT {
                    Setup::CLASSIC
                } else {
                    setup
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

/// Answers a button whose id cannot be read. It redraws the board, the challenge or the card that
/// the button is on, and on any other message opens the menu.
pub fn unreadable(tx: &Transaction, caller: &Caller) -> FlowResult {
    let db = tx.reader();
    if let Some(message) = caller.pressed_message() {
        if let Some(game) = db.game_shown_in(message)? {
            return boards::reply_in_place(tx, caller, game, Prompt::None);
        }
        if let Some(challenge) = db.challenge_shown_in(message)? {
            return Ok(Draft::update(challenge::page(db, tx.now, challenge)?));
        }
        if let Some(tournament) = db.tournament_shown_in(message)? {
            return Ok(Draft::update(pages::page(
                db,
                tournament,
                TournamentPart::Card,
            )?));
        }
    }
    Ok(Page::Menu(menu::page(db, tx.now, caller)?).into())
}
