//! The coach's strengths, the first mover's edge, the puzzles, the reasons, and Sage against fixed
//! lines. Give the names of parts to run only those.

mod common;
#[path = "../tests/engine/duel_costs.rs"]
mod duel_costs;
#[path = "../tests/engine/plain_advice.rs"]
mod plain_advice;
#[path = "../tests/engine/plain_puzzles.rs"]
mod plain_puzzles;
#[path = "../tests/engine/plain_solver.rs"]
mod plain_solver;

use std::collections::HashMap;
use std::sync::LazyLock;
use std::time::Instant;

use mancala_engine::GameRecord;
use mancala_engine::rng::SeededRng;
use mancala_engine::solver::{Budget, Solver, TableSizes};
use mancala_engine::{Level, Strength, fair, lookahead, puzzles, sage};
use mancala_engine::{Outcome, Pit, Position, Side, Sowing, Stones};

use self::plain_advice::{Checker, Counts};
use self::plain_solver::PlainSolver;

static SOLVER: LazyLock<Solver> = LazyLock::new(|| Solver::new(TableSizes::STANDARD));

#[derive(Clone, Copy, Debug)]
enum Player {
    Coach(u8),
    /// Looks this many sowings ahead.
    Sees(u8),
}

impl Player {
    fn choose(self, position: &Position, seed: u64) -> Pit {
        match self {
            Player::Coach(number) => {
                Strength::new(number)
                    .unwrap()
                    .choose(&SOLVER, position, seed, None)
                    .unwrap()
                    .pit
            }
            Player::Sees(depth) => {
                let mut rng = SeededRng::for_position(!seed, position);
                let scores = lookahead::scores(position, depth);
                scores
                    .into_iter()
                    .max_by_key(|&(_, score)| (score, rng.below(1000)))
                    .unwrap()
                    .0
            }
        }
    }
}

fn game(start: Position, purple: Player, navy: Player, seed: u64) -> GameRecord {
    let mut record = GameRecord::new(start);
    while let Some(side) = record.position().turn() {
        let player = if side == Side::Purple { purple } else { navy };
        record.sow(player.choose(record.position(), seed)).unwrap();
    }
    record
}

/// Returns 1 for a win, and a half for a tie.
fn points(record: &GameRecord, side: Side) -> f64 {
    match record.position().outcome().unwrap() {
        Outcome::Won(winner) => f64::from(winner == side),
        Outcome::Tied => 0.5,
    }
}

/// Returns `one`'s score in percent, over 400 games from fair starts, each with both colours.
fn score(one: Player, other: Player) -> f64 {
    let mut total = 0.0;
    for seed in 0..200 {
        let start = fair::start(seed * 37);
        total += points(&game(start, one, other, seed), Side::Purple);
        total += points(&game(start, other, one, seed), Side::Navy);
    }
    total / 4.0
}

fn strengths() {
    for number in 2..=10 {
        let score = score(Player::Coach(number), Player::Coach(number - 1));
        println!("{number} scores {score:.0}% against {}", number - 1);
        assert!(score > 60.0, "a strength hardly beats the one below");
    }
    for number in [1, 3, 4, 5, 7] {
        println!(
            "two sowings ahead scores {:.0}% against {number}",
            score(Player::Sees(2), Player::Coach(number))
        );
    }
}

/// Plays each middle strength against itself, and gives Purple's score as a difference in rating.
fn first_move() {
    const GAMES: u32 = 5000;
    let classic: fn(u64) -> Position = |_| Position::opening(Stones::Four);
    let starts = [("classic", classic), ("fair", fair::start)];
    let report = |label: String, score: f64| {
        let rating = 400.0 * (score / (1.0 - score)).log10();
        println!(
            "{label}: Purple scores {:.1}%, or {rating:+.0} points",
            100.0 * score
        );
    };
    for (name, start) in starts {
        let scores = [4, 5, 6, 7].map(|number| {
            let player = Player::Coach(number);
            let games = (0..GAMES.into()).map(|seed| game(start(seed), player, player, seed));
            let total: f64 = games.map(|record| points(&record, Side::Purple)).sum();
            let score = total / f64::from(GAMES);
            report(format!("{name} start, strength {number}"), score);
            score
        });
        let mean = scores.iter().sum::<f64>() / scores.len() as f64;
        report(format!("{name} start, all four"), mean);
    }
}

fn following() {
    for player in [Player::Sees(1), Player::Sees(3), Player::Sees(6)] {
        let (mut wins, mut games, mut strengths) = (0, 0, 0);
        for career in 0..20 {
            let mut strength = Strength::FIRST;
            for number in 0..20 {
                let record = game(
                    Position::opening(Stones::Four),
                    player,
                    Player::Coach(strength.number()),
                    100 * career + number,
                );
                let outcome = record.position().outcome().unwrap();
                if number >= 10 {
                    games += 1;
                    wins += u32::from(outcome == Outcome::Won(Side::Purple));
                    strengths += u32::from(strength.number());
                }
                strength = match outcome {
                    Outcome::Won(Side::Purple) => strength.stronger(),
                    Outcome::Won(Side::Navy) => strength.weaker(),
                    Outcome::Tied => strength,
                };
            }
        }
        let mean = f64::from(strengths) / f64::from(games);
        println!(
            "{player:?} wins {}% of games 11 to 20, at a mean strength of {mean:.1}",
            100 * wins / games
        );
    }
}

fn pool() {
    let (mut kinds, mut plain) = (HashMap::new(), PlainSolver::new(25));
    for (_, puzzle) in puzzles::all() {
        plain_puzzles::check(&mut plain, puzzle);
        *kinds
            .entry((puzzle.is_mid_game, puzzle.idea()))
            .or_insert(0) += 1;
    }
    println!(
        "all {} puzzles pass the plain search: {kinds:?}",
        puzzles::all().count()
    );
}

fn reasons() {
    let mut checker = Checker {
        solver: &SOLVER,
        plain: PlainSolver::new(25),
        counts: Counts::default(),
    };
    for (_, puzzle) in puzzles::all().step_by(22) {
        checker.check_failed_puzzle(puzzle);
    }
    for seed in 0..1000 {
        checker.check_game(seed, 26);
    }
    println!(
        "the plain solver agrees with every value, grade and reason of 1,000 games: {:?}",
        checker.counts
    );
}

/// Plays `line` against Sage, skipping empty pits, and then as `afterwards` says. Returns Purple's
/// pits and whether it won.
fn against_sage(
    line: &[Pit],
    afterwards: impl Fn(&Position) -> Sowing,
    seed: u64,
) -> (Vec<Pit>, bool) {
    let mut position = Position::opening(Stones::Four);
    let mut line = line.iter();
    let mut played = Vec::new();
    while let Some(side) = position.turn() {
        if side == Side::Navy {
            let deadline = Instant::now() + sage::TURN_LIMIT;
            position = sage::turn(&SOLVER, &position, seed, || deadline)
                .last()
                .unwrap()
                .sowing
                .after;
            continue;
        }
        let sowing = line
            .find_map(|&pit| position.sow(pit).ok())
            .unwrap_or_else(|| afterwards(&position));
        played.push(sowing.pit);
        position = sowing.after;
    }
    (
        played,
        position.outcome() == Some(Outcome::Won(Side::Purple)),
    )
}

/// The first always beats a Sage that does not vary. The others are the best found against one that
/// does.
const KNOWN_LINES: [&str; 3] = [
    "FBFADFEABEFDFAEFCFDEF",
    "CFBFADFCAEFDEFBADEFBCD",
    "CFBFACFBBACFCBA",
];

fn fixed_lines() {
    let perfect = |position: &Position| {
        sage::choose(&SOLVER, position, &mut Budget::unlimited())
            .unwrap()
            .sowing
    };
    let rightmost =
        |position: &Position| position.sow(position.legal_pits().last().unwrap()).unwrap();
    let greedy = |position: &Position| Level::Smart.choose(position, 0).unwrap();
    let wins = |line: &[Pit], afterwards: &dyn Fn(&Position) -> Sowing| {
        (0..100)
            .filter(|&seed| against_sage(line, afterwards, seed).1)
            .count()
    };
    let most_wins = |line: &[Pit]| wins(line, &rightmost).max(wins(line, &greedy));

    for letters in KNOWN_LINES {
        let line: Vec<Pit> = letters.chars().filter_map(Pit::from_letter).collect();
        println!("{letters} wins {} of 100", most_wins(&line));
    }
    let mut counts = Vec::new();
    for seed in 1000..1010 {
        for opening in [&[][..], &[Pit::F]] {
            counts.push(most_wins(&against_sage(opening, perfect, seed).0));
        }
    }
    let [median, most] = [50, 100].map(|percent| common::percentile(&counts, percent));
    println!(
        "{} lines of perfect play against other seeds win a median {median} of 100, and at most {most}",
        counts.len()
    );
}

fn marks() {
    const DUELS: u64 = 1000;
    (0..DUELS).for_each(duel_costs::check);
    println!("a second search agrees with every mark of {DUELS} duels");
}

fn main() {
    let parts: [(&str, fn()); 7] = [
        ("marks", marks),
        ("strengths", strengths),
        ("first-move", first_move),
        ("following", following),
        ("pool", pool),
        ("reasons", reasons),
        ("fixed-lines", fixed_lines),
    ];
    for (name, part) in parts {
        if common::is_wanted(name) {
            let ((), time) = common::timed(part);
            println!("({name} took {time:.0?})\n");
        }
    }
}
