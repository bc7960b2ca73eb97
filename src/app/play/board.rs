//! The board: its page, and what its buttons do.

use super::{fair_play, games, start, versus};
use crate::app::account::menu;
use crate::app::duel::{self, DuelSummary};
use crate::app::learning::coach::{self, CoachNotes, First};
use crate::app::learning::review;
use crate::app::{
    Caller, Flow, NamedGame, Page, Placement, Press, Refusal, Reply, Request, ReviewPart, Start,
    Stored, Ticket, Transaction, Work, posting,
};
use crate::game::tournament::Tournament;
use crate::game::{Counts, Ending, Event, Game, GameId, Mode, Objection, Opening, Timestamp, Undo};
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
    pub held: bool,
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

pub fn page(db: Reader, now: Timestamp, game: Game, prompt: Prompt) -> Stored<Page> {
    let mut text_board = false;
    let mut sound = true;
    let mut best = None;
    let mut coach = None;
    for player in game.members() {
        let stored = db.player(player)?;
        text_board |= stored.switches.text_board;
        sound &= stored.switches.sound;
        coach = coach::notes(&game, stored.coach_strength);
        if let Counts::Ladder(level) = game.policy().counts {
            best = db.level_record(player, game.stones, level)?.best;
        }
    }
    let duel = match game.mode.date() {
        Some(date) if game.is_over() => Some(duel::summary(db, now, &game, date)?),
        Some(_) | None => None,
    };
    let held = fair_play::is_held(db, &game)?;
    let tournament = match game.mode.fixture() {
        Some(fixture) => db.tournament(fixture.tournament)?,
        None => None,
    };
    let named = games::named_at_post(db, game)?;
    Ok(Page::Board(Box::new(BoardPage {
        named,
        prompt,
        text_board,
        sound,
        best,
        duel,
        coach,
        tournament,
        held,
    })))
}

/// What the game is waiting for the solver to do.
fn work_for(db: Reader, game: &Game) -> Stored<Option<Work>> {
    let work = if game.awaits_coach() {
        Work::Coaching(game.id)
    } else if game.awaits_computer() {
        Work::SageTurn(game.id)
    } else {
        return Ok(None);
    };
    Ok(if fair_play::is_held(db, game)? {
        None
    } else {
        Some(work)
    })
}

/// The board, with the solver set to work if the game is waiting for it.
pub fn reply(tx: &Transaction, game: Game, prompt: Prompt, placement: Placement) -> Flow {
    let work =
        work_for(*tx.db, &game)?.map(|work| (work, Some(Request::Refresh(Ticket::of(&game)))));
    Ok(Reply {
        work,
        ..Reply::new(page(*tx.db, tx.now, game, prompt)?, placement)
    })
}

pub fn refresh(tx: &Transaction, ticket: Ticket) -> Flow {
    let game = tx.db.game(ticket.game)?.ok_or(Refusal::GameGone)?;
    if ticket.copy < game.post.copy {
        return Ok(Reply::update(Page::MovedBoard(Box::new(game))));
    }
    reply(tx, game, Prompt::None, Placement::Update)
}

pub fn press(tx: &Transaction, caller: &Caller, ticket: Ticket, press: Press) -> Flow {
    let mut game = tx.db.game(ticket.game)?.ok_or(Refusal::GameGone)?;
    if press == Press::Menu {
        let work = work_for(*tx.db, &game)?.map(|work| (work, None));
        return Ok(Reply {
            work,
            ..Reply::private(Page::Menu(menu::page(*tx.db, tx.now, caller)?))
        });
    }
    if matches!(press, Press::LastTurn | Press::Review | Press::Replay) {
        return watch(tx, caller, game.id, press);
    }
    let side = game.side_of(caller.player).ok_or(Refusal::Onlooker)?;
    if ticket.copy < game.post.copy && game.post.shown {
        return Ok(Reply::update(Page::MovedBoard(Box::new(game))));
    }
    posting::adopt_pressed_message(tx, caller, &mut game, ticket)?;
    if game.is_over() {
        return press_finished(tx, caller, game, press);
    }
    let prompt = if press != Press::Show && ticket.revision != game.revision {
        Prompt::Outdated
    } else {
        press_open(tx, &mut game, side, press)?
    };
    reply(tx, game, prompt, Placement::Update)
}

/// The buttons that only show something, which onlookers may press too.
fn watch(tx: &Transaction, caller: &Caller, id: GameId, press: Press) -> Flow {
    let db = *tx.db;
    let game = games::watchable(db, caller, id)?;
    if press == Press::Review {
        review::review(
            db,
            tx.now,
            caller,
            game,
            ReviewPart::Chart,
            Placement::Private,
        )
    } else if press == Press::Replay {
        review::replay(tx, caller, game)
    } else if game.news().is_empty() {
        Err(Refusal::NoMoves.into())
    } else {
        Ok(Reply::private(Page::LastTurn(Box::new(games::named(
            db,
            game,
            caller.server,
        )?))))
    }
}

fn press_open(tx: &Transaction, game: &mut Game, side: Side, press: Press) -> Flow<Prompt> {
    let undo = game.policy().undo;
    let (outcome, prompt) = match press {
        Press::Show => return Ok(Prompt::None),
        Press::Sow(_) if game.awaits_computer() => return Ok(Prompt::None),
        Press::Hint if fair_play::is_held(*tx.db, game)? => {
            return Err(Refusal::HintWouldHelp.into());
        }
        Press::Hint => (game.ask_for_hint(), Prompt::None),
        Press::TakeBack => (game.take_back_warned(), Prompt::Undone),
        Press::Sow(pit) => (game.play(side, pit, tx.now), Prompt::None),
        Press::Undo if undo == Undo::ByConsent => (game.ask_to_undo(side), Prompt::None),
        Press::Undo if undo == Undo::Warned && !game.undone && game.undoable().is_some() => {
            return Ok(Prompt::WarnOfUndo);
        }
        Press::Undo | Press::UndoAnyway => (game.undo(), Prompt::Undone),
        Press::AllowUndo => (game.allow_undo(side, tx.now), Prompt::None),
        Press::RefuseUndo => (game.refuse_undo(side), Prompt::None),
        Press::AskToResign => return Ok(Prompt::ConfirmResigning(side)),
        Press::Resign(asker) if asker == side => {
            (Ok(game.end(Ending::Resigned(side), tx.now)), Prompt::None)
        }
        Press::Resign(_) => (Err(Objection::OpponentsQuestion), Prompt::None),
        Press::Claim => (game.claim(side, tx.now), Prompt::None),
        Press::Menu
        | Press::NextLevel
        | Press::PlayAgain
        | Press::Rematch
        | Press::WithdrawRematch
        | Press::Share
        | Press::Practice
        | Press::LastTurn
        | Press::Review
        | Press::Replay => return Ok(Prompt::Outdated),
    };
    if outcome == Err(Objection::DoesNotApply) {
        return Ok(Prompt::Outdated);
    }
    save_or_refuse(tx, game, outcome)?;
    Ok(prompt)
}

fn press_finished(tx: &Transaction, caller: &Caller, game: Game, press: Press) -> Flow {
    if let Some(next) = next_game(&game, press) {
        return start::start(tx, caller, next, None);
    }
    let db = *tx.db;
    if press == Press::WithdrawRematch {
        versus::withdraw_rematch(tx, caller, game)
    } else if let (Press::Practice, Some(date)) = (press, game.mode.date()) {
        duel::practise(tx, caller, date)
    } else if let (Press::Share, Counts::Duel(date)) = (press, game.policy().counts) {
        duel::share(db, tx.now, caller, &game, date)
    } else if press == Press::Show || caller.button_still_shown() {
        // A message that still has the button has yet to show how the game ended.
        reply(tx, game, Prompt::None, Placement::Update)
    } else {
        Err(Refusal::GameOver.into())
    }
}

/// The game that this button of a finished board starts, if it starts one.
fn next_game(game: &Game, press: Press) -> Option<Start> {
    let (stones, private) = (game.stones, game.post.private);
    match game.mode {
        Mode::Ladder(level) if press == Press::NextLevel => Some(Start::Ladder {
            level: level.next(),
            stones,
            private,
        }),
        Mode::Ladder(level) if press == Press::PlayAgain => Some(Start::Ladder {
            level: Some(level),
            stones,
            private,
        }),
        Mode::Local(_) if press == Press::PlayAgain => Some(Start::Local {
            stones,
            after: Some(game.id),
        }),
        Mode::Coach(ref coaching) if press == Press::PlayAgain => {
            let is_second = game.record.start().turn() == Some(Side::Navy);
            Some(Start::Coach {
                strength: (!coaching.follows).then_some(coaching.strength),
                first: if is_second {
                    First::Computer
                } else {
                    First::Player
                },
                opening: if game.prelude().is_empty() {
                    Opening::Classic
                } else {
                    Opening::Fair
                },
            })
        }
        Mode::Versus(_) if press == Press::Rematch => Some(Start::Rematch(game.id)),
        Mode::Ladder(_)
        | Mode::Duel { .. }
        | Mode::Practice(_)
        | Mode::Local(_)
        | Mode::Versus(_)
        | Mode::Coach(_)
        | Mode::Tournament(_) => None,
    }
}

pub fn typed_move(tx: &Transaction, caller: &Caller, mut game: Game, pit: Pit) -> Flow {
    let side = game.side_of(caller.player).ok_or(Refusal::Onlooker)?;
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
    outcome: Result<Event, Objection>,
) -> Flow<()> {
    let refusal = match outcome {
        Ok(event) => {
            games::save(tx, game, event)?;
            return Ok(coach::reply_quickly(tx, game)?);
        }
        Err(Objection::GameOver) => Refusal::GameOver,
        Err(Objection::EmptyPit(pit)) => Refusal::EmptyPit {
            pit,
            legal: game.position().legal_pits().collect(),
        },
        Err(Objection::NotYourTurn) => {
            let side = game.turn().ok_or(Refusal::GameOver)?;
            let mut named = games::named_at_post(*tx.db, game.clone())?;
            Refusal::NotYourTurn {
                side,
                seat: game.seats[side],
                name: named.names[side].take(),
            }
        }
        Err(Objection::NothingToUndo) => Refusal::NothingToUndo,
        Err(Objection::NotYourSowing) => Refusal::NotYourSowing,
        Err(Objection::UndoAlreadyAsked) => Refusal::UndoAlreadyAsked,
        Err(Objection::OpponentsQuestion) => Refusal::OpponentsQuestion,
        Err(Objection::ClaimOnOwnTurn) => Refusal::ClaimOnOwnTurn,
        Err(Objection::ClaimTooSoon(at)) => Refusal::ClaimTooSoon(at),
        Err(Objection::DoesNotApply) => Refusal::UnknownButton,
    };
    Err(refusal.into())
}
