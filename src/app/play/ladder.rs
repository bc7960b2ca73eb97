//! Games against the four levels.

use crate::app::api::{BoardVisibility, PlayRefusal};
use crate::app::boards;
use crate::app::context::{FlowResult, Transaction};
use crate::app::games::{self, StartRequest};
use crate::engine::Level;
use crate::game::{Mode, Opening, Setup};
use crate::rules::Rules;
use crate::store::Location;

/// Starts a ladder game. With no level, it uses the player's default level.
pub fn start(
    tx: &Transaction,
    request: StartRequest,
    level: Option<Level>,
    setup: Setup,
    visibility: BoardVisibility,
) -> FlowResult {
    let progress = tx.db.player(request.caller.player)?.progress;
    let level = level.unwrap_or(progress.default_level());
    if level > progress.unlocked() {
        return Err(PlayRefusal::Locked {
            level,
            unlocked: progress.unlocked(),
        }
        .into());
    }
    match (setup.rules(), setup.opening()) {
        // Sage could not be beaten from a fair start.
        (Rules::Kalah, Opening::Fair) if level == Level::Sage => {
            return Err(PlayRefusal::SageNeedsClassic.into());
        }
        (Rules::Avalanche, Opening::Classic) => {
            return Err(PlayRefusal::AvalancheNeedsProvedStart.into());
        }
        _ => {}
    }
    let private = match visibility {
        BoardVisibility::Default => tx.db.is_quiet(request.caller.installed_server())?,
        BoardVisibility::Private => true,
        BoardVisibility::Public => false,
    };
    boards::start_solo(
        tx,
        request,
        games::new_game(tx, Mode::Ladder(level), setup),
        Location {
            always_public: visibility == BoardVisibility::Public,
            ..request.caller.new_location(private)
        },
    )
}
