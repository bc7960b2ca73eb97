//! Games against the four levels.

use super::start;
use super::start::StartRequest;
use crate::app::{FlowResult, PlayRefusal, Transaction, Visibility};
use crate::engine::Level;
use crate::game::{Mode, Opening};
use crate::rules::Stones;
use crate::store::Location;

/// Starts a ladder game. With no level, it uses the player's default level.
pub fn start(
    tx: &Transaction,
    request: StartRequest,
    level: Option<Level>,
    stones: Stones,
    visibility: Visibility,
    opening: Opening,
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
    // Sage could not be beaten from a fair start.
    if level == Level::Sage && opening == Opening::Fair {
        return Err(PlayRefusal::SageNeedsClassic.into());
    }
    let private = match visibility {
        Visibility::Default => tx.db.is_quiet(request.caller.installed_server())?,
        Visibility::Private => true,
        Visibility::Public => false,
    };
    start::alone(
        tx,
        request,
        start::new_game(tx, Mode::Ladder(level), stones, opening)?,
        Location {
            always_public: visibility == Visibility::Public,
            ..request.caller.new_location(private)
        },
    )
}
