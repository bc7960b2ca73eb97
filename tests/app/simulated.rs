//! Short runs of the simulation. `cargo bench --bench simulation` is the long one.

use crate::simulation::{self, Sabotage, Totals};

const LONG_RUN: usize = 12_000;

fn simulate(seed: u64, presses: usize, sabotage: Sabotage) -> Totals {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    simulation::run(folder.path(), seed, presses, sabotage)
}

#[test]
fn nobody_loses_a_move_or_their_time_to_a_failure() {
    let totals = simulate(2, LONG_RUN / 6, Sabotage::None);
    assert!(
        totals.moves > 150 && totals.lost_on_time > 3,
        "too little happened: {totals:?}"
    );
}

#[test]
#[ignore = "slow: restarts are rare, so it takes a long run to meet them"]
fn nobody_loses_a_move_or_their_time_across_restarts() {
    let totals = simulate(1, LONG_RUN, Sabotage::None);
    assert!(
        totals.moves > 1000
            && totals.lost_on_time > 50
            && totals.restarts > 1
            && totals.restores > 0,
        "too little happened: {totals:?}"
    );
}

#[test]
#[ignore = "slow: it simulates until the sabotage shows"]
#[should_panic(expected = "a clock runs on a position that was not shown")]
fn the_simulation_fails_if_clocks_do_not_wait_for_their_moves() {
    simulate(1, LONG_RUN, Sabotage::IgnoreUnshownMoves);
}

#[test]
#[ignore = "slow: it simulates until the sabotage shows"]
#[should_panic(expected = "a player lost on time after")]
fn the_simulation_fails_if_a_silent_connection_counts_as_heard() {
    // Silence takes at most twenty seconds from a player, so few runs have a loss that shows it.
    for seed in 2..8 {
        simulate(seed, LONG_RUN, Sabotage::IgnoreSilence);
    }
}

#[test]
#[ignore = "slow: it simulates until the sabotage shows"]
#[should_panic(expected = "a clock runs on a position that was not shown")]
fn the_simulation_fails_if_a_refused_edit_counts_as_shown() {
    for seed in 3..10 {
        simulate(seed, LONG_RUN, Sabotage::IgnoreRefusals);
    }
}

#[test]
#[ignore = "slow: it simulates until the sabotage shows"]
#[should_panic(expected = "a player lost on time after")]
fn the_simulation_fails_if_a_pages_claim_counts_as_a_sign_of_the_gateway() {
    for seed in 1..8 {
        simulate(seed, LONG_RUN, Sabotage::TrustPagesClaims);
    }
}

#[test]
#[ignore = "slow: it simulates until the sabotage shows"]
#[should_panic(expected = "a clock runs on a position that was not shown")]
fn the_simulation_fails_if_a_restore_redraws_no_board() {
    for seed in 1..8 {
        simulate(seed, LONG_RUN, Sabotage::RestoreWithoutRedraw);
    }
}
