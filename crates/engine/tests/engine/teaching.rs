//! Fair starts, the coach's search depth and the pool of puzzles.

use std::collections::HashSet;
use std::time::Instant;

use mancala_engine::solver::{Budget, Solver, TableSizes};
use mancala_engine::{Pit, Position, Side, Sowing, Stones};
use mancala_engine::{Strength, puzzles, sage};

use crate::plain_puzzles;
use crate::plain_solver::PlainSolver;
use crate::random_game;

const FAIR_STARTS: &str = include_str!("../../assets/fair-starts.txt");
const MAX_FAIR_SOWINGS: usize = 6;

/// Hashes lines with FNV-1a, which no library's next version can change.
fn digest<'a>(lines: impl Iterator<Item = &'a str>) -> u64 {
    lines
        .flat_map(str::bytes)
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
}

/// Returns the letters of every fair start, shortest first and then in the order of the alphabet.
fn find_fair_starts(solver: &Solver) -> Vec<String> {
    let mut found = Vec::new();
    let mut seen = HashSet::new();
    let mut lines = vec![(Position::opening(Stones::Four), String::new())];
    for _ in 0..MAX_FAIR_SOWINGS {
        let mut longer = Vec::new();
        for (position, letters) in &lines {
            for sowing in position
                .sowings()
                .filter(|sowing| seen.insert(sowing.after))
            {
                longer.push((sowing.after, format!("{letters}{}", sowing.pit)));
            }
        }
        lines = longer;
        for (position, letters) in &lines {
            let is_level =
                position.turn() == Some(Side::Purple) && position.lead(Side::Purple) == 0;
            if is_level && solver.value(position, Side::Purple, &mut Budget::unlimited()) == Ok(0) {
                found.push(letters.clone());
            }
        }
    }
    found
}

#[test]
#[ignore = "slow: solves every level position within six sowings of the opening"]
fn the_list_of_fair_starts_is_what_the_search_finds() {
    let found = find_fair_starts(&Solver::new(TableSizes::STANDARD));
    assert_eq!(found, Vec::from_iter(FAIR_STARTS.lines()));
}

#[test]
fn the_list_of_fair_starts_never_changes() {
    let with_sowings = |count| {
        FAIR_STARTS
            .lines()
            .filter(|letters| letters.len() == count)
            .count()
    };
    assert_eq!([3, 4, 5, 6].map(with_sowings), [2, 26, 28, 475]);
    assert_eq!(digest(FAIR_STARTS.lines()), 0x31d07c49d1add2f1);
}

#[test]
fn the_puzzles_keep_their_ids() {
    assert_eq!(
        digest(include_str!("../../assets/puzzles.txt").lines().take(4500)),
        0xcb61c1e6bcd49484
    );
}

#[test]
fn the_pool_is_large_small_on_disk_and_of_every_idea_and_length() {
    assert!(include_str!("../../assets/puzzles.txt").len() < 200_000);
    let starts: HashSet<_> = puzzles::all().map(|(_, puzzle)| puzzle.start).collect();
    assert!(starts.len() >= 3000 && starts.len() == puzzles::all().count());
    assert_eq!(
        puzzles::all()
            .map(|(_, puzzle)| puzzle.idea())
            .collect::<HashSet<_>>()
            .len(),
        4
    );
    assert_eq!(
        puzzles::all()
            .map(|(_, puzzle)| puzzle.presses())
            .collect::<HashSet<_>>(),
        (1..=6).collect()
    );
}

#[test]
fn a_sample_of_the_puzzles_passes_a_plain_search() {
    let mut plain = PlainSolver::new(22);
    let step = |puzzle: &puzzles::Puzzle| if puzzle.is_mid_game { 97 } else { 17 };
    for (_, puzzle) in puzzles::all().filter(|(id, puzzle)| id.0.is_multiple_of(step(puzzle))) {
        plain_puzzles::check(&mut plain, puzzle);
    }
}

#[test]
fn a_thousand_mid_game_puzzles_are_spread_over_the_ratings() {
    let mid_game: Vec<u16> = puzzles::all()
        .filter(|(_, puzzle)| puzzle.is_mid_game)
        .map(|(_, puzzle)| puzzle.difficulty)
        .collect();
    assert!(mid_game.len() >= 1000);
    for lowest in (700..2200).step_by(300) {
        let band = lowest..lowest + 300;
        assert!(
            mid_game
                .iter()
                .filter(|&difficulty| band.contains(difficulty))
                .count()
                >= 100,
            "{band:?}"
        );
    }
}

#[test]
fn from_strength_3_the_coach_never_overlooks_a_large_capture() {
    let position: Position = "1 2 3 0 3 5 7 3 2 9 1 4 2 6 purple".parse().unwrap();
    for number in 3..=7 {
        for seed in 0..50 {
            assert_eq!(
                Strength::new(number)
                    .unwrap()
                    .quick_choice(&position, seed)
                    .unwrap()
                    .pit,
                Pit::B
            );
        }
    }
}

#[test]
fn sage_varies_only_while_it_is_losing_and_only_among_the_strongest() {
    let solver = Solver::without_book(TableSizes::STANDARD);
    let value = |position: &Position, side| {
        solver
            .value(position, side, &mut Budget::unlimited())
            .unwrap()
    };
    let mut varied = 0;
    for game in (0..20).map(random_game) {
        for &Sowing { before, side, .. } in game.sowings().iter().rev().take(12) {
            let deadline = Instant::now() + sage::TURN_LIMIT;
            let choices: HashSet<Position> = (0..8)
                .map(|seed| {
                    let turn = sage::turn(&solver, &before, seed, || deadline);
                    turn.last().unwrap().sowing.after
                })
                .collect();
            let best = value(&before, side);
            let allowed = if best < 0 { best - 4 } else { best };
            assert!(
                choices.iter().all(|after| value(after, side) >= allowed),
                "{before}"
            );
            varied += usize::from(choices.len() > 1);
        }
    }
    assert!(varied >= 19, "{varied}");
}
