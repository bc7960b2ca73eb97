//! The solver, Sage and reviews. Give `solve`, `sage` or `review` to run one part.
//! `PEER` may be a command with the same input and output as `mancala solve`.

mod common;

use std::fs::File;
use std::process::Command;
use std::time::{Duration, Instant};

use mancala_bot::rules::{Outcome, Position, Side, Stones};
use mancala_bot::unstable::engine::rng::SeededRng;
use mancala_bot::unstable::engine::solver::book::Book;
use mancala_bot::unstable::engine::solver::{Budget, Solver, TableSizes};
use mancala_bot::unstable::engine::{Evaluator, Level, Review, sage};
use serde_json::Value;

use common::seeded_games::game_between;
use common::{peer, percentile, timed};

fn main() {
    for (name, part) in [
        ("solve", solve as fn()),
        ("sage", sage_games),
        ("review", reviews),
    ] {
        if common::is_wanted(name) {
            part();
        }
    }
}

/// Times a whole process over the known positions with this many stones in play, and checks every
/// value.
fn check(mut program: Command, stones: std::ops::RangeInclusive<u64>) -> Duration {
    let rows = include_str!("../tests/data/solved.jsonl")
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let words = |list: &Value| {
        list.to_string()
            .replace("null", "-")
            .replace(',', " ")
            .replace(['[', ']'], "")
    };
    let line = |row: Value| {
        (
            format!(
                "{} {}\n",
                words(&row["board"]),
                row["side"].as_str().unwrap()
            ),
            words(&row["values"]) + "\n",
        )
    };
    let (input, expected): (String, String) = rows
        .filter(|row| stones.contains(&row["in_play"].as_u64().unwrap()))
        .map(line)
        .unzip();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &input).unwrap();
    let (output, time) = timed(|| program.stdin(File::open(&file).unwrap()).output().unwrap());
    assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
    println!(
        "{} positions with {stones:?} stones in play, all matched, in {time:.1?}",
        input.lines().count()
    );
    time
}

fn solve() {
    let mancala = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mancala"));
        command.arg("solve");
        command
    };
    let ours = check(mancala(), 0..=38);
    if let Some(peer) = peer() {
        println!(
            "{:.1} times as fast as the peer",
            check(peer, 0..=38).as_secs_f64() / ours.as_secs_f64()
        );
    }
    for stones in [Stones::Three, Stones::Four] {
        let (solver, mut budget) = (Solver::new(TableSizes::STANDARD, None), Budget::unlimited());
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
    check(mancala(), 39..=48);
}

/// Purple is each of the four levels in turn, playing one sowing in eight at random so that the
/// games differ.
fn sage_games() {
    let solver = Solver::new(TableSizes::FOR_THE_BOT, Some(Book::built_in()));
    // A second solver with no book judges each turn, so a wrong book entry would show too.
    let judge = Solver::new(
        TableSizes {
            endgame_stones: 24,
            table_megabytes: 1024,
        },
        None,
    );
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
    let solver = Solver::new(TableSizes::FOR_THE_BOT, Some(Book::built_in()));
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
