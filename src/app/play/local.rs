//! Two players on one device.

use super::start::Wish;
use super::{games, start};
use crate::app::{Flow, Transaction};
use crate::game::{GameId, MatchScore, Mode, Terms};
use crate::rules::Stones;

/// `after` is the game whose match score is carried on.
pub fn start(tx: &Transaction, wish: Wish, stones: Stones, after: Option<GameId>) -> Flow {
    let score = match after {
        Some(id) => games::own(*tx.db, wish.caller, id)?
            .match_score()
            .unwrap_or_default(),
        None => MatchScore::default(),
    };
    start::alone(
        tx,
        wish,
        Terms::from_opening(Mode::Local(score), stones, tx.seeds.next()),
        tx.db.is_quiet(wish.caller.home())?,
    )
}
