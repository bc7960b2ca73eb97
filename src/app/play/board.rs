//! The board: its page, and what its buttons do.

use super::{fair_play, games, start, versus};
use crate::app::account::menu;
use crate::app::duel::{self, DuelSummary};
use crate::app::learning::coach::{self, CoachNotes, FirstMover};
use crate::app::learning::review;
use crate::app::{
    BoardPress, Caller, FlowResult, LearningRefusal, NamedGame, Page, Placement, PlayRefusal,
    Reply, Request, ReviewPart, SolverTask, Start, StoreResult, Ticket, Transaction, Visibility,
    posting,
};
use crate::game::tournament::Tournament;
use crate::game::{
    CountsFor, Ending, Event, Game, GameError, GameId, Mode, Opening, Timestamp, UndoRule,
};
use crate::rules::{Pit, Side};
use crate::store::Reader;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardPage {
    pub named: NamedGame,
    pub prompt: Prompt,
    /// Whether either player wants the position in sentences.
    pub text_board: bool,
    /// Whether both want to be called back.
    pub sound: bool,
    /// On the ladder, the player's best score against this level.
    pub best: Option<u8>,
    /// For a finished duel or practice.
    pub duel: Option<DuelSummary>,
    pub coach: Option<CoachNotes>,
    pub tournament: Option<Tournament>,
    /// Whether the computer is keeping silent, because the game copies one that counts.
    pub paused: bool,
}

/// What the board has to say about the press that it answers. None of it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    None,
    Outdated,
    Undone,
    WarnOfUndo,
    ConfirmResigning(Side),
    /// A tournament is posting it, and calls both players.
    Paired,
}

pub fn page(db: Reader, now: Timestamp, game: Game, prompt: Prompt) -> StoreResult<Page> {
    let mut text_board = false;
    let mut sound = true;
    let mut best = None;
    let mut coach = None;
    for player in game.members() {
        let stored = db.player(player)?;
        text_board |= stored.preferences.text_board;
        sound &= stored.preferences.sound;
        coach = coach::notes(&game, stored.coach_strength);
        if let CountsFor::Ladder(level) = game.policy().counts {
            best = db.level_record(player, game.stones, level)?.best;
        }
    }
    let duel = match game.mode.date() {
        Some(date) if game.is_over() => Some(duel::summary(db, now, &game, date)?),
        _ => None,
    };
    let paused = fair_play::is_paused(db, &game)?;
    let tournament = match game.mode.tournament_game() {
        Some(tournament_game) => db.tournament(tournament_game.tournament)?,
        None => None,
    };
    let named = games::with_names_at_board(db, game)?;
    Ok(Page::Board(Box::new(BoardPage {
        named,
        prompt,
        text_board,
        sound,
        best,
        duel,
        coach,
        tournament,
        paused,
    })))
}

/// What the game is waiting for the solver to do.
fn solver_task_for(db: Reader, game: &Game) -> StoreResult<Option<SolverTask>> {
    let work = if game.awaits_coach() {
        SolverTask::Coaching(game.id)
    } else if game.awaits_computer() {
        SolverTask::SageTurn(game.id)
    } else {
        return Ok(None);
    };
    Ok(if fair_play::is_paused(db, game)? {
        None
    } else {
        Some(work)
    })
}

/// The board, with the solver set to work if the game is waiting for it.
pub fn reply(tx: &Transaction, game: Game, prompt: Prompt, placement: Placement) -> FlowResult {
    let work = solver_task_for(tx.reader(), &game)?
        .map(|work| (work, Some(Request::Refresh(Ticket::of(&game)))));
    Ok(Reply {
        work,
        ..Reply::new(page(tx.reader(), tx.now, game, prompt)?, placement)
    })
}

pub fn refresh(tx: &Transaction, ticket: Ticket) -> FlowResult {
    let game = tx.db.game(ticket.game)?.ok_or(PlayRefusal::GameGone)?;
    if ticket.copy < game.post.copy {
        return Ok(Reply::update(Page::MovedBoard(Box::new(game))));
    }
    reply(tx, game, Prompt::None, Placement::Update)
}

pub fn press(tx: &Transaction, caller: &Caller, ticket: Ticket, press: BoardPress) -> FlowResult {
    let mut game = tx.db.game(ticket.game)?.ok_or(PlayRefusal::GameGone)?;
    if press == BoardPress::Menu {
        let work = solver_task_for(tx.reader(), &game)?.map(|work| (work, None));
        return Ok(Reply {
            work,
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
    if ticket.copy < game.post.copy && game.post.shown {
        return Ok(Reply::update(Page::MovedBoard(Box::new(game))));
    }
    posting::adopt_pressed_message(tx, caller, &mut game, ticket)?;
    if game.is_over() {
        return press_finished(tx, caller, game, press);
    }
    let prompt = if press != BoardPress::Show && ticket.revision != game.revision {
        Prompt::Outdated
    } else {
        press_open(tx, &mut game, side, press)?
    };
    reply(tx, game, prompt, Placement::Update)
}

/// The buttons that only show something, which onlookers may press too.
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

fn press_open(
    tx: &Transaction,
    game: &mut Game,
    side: Side,
    press: BoardPress,
) -> FlowResult<Prompt> {
    let undo = game.policy().undo;
    let (outcome, prompt) = match press {
        BoardPress::Show => return Ok(Prompt::None),
        BoardPress::Sow(_) if game.awaits_computer() => return Ok(Prompt::None),
        BoardPress::Hint if fair_play::is_paused(tx.reader(), game)? => {
            return Err(LearningRefusal::HintWouldHelp.into());
        }
        BoardPress::Hint => (game.ask_for_hint(), Prompt::None),
        BoardPress::TakeBack => (game.take_back_warned(), Prompt::Undone),
        BoardPress::Sow(pit) => (game.play(side, pit, tx.now), Prompt::None),
        BoardPress::Undo if undo == UndoRule::ByConsent => (game.ask_to_undo(side), Prompt::None),
        BoardPress::Undo
            if undo == UndoRule::Warned && !game.undone && game.undoable().is_some() =>
        {
            return Ok(Prompt::WarnOfUndo);
        }
        BoardPress::Undo | BoardPress::UndoAnyway => (game.undo(), Prompt::Undone),
        BoardPress::AllowUndo => (game.allow_undo(side, tx.now), Prompt::None),
        BoardPress::RefuseUndo => (game.refuse_undo(side), Prompt::None),
        BoardPress::AskToResign => return Ok(Prompt::ConfirmResigning(side)),
        BoardPress::Resign(asker) if asker == side => {
            (Ok(game.end(Ending::Resigned(side), tx.now)), Prompt::None)
        }
        BoardPress::Resign(_) => (Err(GameError::OpponentsQuestion), Prompt::None),
        BoardPress::Claim => (game.claim(side, tx.now), Prompt::None),
        BoardPress::Menu
        | BoardPress::NextLevel
        | BoardPress::PlayAgain
        | BoardPress::Rematch
        | BoardPress::WithdrawRematch
        | BoardPress::Share
        | BoardPress::Practice
        | BoardPress::LastTurn
        | BoardPress::Review
        | BoardPress::Replay => return Ok(Prompt::Outdated),
    };
    if outcome == Err(GameError::DoesNotApply) {
        return Ok(Prompt::Outdated);
    }
    save_or_refuse(tx, game, outcome)?;
    Ok(prompt)
}

fn press_finished(tx: &Transaction, caller: &Caller, game: Game, press: BoardPress) -> FlowResult {
    if let Some(next) = next_game(&game, press) {
        return start::start(tx, caller, next, None);
    }
    let db = tx.reader();
    if press == BoardPress::WithdrawRematch {
        versus::withdraw_rematch(tx, caller, game)
    } else if let (BoardPress::Practice, Some(date)) = (press, game.mode.date()) {
        duel::practise(tx, caller, date)
    } else if let (BoardPress::Share, CountsFor::Duel(date)) = (press, game.policy().counts) {
        duel::share(db, tx.now, caller, &game, date)
    } else if press == BoardPress::Show || caller.button_still_shown() {
        // A message that still has the button has yet to show how the game ended.
        reply(tx, game, Prompt::None, Placement::Update)
    } else {
        games::refuse(db, &game, GameError::GameOver)
    }
}

/// The game that this button of a finished board starts, if it starts one.
fn next_game(game: &Game, press: BoardPress) -> Option<Start> {
    let stones = game.stones;
    let visibility = if game.post.private {
        Visibility::Private
    } else {
        Visibility::Default
    };
    match game.mode {
        Mode::Ladder(level) if press == BoardPress::NextLevel => Some(Start::Ladder {
            level: level.next(),
            stones,
            visibility,
        }),
        Mode::Ladder(level) if press == BoardPress::PlayAgain => Some(Start::Ladder {
            level: Some(level),
            stones,
            visibility,
        }),
        Mode::Local(_) if press == BoardPress::PlayAgain => Some(Start::Local {
            stones,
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
                opening: if game.opening_moves().is_empty() {
                    Opening::Classic
                } else {
                    Opening::Fair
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

pub fn typed_move(tx: &Transaction, caller: &Caller, mut game: Game, pit: Pit) -> FlowResult {
    let side = game.side_of(caller.player).ok_or(PlayRefusal::Onlooker)?;
    posting::require_here(caller, &game)?;
    if !game.awaits_computer() {
        let outcome = game.play(side, pit, tx.now);
        save_or_refuse(tx, &mut game, outcome)?;
    }
    posting::replace_board(tx, caller, game)
}

fn save_or_refuse(
    tx: &Transaction,
    game: &mut Game,
    outcome: Result<Event, GameError>,
) -> FlowResult<()> {
    match outcome {
        Ok(event) => games::save(tx, game, event)?,
        Err(error) => return games::refuse(tx.reader(), game, error),
    }
    Ok(coach::reply_quickly(tx, game)?)
}
