//! Games against the coach.

use crate::app::api::{FirstMover, SystemRefusal};
use crate::app::boards::{self, repost};
use crate::app::context::{FlowResult, Transaction};
use crate::app::games::{self, StartRequest, fair_play};
use crate::engine::Strength;
use crate::game::{Coaching, Ending, Game, GameId, Mode, NewGame, Setup, Slot};
use crate::rules::{Position, Rules, Side};
use crate::store::StoreResult;

/// Starts a coach game. With no strength, the strength adapts to the player. With no options at all, it
/// resumes a game in which the player has moved.
pub fn start(
    tx: &Transaction,
    request: StartRequest,
    strength: Option<Strength>,
    first: FirstMover,
    setup: Setup,
) -> FlowResult {
    if (strength, first, request.resigning) == (None, FirstMover::Player, None)
        && let Some(open) = open_game(tx, request)?.filter(|open| {
            has_begun(open)
                && open.setup.rules() == setup.rules()
                && setup == setup.with_usual_start()
        })
    {
        return repost::resume(tx, request.caller, open.id);
    }
    let position = setup.position(tx.seeds.next(), tx.now);
    let turned = first == FirstMover::Computer;
    let coaching = match strength {
        Some(strength) => Coaching::new(strength, false, turned),
        None => Coaching::new(
            games::usual_coach_strength(tx.reader(), request.caller.player)?,
            true,
            turned,
        ),
    };
    begin(tx, request, coaching, setup, position)
}

/// Starts from just before one sowing of a finished game, with the player in the place of whoever
/// made it.
pub fn try_again(tx: &Transaction, request: StartRequest, id: GameId, step: u16) -> FlowResult {
    let old = games::load_viewable(tx.reader(), request.caller, id)?;
    fair_play::require_reviewable(tx.reader(), tx.now, request.caller, &old)?;
    let sowing = old
        .record
        .sowings()
        .get(usize::from(step))
        .ok_or(SystemRefusal::UnknownButton)?;
    let coaching = Coaching::new(
        games::usual_coach_strength(tx.reader(), request.caller.player)?,
        false,
        sowing.side == Side::Navy,
    );
    let setup = match step {
        0 => old.setup,
        _ => old.setup.with_usual_start(),
    };
    begin(tx, request, coaching, setup, sowing.before)
}

/// Starts from a position of the analysis board, with the player in the place of the side to move.
pub fn play_on(tx: &Transaction, request: StartRequest, position: Position) -> FlowResult {
    let coaching = Coaching::new(
        games::usual_coach_strength(tx.reader(), request.caller.player)?,
        false,
        position.turn() == Some(Side::Navy),
    );
    let setup = match position.rules() {
        Rules::Kalah => Setup::CLASSIC,
        Rules::Avalanche => Setup::AVALANCHE,
    };
    begin(tx, request, coaching, setup, position)
}

fn open_game(tx: &Transaction, request: StartRequest) -> StoreResult<Option<Game>> {
    let mut open = tx.db.open_games(request.caller.player)?.into_iter();
    Ok(open.find(|game| game.policy().slot == Slot::Coach))
}

fn has_begun(game: &Game) -> bool {
    game.record
        .sowings()
        .iter()
        .any(|sowing| sowing.side == Side::Purple)
}

fn begin(
    tx: &Transaction,
    request: StartRequest,
    coaching: Coaching,
    setup: Setup,
    position: Position,
) -> FlowResult {
    // Starting a game asks before it replaces one in which the player has moved.
    if let Some(mut open) = open_game(tx, request)?.filter(|open| !has_begun(open)) {
        games::end_off_board(tx, &mut open, Ending::Cancelled)?;
    }
    let start = if coaching.turned {
        position.turned()
    } else {
        position
    };
    let terms = NewGame {
        mode: Mode::Coach(coaching),
        setup,
        start,
        seed: tx.seeds.next(),
    };
    boards::start_solo(tx, request, terms, request.caller.new_location(true))
}
