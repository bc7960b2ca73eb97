//! The positions that games begin from.

use std::collections::HashSet;

use mancala_bot::rules::Position;
use mancala_bot::unstable::game::Setup;
use mancala_engine::avalanche_starts;

#[test]
fn against_sage_every_avalanche_start_is_one_that_purple_wins() {
    let chosen: HashSet<Position> = (0..1000)
        .map(|seed| Setup::AVALANCHE.position_against_sage(seed))
        .collect();
    let won = avalanche_starts::all()
        .iter()
        .filter(|start| start.lead > 0);
    assert_eq!(chosen, won.map(|start| start.position).collect());
}
