//! Avalanche's solver, Sage, reviews, levels and starts. Give `solve`, `sage`, `review`, `levels` or
//! `starts` to run one part. `PEER` may be CMancala's command: `Mancala --api --mode avalanche`.

mod common;

use std::fs::File;
use std::process::Command;
use std::time::{Duration, Instant};

use mancala_engine::rng::SeededRng;
use mancala_engine::solver::{Budget, Solver, TableSizes};
use mancala_engine::{Evaluator, Level, Review, avalanche_starts, sage};
use mancala_engine::{Hole, Outcome, Position, Rules, Side, Sowing, Stones};

use common::{peer, percentile, timed};

const GAMES: u64 = 1000;

fn main() {
    for (name, part) in [
        ("solve", solve as fn()),
        ("sage", sage_games),
        ("review", reviews),
        ("levels", levels),
        ("starts", starts),
    ] {
        if common::is_wanted(name) {
            part();
        }
    }
}

fn start(seed: u64) -> Position {
    let starts = avalanche_starts::all();
    starts[seed as usize % starts.len()].position
}

fn play(mut position: Position, mut choose: impl FnMut(&Position, Side) -> Sowing) -> Vec<Sowing> {
    let mut sowings = Vec::new();
    while let Some(side) = position.turn() {
        let sowing = choose(&position, side);
        position = sowing.after;
        sowings.push(sowing);
    }
    sowings
}

fn between(levels: [Level; 2], seed: u64) -> Vec<Sowing> {
    play(start(seed), |position, side| {
        levels[side as usize].choose(position, seed).unwrap()
    })
}

/// Returns 1 for a win, and a half for a tie.
fn points(game: &[Sowing], side: Side) -> f64 {
    match game[game.len() - 1].after.outcome() {
        Some(Outcome::Won(winner)) => f64::from(winner == side),
        _ => 0.5,
    }
}

/// Solves the usual board, and positions of 24 to 36 stones from games between two Smarts.
fn solve() {
    let mut positions = vec![Position::opening(Stones::Four).with_rules(Rules::Avalanche)];
    for seed in 0..39 {
        let game = between([Level::Smart; 2], seed);
        let banked = |position: &Position| {
            Side::BOTH.map(|side| u64::from(position.stones(Hole::Store(side))))
        };
        let small_enough =
            |sowing: &&Sowing| 48 - banked(&sowing.before).iter().sum::<u64>() <= 24 + seed % 13;
        positions.extend(game.iter().find(small_enough).map(|sowing| sowing.before));
    }
    let (values, ours) = timed(|| {
        let solver = Solver::without_book(TableSizes::STANDARD);
        let value = |position: &Position| {
            solver
                .value(position, position.turn().unwrap(), &mut Budget::unlimited())
                .unwrap()
        };
        positions.iter().map(value).collect::<Vec<_>>()
    });
    println!("{} positions solved in {ours:.1?}", positions.len());
    assert_eq!(values[0], 42);
    if let Some(peer) = peer() {
        let (theirs, time) = timed(|| ask_cmancala(peer, &positions));
        assert_eq!(values, theirs);
        println!(
            "the same values, {:.1} times as fast as the peer",
            time.as_secs_f64() / ours.as_secs_f64()
        );
    }
}

fn ask_cmancala(mut program: Command, positions: &[Position]) -> Vec<i8> {
    // Its code for a board is one number: a bit for the side to move, and then a byte for each hole.
    // The code is too short for a full store, so the stores are sent empty and their lead is added after.
    let request = |position: &Position| {
        let mut bytes = [0; 16];
        bytes[..13].copy_from_slice(&position.holes()[..13]);
        bytes[6] = 0;
        let code =
            u128::from_le_bytes(bytes) << 1 | u128::from(position.turn() == Some(Side::Purple));
        format!("SOLVE {code:027x}\n")
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, positions.iter().map(request).collect::<String>()).unwrap();
    let output = program.stdin(File::open(&file).unwrap()).output().unwrap();
    let answers = String::from_utf8(output.stdout).unwrap();
    let value = |(answer, position): (&str, &Position)| {
        let mover = position.turn().unwrap();
        let store = |side| position.stones(Hole::Store(side)) as i8;
        let rest: i8 = answer.split(' ').next().unwrap().parse().unwrap();
        store(mover) - store(!mover) + rest
    };
    answers
        .split("OK EVAL ")
        .skip(1)
        .zip(positions)
        .map(value)
        .collect()
}

/// Sage plays as it does on the ladder, against Mastermind.
fn sage_games() {
    let solver = Solver::without_book(TableSizes::SMALL);
    let games = std::env::var("GAMES").map_or(GAMES, |games| games.parse().unwrap());
    let (mut times, mut unproved, mut wins) = (Vec::new(), 0, 0);
    for seed in 0..games {
        let mut position = avalanche_starts::pick(seed, 1);
        while let Some(side) = position.turn() {
            if side == Side::Purple {
                position = Level::Mastermind.choose(&position, seed).unwrap().after;
                continue;
            }
            let deadline = Instant::now() + sage::TURN_LIMIT;
            let (turn, time) = timed(|| sage::turn(&solver, &position, seed, || deadline));
            position = turn[turn.len() - 1].sowing.after;
            times.push(time);
            unproved += turn.iter().filter(|choice| !choice.perfect).count();
        }
        wins += u64::from(position.outcome() == Some(Outcome::Won(Side::Navy)));
    }
    let [median, nearly_all, slowest] = [50, 99, 100].map(|percent| percentile(&times, percent));
    println!(
        "Sage beat Mastermind in {wins} of {games} games; {unproved} sowings were not proved best"
    );
    println!(
        "{} turns took a median {median:.2?}, p99 {nearly_all:.2?}, at most {slowest:.2?}",
        times.len()
    );
    assert!(slowest < Duration::from_secs(10) && 3 * wins >= 2 * games);
}

fn reviews() {
    const REVIEWS: u64 = 45;
    let solver = Solver::without_book(TableSizes::SMALL);
    let review = |seed: u64| {
        let game = between(
            [
                Level::ALL[seed as usize % 3],
                Level::ALL[seed as usize / 3 % 3],
            ],
            seed * 17,
        );
        let deadline = Instant::now() + Review::TIME_LIMIT;
        timed(|| {
            Review::compute(
                Evaluator::Perfect(&solver),
                &game[0].before,
                &game,
                deadline,
            )
            .is_proved()
        })
    };
    let (proved, times): (Vec<bool>, Vec<Duration>) = (0..REVIEWS).map(review).unzip();
    let exact = proved.iter().filter(|&&proved| proved).count() as u64;
    let [median, slowest] = [50, 100].map(|percent| percentile(&times, percent));
    println!(
        "{exact} of {REVIEWS} reviews were wholly exact; median {median:.2?}, at most {slowest:.2?}"
    );
    assert!(10 * exact >= 9 * REVIEWS);
}

/// The higher level is Navy, as on the ladder.
fn levels() {
    for pair in [
        [Level::Seedling, Level::Smart],
        [Level::Smart, Level::Mastermind],
    ] {
        let wins = (0..GAMES)
            .filter(|&seed| points(&between(pair, seed), Side::Navy) == 1.0)
            .count() as u64;
        println!("{} beat {} in {wins} of {GAMES} games", pair[1], pair[0]);
        assert!(3 * wins >= 2 * GAMES);
    }
}

/// The starts were sifted with the coach's look-ahead. This measures them with another player: Smart,
/// with one sowing in seven at random.
fn starts() {
    let (mut purple_points, mut routs) = (0.0, 0);
    for seed in 0..GAMES {
        let mut rng = SeededRng::new(b"equal rivals", seed);
        let game = play(start(seed), |position, _| {
            let level = if rng.below(7) == 0 {
                Level::Seedling
            } else {
                Level::Smart
            };
            level.choose(position, seed).unwrap()
        });
        purple_points += points(&game, Side::Purple);
        let two_turns_each = game.chunk_by(|one, next| one.side == next.side).take(4);
        let has_majority = |sowing: &Sowing| sowing.after.stones(Hole::Store(sowing.side)) >= 25;
        routs += u64::from(two_turns_each.flatten().any(has_majority));
    }
    let share = 100.0 * purple_points / GAMES as f64;
    println!(
        "between equals, Purple scored {share:.1}%, and a side banked 25 within two turns in {routs} of {GAMES} games"
    );
    assert!((40.0..=60.0).contains(&share) && 5 * routs < GAMES);
}
