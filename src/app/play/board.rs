//! The board's page, and the replies that show it.

use super::{fair_play, games};
use crate::app::duel::{self, DuelSummary};
use crate::app::learning::coach;
use crate::app::{
    Caller, FlowResult, NamedGame, Page, Placement, PlayRefusal, Reply, Request, SolverTask,
    Ticket, Transaction,
};
use crate::delivery::{Event, PingReason, Receipt, boards};
use crate::engine::Strength;
use crate::game::tournament::knockout::{Bracket, MatchResult};
use crate::game::tournament::{Format, Tournament};
use crate::game::{Game, GameId, LevelRecord, Mode, PingRule, PlayerId, Timestamp};
use crate::rules::Side;
use crate::store::{Location, Reader, StoreResult};

#[derive(Clone, Debug, PartialEq)]
pub struct BoardPage {
    pub named: NamedGame,
    pub ticket: Ticket,
    pub prompt: Prompt,
    /// Whether either player wants the position in sentences.
    pub text_board: bool,
    /// Whether every player has `sound` on.
    pub sound: bool,
    /// Whether a player has yet to finish a game or the lessons, and so is shown the lines that
    /// teach.
    pub teaches: bool,
    /// Whether its one player wants to see the stones move.
    pub animate: bool,
    pub details: BoardDetails,
    /// Whether Discord refused the latest turn ping.
    pub ping_refused: bool,
    /// Whether the computer is paused, because this game copies one of the player's counted games.
    pub paused: bool,
    /// Whether a move on the live board would reach the rival, who may have only the message.
    pub is_playable_on_web: bool,
}

/// What a board shows that only its mode has.
#[derive(Clone, Debug, PartialEq)]
pub enum BoardDetails {
    None,
    /// The player's record against this level.
    Ladder(LevelRecord),
    /// A duel that has no move yet.
    NewDuel {
        best_possible: Option<u8>,
    },
    FinishedDuel(DuelSummary),
    /// The player's usual strength, which the next game will have.
    Coach {
        usual_strength: Strength,
    },
    /// The tournament, and what a knockout's finished game means for its match.
    Tournament(Tournament, Option<MatchResult>),
}

/// A short message that calls players back to a board.
#[derive(Clone, Debug, PartialEq)]
pub struct PingPage {
    pub reason: PingReason,
    pub players: Vec<PlayerId>,
    pub named: NamedGame,
    pub board: Location,
}

/// A note or question about the press that the board answers. It is not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    None,
    Outdated,
    Undone,
    WarnOfUndo,
    ConfirmResigning(Side),
    /// A tournament is posting the board, and pings both players.
    Paired,
}

pub fn page(db: Reader, now: Timestamp, game: Game, prompt: Prompt) -> StoreResult<Page> {
    let location = db.board_location(game.id)?;
    page_at(db, now, game, location, prompt)
}

/// Like [`page`], with the names and the time zone of `location`.
pub fn page_at(
    db: Reader,
    now: Timestamp,
    mut game: Game,
    location: Location,
    prompt: Prompt,
) -> StoreResult<Page> {
    // Showing this page starts a waiting clock, so it shows the deadline that will then hold.
    game.start_clock(now);
    let (mut text_board, mut sound, mut teaches, mut animate) = (false, true, false, false);
    for id in game.members() {
        let player = db.player(id)?;
        text_board |= player.preferences.text_board;
        sound &= player.preferences.sound;
        teaches |= !player.lessons.is_complete() && !db.has_finished_a_game(id)?;
        animate |= player.preferences.animate == Some(true) && !game.is_between_members();
    }
    Ok(Page::Board(Box::new(BoardPage {
        ticket: Ticket {
            game: game.id,
            copy: location.copy,
            revision: game.revision,
        },
        prompt,
        text_board,
        sound,
        teaches,
        animate,
        details: details(db, now, &game, location)?,
        ping_refused: game.policy().pings != PingRule::Never && db.ping_was_refused(game.id)?,
        paused: fair_play::is_paused(db, &game)?,
        is_playable_on_web: is_playable_on_web(&game, location),
        named: games::with_names(db, game, location.server)?,
    })))
}

pub fn is_playable_on_web(game: &Game, location: Location) -> bool {
    !game.is_between_members() || location.can_be_edited()
}

fn details(
    db: Reader,
    now: Timestamp,
    game: &Game,
    location: Location,
) -> StoreResult<BoardDetails> {
    let player = game.seats.purple.member();
    Ok(match (&game.mode, player) {
        (Mode::Ladder(level), Some(player)) => {
            BoardDetails::Ladder(db.level_record(player, game.setup, *level)?)
        }
        (Mode::Duel { date, .. } | Mode::Practice(date), _) if game.is_over() => {
            BoardDetails::FinishedDuel(duel::summary(db, now, game, *date, location)?)
        }
        (Mode::Duel { date, .. } | Mode::Practice(date), _) if game.record.sowings().is_empty() => {
            BoardDetails::NewDuel {
                best_possible: duel::best_possible(db, *date)?,
            }
        }
        (Mode::Coach(_), Some(player)) => BoardDetails::Coach {
            usual_strength: coach::usual_strength(db, player)?,
        },
        (Mode::Tournament(paired), _) => match db.tournament(paired.tournament)? {
            Some(tournament) if game.is_over() && tournament.format() == Format::Knockout => {
                let result = Bracket::of(&db.roster(tournament.id)?).result_of(game.id);
                BoardDetails::Tournament(tournament, result)
            }
            Some(tournament) => BoardDetails::Tournament(tournament, None),
            None => BoardDetails::None,
        },
        (Mode::Ladder(_) | Mode::Coach(_), None)
        | (Mode::Duel { .. } | Mode::Practice(_) | Mode::Local(_) | Mode::Versus(_), _) => {
            BoardDetails::None
        }
    })
}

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
    let page = page_at(tx.reader(), tx.now, game, location, prompt)?;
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
        receipt = boards::redraw_receipt(tx.delivery(), &game)?;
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
        ..Reply::private(page(db, now, game, Prompt::None)?)
    })
}

/// Replies with a new game's board.
pub fn reply_in_new_message(tx: &Transaction, game: Game) -> FlowResult {
    let receipt = boards::first_receipt(tx.delivery(), &game)?;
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
    let receipt = boards::redraw_receipt(tx.delivery(), &game)?;
    reply(tx, game, prompt, Placement::Update, receipt)
}
