use super::start;
use super::start::Wish;
use crate::app::{Flow, Refusal, Transaction};
use crate::engine::Level;
use crate::game::{Mode, Terms};
use crate::rules::Stones;

/// With no level, the player's default.
pub fn start(
    tx: &Transaction,
    wish: Wish,
    level: Option<Level>,
    stones: Stones,
    private: bool,
) -> Flow {
    let progress = tx.db.player(wish.caller.player)?.progress;
    let level = level.unwrap_or(progress.default_level());
    if level > progress.unlocked() {
        return Err(Refusal::Locked {
            level,
            unlocked: progress.unlocked(),
        }
        .into());
    }
    start::alone(
        tx,
        wish,
        Terms::from_opening(Mode::Ladder(level), stones, tx.seeds.next()),
        private,
    )
}
