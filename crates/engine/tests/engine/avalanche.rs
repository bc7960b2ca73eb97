//! Avalanche's rules, values and proved starts.

use std::collections::HashSet;
use std::sync::LazyLock;

use mancala_engine::avalanche_starts;
use mancala_engine::solver::{Budget, Solver, TableSizes};
use mancala_engine::{Hole, Pit, Position, Rules, Side, Stones};
use serde_json::Value;

use crate::{holes, json_lines, side};
use mancala_engine::Evaluator;
use mancala_engine::advice::{self, Analysis};

static SOLVER: LazyLock<Solver> = LazyLock::new(|| Solver::new(TableSizes::STANDARD));

fn usual_board() -> Position {
    Position::opening(Stones::Four).with_rules(Rules::Avalanche)
}

fn position(board: &Value, turn: Side) -> Position {
    Position::new(holes(board), turn)
        .unwrap()
        .with_rules(Rules::Avalanche)
}

/// Returns the position after each of these moves, which are digits.
fn play(mut position: Position, moves: &Value) -> Vec<Position> {
    let mut positions = Vec::new();
    for digit in moves.as_str().unwrap().bytes() {
        let pit = Pit::sowing_order(position.turn().unwrap())[usize::from(digit - b'1')];
        position = position.sow(pit).unwrap().after;
        positions.push(position);
    }
    positions
}

/// Returns the 32-bit FNV-1a hash of the unfinished positions.
fn digest(positions: &[Position]) -> u32 {
    let mut hash: u32 = 2_166_136_261;
    for position in positions {
        let Some(turn) = position.turn() else {
            continue;
        };
        for byte in position.holes().into_iter().chain([turn as u8]) {
            hash = (hash ^ u32::from(byte)).wrapping_mul(16_777_619);
        }
    }
    hash
}

#[test]
fn every_known_game_replays_the_same() {
    let mut sowings = 0;
    for game in json_lines(include_str!("../data/avalanche/games.jsonl")) {
        let start = game
            .get("start")
            .map_or(usual_board(), |board| position(board, Side::Purple));
        let positions = play(start, &game["moves"]);
        let end = positions.last().unwrap();
        let score = Side::BOTH.map(|side| end.stones(Hole::Store(side)));
        assert_eq!(digest(&positions), game["digest"], "game {}", game["id"]);
        assert_eq!(
            (end.turn(), &Value::from(score.to_vec())),
            (None, &game["score"])
        );
        sowings += positions.len();
    }
    assert_eq!(sowings, 4126);
}

#[test]
fn every_named_case_matches() {
    let cases: Vec<Value> = json_lines(include_str!("../data/avalanche/cases.jsonl")).collect();
    assert_eq!(cases.len(), 29);
    for case in cases {
        let mover = side(&case["side"]).unwrap();
        let start = position(&case["board"], mover);
        let pits = Pit::sowing_order(mover);
        let legal: Vec<usize> = (1..=6)
            .filter(|number| start.sow(pits[number - 1]).is_ok())
            .collect();
        assert_eq!(Value::from(legal), case["legal"], "{case}");
        let end = play(start, &case["moves"]).pop().unwrap();
        assert_eq!(
            (end.holes(), end.turn()),
            (holes(&case["after"]), side(&case["next"])),
            "{case}"
        );
        if let Some(lifts) = case.get("lifts") {
            let number: usize = case["moves"].as_str().unwrap().parse().unwrap();
            let sowing = start.sow(pits[number - 1]).unwrap();
            assert_eq!(sowing.lifts, *lifts, "{case}");
            assert_eq!(sowing.path().count(), case["drops"], "{case}");
        }
    }
}

fn perft(position: &Position, leaves: &mut [u64]) {
    let Some((here, deeper)) = leaves.split_first_mut() else {
        return;
    };
    for sowing in position.sowings() {
        *here += 1;
        perft(&sowing.after, deeper);
    }
}

#[test]
fn perft_agrees() {
    for row in json_lines(include_str!("../data/avalanche/perft.jsonl")) {
        let expected: Vec<u64> = serde_json::from_value(row["leaves"].clone()).unwrap();
        let mut leaves = vec![0; expected.len()];
        perft(
            &play(usual_board(), &row["moves"])
                .pop()
                .unwrap_or(usual_board()),
            &mut leaves,
        );
        assert_eq!(leaves, expected);
    }
}

fn value(position: &Position, side: Side) -> i8 {
    SOLVER
        .value(position, side, &mut Budget::unlimited())
        .unwrap()
}

#[test]
fn known_values_are_matched_by_a_solver_that_has_just_seen_the_same_stones_in_kalah() {
    let rows: Vec<Value> = json_lines(include_str!("../data/avalanche/solved.jsonl")).collect();
    assert_eq!(rows.len(), 60);
    for row in rows {
        let mover = side(&row["side"]).unwrap();
        let start = position(&row["board"], mover);
        value(&start.with_rules(Rules::Kalah), mover);
        let values = Pit::sowing_order(mover).map(|pit| {
            start
                .sow(pit)
                .ok()
                .map(|sowing| value(&sowing.after, mover))
        });
        assert_eq!(Value::from(values.to_vec()), row["values"], "{start}");
    }
}

#[test]
fn an_analysis_has_the_known_values_and_a_reason_for_each_worse_pit() {
    for row in json_lines(include_str!("../data/avalanche/solved.jsonl")) {
        let mover = side(&row["side"]).unwrap();
        let start = position(&row["board"], mover);
        let mut analysis = Analysis::estimate(&SOLVER, &start);
        analysis
            .deepen(&SOLVER, &start, &mut Budget::unlimited())
            .unwrap();
        let lead = |pit| {
            analysis
                .values
                .iter()
                .find(|value| value.pit == pit)
                .map(|value| value.lead)
        };
        assert_eq!(
            Value::from(Pit::sowing_order(mover).map(lead).to_vec()),
            row["values"]
        );

        let best = analysis.best_pits();
        for played in start.sowings().filter(|sowing| !best.contains(&sowing.pit)) {
            let step = advice::analyse(
                Evaluator::Perfect(&SOLVER),
                &played,
                best[0],
                &mut Budget::unlimited(),
            );
            let comparison = step.comparison.unwrap();
            assert_eq!(Some(comparison.worse.lead), lead(played.pit), "{start}");
            assert!(comparison.reason(&start).is_some(), "{start}");
        }
    }
}

#[test]
fn the_usual_board_is_worth_42_and_is_not_looked_up_in_kalahs_book() {
    assert_eq!(SOLVER.book_sowing(&usual_board()), None);
    assert_eq!(value(&usual_board(), Side::Purple), 42);
}

/// Returns the most that Purple's store can hold when its turn ends.
fn richest_turn(position: &Position) -> u8 {
    let banked = position.sowings().map(|sowing| {
        if sowing.free_turn() {
            richest_turn(&sowing.after)
        } else {
            sowing.after.stones(Hole::Store(Side::Purple))
        }
    });
    banked.max().unwrap()
}

#[test]
fn there_are_a_hundred_starts_with_equal_rows_and_a_quiet_first_turn() {
    let starts: HashSet<Position> = avalanche_starts::all()
        .iter()
        .map(|start| start.position)
        .collect();
    assert!(starts.len() >= 100);
    for start in starts {
        assert_eq!(start.holes()[..7], start.holes()[7..]);
        assert_eq!(
            (start.holes().iter().sum::<u8>(), start.rules()),
            (48, Rules::Avalanche)
        );
        assert!(richest_turn(&start) <= 12, "{start}");
    }
}

#[test]
fn no_start_gives_a_lead_of_more_than_two() {
    assert!(
        avalanche_starts::all()
            .iter()
            .all(|start| start.lead.abs() <= 2)
    );
}

#[test]
#[ignore = "slow: proves three of Avalanche's starts"]
fn a_sample_of_the_starts_has_the_listed_lead() {
    for start in avalanche_starts::all().iter().step_by(50) {
        assert_eq!(
            value(&start.position, Side::Purple),
            start.lead,
            "{}",
            start.position
        );
    }
}
