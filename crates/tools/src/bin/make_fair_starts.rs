//! Rebuilds `assets/fair-starts.txt`: `cargo run --release --example make_fair_starts`.

use mancala_bot::unstable::engine::fair;
use mancala_bot::unstable::engine::solver::book::Book;
use mancala_bot::unstable::engine::solver::{Solver, TableSizes};

fn main() -> std::io::Result<()> {
    let starts = fair::find(&Solver::new(TableSizes::STANDARD, Some(Book::built_in())));
    println!("{} fair starts", starts.len());
    std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fair-starts.txt"),
        starts.join("\n") + "\n",
    )
}
