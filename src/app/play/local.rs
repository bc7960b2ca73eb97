//! Two players on one device.

use crate::app::boards;
use crate::app::context::{FlowResult, Transaction};
use crate::app::games::{self, StartRequest};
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
    boards::start_solo(
        tx,
        request,
        games::new_game(tx, Mode::Local(score), setup),
        request
            .caller
            .new_location(tx.db.is_quiet(request.caller.installed_server())?),
    )
}
