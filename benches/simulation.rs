//! A million simulated presses through every kind of failure. `SIMULATION_SEED` varies them.

mod common;
#[path = "../tests/app/simulation/mod.rs"]
#[allow(dead_code, reason = "only the tests use sabotage")]
mod simulation;

fn main() {
    let seed = std::env::var("SIMULATION_SEED").map_or(1, |seed| seed.parse().unwrap());
    // Every commit is synced, so set TMPDIR to a folder in memory.
    let folder = tempfile::tempdir().unwrap();
    let (totals, time) = common::timed(|| {
        simulation::run(folder.path(), seed, 1_000_000, simulation::Sabotage::None)
    });
    println!("in {time:.0?}: {totals:?}");
    assert!(
        totals.lost_on_time > 1000 && totals.restores > 10 && totals.presses_on_pages > 1000,
        "too little happened"
    );
}
