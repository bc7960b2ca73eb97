//! Two players on one device.

use super::start::StartRequest;
use super::{games, start};
use crate::app::{FlowResult, Transaction};
use crate::game::{GameId, MatchScore, Mode, Setup};

/// Starts a game on one device. `after` is the game whose match score it continues.
pub fn start(
    tx: &Transaction,
    request: StartRequest,
    setup: Setup,
    after: Option<GameId>,
) -> FlowResult {
    let score = match after {
        Some(id) => games::load_own(tx.reader(), request.caller, id)?
            .match_score()
            .unwrap_or_default(),
        None => MatchScore::default(),
    };
    start::alone(
        tx,
        request,
        start::new_game(tx, Mode::Local(score), setup)?,
        request
            .caller
            .new_location(tx.db.is_quiet(request.caller.installed_server())?),
    )
}
