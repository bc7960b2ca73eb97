//! The solver, Sage and reviews. Give `openings`, `sage` or `review` to run one part.

mod common;

use std::time::{Duration, Instant};

use mancala_engine::rng::SeededRng;
use mancala_engine::solver::{Budget, Solver, TableSizes};
use mancala_engine::{Evaluator, Level, Review, sage};
use mancala_engine::{Outcome, Position, Side, Stones};

use common::seeded_games::game_between;
use common::{percentile, timed};

fn main() {
    for (name, part) in [
        ("openings", openings as fn()),
        ("sage", sage_games),
        ("review", reviews),
    ] {
        if common::is_wanted(name) {
            part();
        }
    }
}

fn openings() {
    for stones in [Stones::Three, Stones::Four] {
        let (solver, mut budget) = (
            Solver::without_book(TableSizes::STANDARD),
            Budget::unlimited(),
        );
        let (lead, time) = timed(|| {
            solver
                .value(&Position::opening(stones), Side::Purple, &mut budget)
                .unwrap()
        });
        println!(
            "{stones:?} stones, from nothing: {lead:+} in {time:.2?} and {} nodes",
            budget.spent()
        );
    }
}

/// Purple is each of the four levels in turn, playing one sowing in eight at random so that the
/// games differ.
fn sage_games() {
    let solver = Solver::new(TableSizes::SMALL);
    // A second solver with no book judges each turn, so a wrong book entry would show too.
    let judge = Solver::without_book(TableSizes {
        endgame_stones: 24,
        table_megabytes: 1024,
    });
    let result = |position: &Position| {
        [0, 1]
            .into_iter()
            .take_while(|&lead| {
                judge
                    .can_force(position, Side::Navy, lead, &mut Budget::unlimited())
                    .unwrap()
            })
            .count()
    };
    let (mut times, mut slips, mut unproved, mut wins) = (Vec::new(), 0, 0, [0; 4]);
    for seed in 0..200 {
        let (mut position, mut rng) = (
            Position::opening(Stones::Four),
            SeededRng::new(b"sage's rival", seed),
        );
        while let Some(side) = position.turn() {
            let before = position;
            if side == Side::Purple {
                let level = Level::ALL[seed as usize % 4];
                let level = if rng.below(8) == 0 {
                    Level::Seedling
                } else {
                    level
                };
                let perfect = || {
                    sage::choose(&judge, &position, &mut Budget::unlimited())
                        .map(|choice| choice.sowing)
                };
                let from_book = || solver.book_sowing(&position);
                position = level
                    .choose(&position, seed)
                    .or_else(from_book)
                    .or_else(perfect)
                    .unwrap()
                    .after;
                continue;
            }
            let deadline = Instant::now() + sage::TURN_LIMIT;
            let (turn, time) = timed(|| sage::turn(&solver, &before, seed, || deadline));
            position = turn[turn.len() - 1].sowing.after;
            times.push(time);
            unproved += turn.iter().filter(|choice| !choice.perfect).count();
            slips += usize::from(result(&position) < result(&before));
        }
        wins[seed as usize % 4] +=
            usize::from(position.outcome() == Some(Outcome::Won(Side::Navy)));
    }
    let [median, nearly_all, slowest] = [50, 99, 100].map(|percent| percentile(&times, percent));
    println!(
        "Sage won {wins:?} of 50 games against each. Of {} turns, {slips} worsened the result; {unproved} sowings were not proved best",
        times.len()
    );
    println!("a turn took a median {median:.2?}, p99 {nearly_all:.2?}, at most {slowest:.2?}");
    assert_eq!(slips, 0);
}

fn reviews() {
    let solver = Solver::new(TableSizes::SMALL);
    let review = |seed: u64| {
        let game = game_between(
            [
                Level::ALL[seed as usize % 3],
                Level::ALL[seed as usize / 3 % 3],
            ],
            Stones::Four,
            seed,
        );
        timed(|| {
            Review::compute(
                Evaluator::Perfect(&solver),
                game.start(),
                game.sowings(),
                Instant::now() + Review::TIME_LIMIT,
            )
            .is_proved()
        })
    };
    let (proved, times): (Vec<bool>, Vec<Duration>) = (0..90).map(review).unzip();
    let [median, slowest] = [50, 100].map(|percent| percentile(&times, percent));
    println!(
        "{} of 90 reviews were wholly exact; median {median:.2?}, at most {slowest:.2?}",
        proved.iter().filter(|&&proved| proved).count()
    );
}
