//! Games against the coach.

use crate::app::api::{FirstMover, SystemRefusal};
use crate::app::boards;
use crate::app::context::{FlowResult, Transaction};
use crate::app::games::{self, StartRequest, fair_play};
use crate::engine::Strength;
use crate::game::{Coaching, Ending, GameId, Mode, NewGame, Setup, Slot};
use crate::rules::{Position, Side};

/// Starts a coach game. With no strength, the strength adapts to the player.
pub fn start(
    tx: &Transaction,
    request: StartRequest,
    strength: Option<Strength>,
    first: FirstMover,
    setup: Setup,
) -> FlowResult {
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

fn begin(
    tx: &Transaction,
    request: StartRequest,
    coaching: Coaching,
    setup: Setup,
    position: Position,
) -> FlowResult {
    // A coach game has no effect on records, so the open one is cancelled without asking.
    for mut open in tx.db.open_games(request.caller.player)? {
        if open.policy().slot == Slot::Coach {
            games::end_off_board(tx, &mut open, Ending::Cancelled)?;
        }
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
