//! Fair starts, the coach's search depth, reasons and the pool of puzzles.

use std::collections::HashSet;
use std::time::Instant;

use mancala_bot::rules::{Hole, Pit, Position, Sowing};
use mancala_bot::unstable::engine::reason::{self, Reason, TurnSummary};
use mancala_bot::unstable::engine::solver::book::Book;
use mancala_bot::unstable::engine::solver::{Budget, Solver, TableSizes};
use mancala_bot::unstable::engine::{Strength, fair, puzzles, sage};
use proptest::prelude::*;

use crate::plain_puzzles;
use crate::random_game;
use crate::seeded;

/// Hashes lines with FNV-1a, which no library's next version can change.
fn digest<'a>(lines: impl Iterator<Item = &'a str>) -> u64 {
    lines
        .flat_map(str::bytes)
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
}

#[test]
fn the_list_of_fair_starts_is_what_the_search_finds_and_never_changes() {
    let listed: Vec<&str> = include_str!("../../assets/fair-starts.txt")
        .lines()
        .collect();
    assert_eq!(
        fair::find(&Solver::new(TableSizes::STANDARD, Some(Book::built_in()))),
        listed
    );
    let with_sowings = |count| {
        listed
            .iter()
            .filter(|letters| letters.len() == count)
            .count()
    };
    assert_eq!([3, 4, 5, 6].map(with_sowings), [2, 26, 28, 475]);
    assert_eq!(digest(listed.into_iter()), 0x31d07c49d1add2f1);
}

#[test]
fn the_puzzles_keep_their_ids() {
    assert_eq!(
        digest(include_str!("../../assets/puzzles.txt").lines().take(3400)),
        0x104b7f046eb1e73c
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
    for (_, puzzle) in puzzles::all().step_by(17) {
        plain_puzzles::check(puzzle);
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
    let solver = Solver::new(TableSizes::STANDARD, None);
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

/// Plays a turn, and checks all that is claimed of it. Returns the position after it.
fn play_claimed(position: Position, turn: &TurnSummary) -> Position {
    let sowings = play_turn(position, &turn.pits);
    let last = sowings[sowings.len() - 1];
    let store = |position: Position| position.stones(Hole::Store(last.side));
    assert_eq!(store(last.after) - store(position), turn.banked);
    assert_eq!(last.capture, turn.capture);
    assert_eq!(
        last.sweep
            .filter(|sweep| sweep.side == last.side)
            .map(|sweep| sweep.stones()),
        turn.swept
    );
    last.after
}

fn play_turn(mut position: Position, pits: &[Pit]) -> Vec<Sowing> {
    let mut sowings = Vec::new();
    for (place, &pit) in pits.iter().enumerate() {
        let sowing = position.sow(pit).unwrap();
        assert_eq!(sowing.free_turn(), place + 1 < pits.len());
        position = sowing.after;
        sowings.push(sowing);
    }
    sowings
}

fn check_reason(better: Sowing, worse: Sowing, reason: Reason) {
    let side = better.side;
    let handed_over =
        |sowing: &Sowing| sowing.path().filter(|hole| hole.side() != side).count() as u8;
    let with_side_to_move = |sowing: Sowing| Position::new(sowing.after.holes(), side);
    match reason {
        Reason::Earns(turn) => {
            assert_eq!(turn.pits[0], better.pit);
            play_claimed(better.before, &turn);
        }
        Reason::Allows { own, reply } => {
            assert_eq!(own[0], worse.pit);
            play_claimed(play_turn(worse.before, &own).last().unwrap().after, &reply);
        }
        Reason::EmptiesRow { swept } => assert_eq!(
            worse.sweep.map(|sweep| (sweep.side, sweep.stones())),
            Some((!side, swept))
        ),
        Reason::Feeds {
            better: fewer,
            worse: more,
        } => {
            assert!(fewer < more && [handed_over(&better), handed_over(&worse)] == [fewer, more]);
        }
        Reason::Threatens { pit, capture } => {
            assert_eq!(
                with_side_to_move(better).unwrap().sow(pit).unwrap().capture,
                Some(capture)
            );
        }
        Reason::KeepsSafePits {
            better: more,
            worse: fewer,
        } => {
            let safe = |sowing| {
                let Ok(position) = with_side_to_move(sowing) else {
                    return 0;
                };
                position
                    .legal_pits()
                    .filter(|&pit| handed_over(&position.sow(pit).unwrap()) == 0)
                    .count() as u8
            };
            assert!(more > fewer && [safe(better), safe(worse)] == [more, fewer]);
        }
    }
}

#[test]
fn the_reason_for_a_capture_a_chain_and_a_guard_is_the_one_a_person_would_give() {
    let explain =
        |line: &str, better, worse| reason::explain(&line.parse().unwrap(), better, worse).unwrap();
    assert!(
        matches!(explain("1 2 3 0 3 5 9 3 2 6 1 4 2 7 purple", Pit::B, Pit::A), Reason::Earns(turn) if turn.banked == 7)
    );
    assert!(
        matches!(explain("2 1 2 3 2 1 9 3 4 2 5 1 3 10 purple", Pit::F, Pit::A), Reason::Earns(turn) if turn.pits.len() > 3)
    );
    let guard = explain("2 8 1 1 3 2 9 2 1 2 4 0 3 10 purple", Pit::B, Pit::C);
    assert!(matches!(guard, Reason::Allows { reply, .. } if reply.capture.unwrap().facing >= 8));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn whatever_a_reason_claims_can_be_played_out(seed: u64) {
        for played in random_game(seed).sowings() {
            for other in played.before.legal_pits().filter(|&pit| pit != played.pit) {
                if let Some(reason) = reason::explain(&played.before, other, played.pit) {
                    check_reason(played.before.sow(other).unwrap(), *played, reason);
                }
            }
        }
    }
}
