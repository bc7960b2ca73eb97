//! The cost of each sowing against Smart, checked by a plain branch-and-bound search.

use std::collections::HashSet;

use mancala_engine::{GameRecord, Level, Position, Side, costs_against_smart, fair};

/// Lowers `fewest` to the smallest final store that Smart can be held to from here.
fn search(position: Position, seed: u64, fewest: &mut u8, seen: &mut HashSet<Position>) {
    if position.store(Side::Navy) >= *fewest || !seen.insert(position) {
        return;
    }
    match position.turn() {
        None => *fewest = position.store(Side::Navy),
        Some(Side::Navy) => {
            let reply = Level::Smart.choose(&position, seed).unwrap();
            search(reply.after, seed, fewest, seen);
        }
        Some(Side::Purple) => {
            for sowing in position.sowings() {
                search(sowing.after, seed, fewest, seen);
            }
        }
    }
}

pub fn check(seed: u64) {
    let player = [Level::Seedling, Level::Smart, Level::Mastermind][seed as usize % 3];
    let mut record = GameRecord::new(fair::start(seed));
    while let Some(side) = record.position().turn() {
        let level = [player, Level::Smart][side as usize];
        let sowing = level.choose(record.position(), seed).unwrap();
        record.sow(sowing.pit).unwrap();
    }

    let mut fewest = record.position().store(Side::Navy);
    let mut costs = Vec::new();
    for sowing in record.sowings().iter().rev() {
        let fewest_after = fewest;
        if sowing.side == Side::Purple {
            search(sowing.before, seed, &mut fewest, &mut HashSet::new());
            costs.insert(0, fewest_after - fewest);
        }
    }
    let found = costs_against_smart(record.sowings(), seed);
    assert_eq!(found, costs, "seed {seed}");
}

#[test]
fn a_second_search_agrees_with_the_costs_of_a_few_duels() {
    (0..6).for_each(check);
}

#[test]
#[ignore = "slow: the second search is a plain one. The `teaching` benchmark checks a thousand"]
fn a_second_search_agrees_with_every_cost_of_fifty_duels() {
    (0..50).for_each(check);
}
