//! Two players on one device.

use crate::app::boards;
use crate::app::context::{FlowResult, Transaction};
use crate::app::games::{self, StartRequest};
use crate::game::{GameId, MatchScore, Mode, NewGame, Setup};

/// Starts a game on one device. `after` is the game whose match it continues.
pub fn start(
    tx: &Transaction,
    request: StartRequest,
    setup: Setup,
    after: Option<GameId>,
) -> FlowResult {
    let terms = match after {
        Some(id) => {
            let last = games::load_own(tx.reader(), request.caller, id)?;
            let mode = Mode::Local(last.match_score().unwrap_or_default());
            let terms = games::new_game(tx, mode, last.setup);
            NewGame {
                start: last.next_start(terms.seed, tx.now),
                ..terms
            }
        }
        None => games::new_game(tx, Mode::Local(MatchScore::default()), setup),
    };
    boards::start_solo(
        tx,
        request,
        terms,
        request
            .caller
            .new_location(tx.db.is_quiet(request.caller.installed_server())?),
    )
}
