//! Hints, warnings and their reasons.

use mancala_engine::advice::{self, Judgement};
use mancala_engine::reason::{Comparison, Reason, TurnSummary};
use mancala_engine::solver::{Budget, Solver, TableSizes};
use mancala_engine::{Evaluator, puzzles};
use mancala_engine::{Pit, Position, Side};

use crate::plain_advice::{Checker, Counts};
use crate::plain_solver::PlainSolver;

fn solver() -> Solver {
    Solver::without_book(TableSizes::STANDARD)
}

fn compare(
    position: &str,
    better: Pit,
    worse: Pit,
    budget: &mut Budget,
) -> (Position, Option<Comparison>) {
    let position: Position = position.parse().unwrap();
    let [better, worse] = [better, worse].map(|pit| position.sow(pit).unwrap());
    (
        position,
        Comparison::prove(Evaluator::Perfect(&solver()), better, worse, budget),
    )
}

#[test]
fn a_plain_solver_agrees_with_every_quoted_move_of_a_sample() {
    let solver = solver();
    let mut checker = Checker {
        solver: &solver,
        plain: PlainSolver::new(22),
        counts: Counts::default(),
    };
    for seed in 0..8 {
        checker.check_game(seed, 24);
    }
    for (_, puzzle) in puzzles::all().step_by(300) {
        checker.check_failed_puzzle(puzzle);
    }
    let counts = checker.counts;
    assert!(
        counts.hints > 50
            && counts.warnings > 0
            && counts.steps > 10
            && counts.with_a_short_reason > 10
            && counts.comparisons > counts.with_a_short_reason,
        "{counts:?}"
    );
}

#[test]
fn a_hint_goes_on_with_the_best_pit_and_not_the_greediest() {
    let position = "3 1 10 2 4 1 7 3 6 4 1 0 0 6 purple".parse().unwrap();
    let hint = advice::hint(&solver(), &position, &mut Budget::unlimited()).unwrap();
    assert_eq!(hint.line[..2], [Pit::F, Pit::E]);
}

#[test]
fn a_warning_recommends_a_turn_that_keeps_the_best_score() {
    let (_, comparison) = compare(
        "1 7 3 3 0 5 10 4 0 1 0 6 1 7 purple",
        Pit::D,
        Pit::F,
        &mut Budget::unlimited(),
    );
    assert_eq!(comparison.unwrap().better.pits[..2], [Pit::D, Pit::C]);
}

#[test]
fn a_warning_does_not_blame_a_reply_that_is_a_blunder() {
    let position: Position = "1 8 8 0 2 3 4 0 4 3 0 9 2 4 purple".parse().unwrap();
    let solver = solver();
    let line = Evaluator::Perfect(&solver).line(
        position.sow(Pit::F).unwrap(),
        2,
        &mut Budget::unlimited(),
    );
    let value = |position| solver.value(position, Side::Purple, &mut Budget::unlimited());
    assert!(
        line.len() > 1
            && line
                .iter()
                .all(|sowing| value(&sowing.after) == value(&line[0].after))
    );
    assert_ne!(
        String::from_iter(line.iter().map(|sowing| sowing.pit.to_string())),
        "FEB"
    );
}

#[test]
fn the_reason_for_a_missed_capture_is_that_capture() {
    let (position, comparison) = compare(
        "1 0 0 0 0 2 15 0 0 1 0 12 1 16 purple",
        Pit::A,
        Pit::F,
        &mut Budget::unlimited(),
    );
    assert_eq!(
        comparison.unwrap().reason(&position),
        Some(Reason::Earns(TurnSummary {
            pits: vec![Pit::A],
            banked: 13,
            capture: Some(Pit::B)
        }))
    );
}

#[test]
fn a_reason_that_cannot_be_proved_in_time_is_not_given() {
    let (_, comparison) = compare(
        "1 8 8 0 2 3 4 0 4 3 0 9 2 4 purple",
        Pit::B,
        Pit::F,
        &mut Budget::nodes(100),
    );
    assert_eq!(comparison, None);
}

#[test]
fn an_obvious_capture_is_not_praised() {
    let position: Position = "1 0 0 0 0 2 15 0 0 1 0 12 1 16 purple".parse().unwrap();
    assert_eq!(
        advice::judge(
            &solver(),
            &position.sow(Pit::A).unwrap(),
            &mut Budget::unlimited()
        ),
        Judgement::None
    );
}

#[test]
fn a_hint_never_warns_against_a_pit_that_it_advises() {
    let position = "3 1 10 2 4 1 7 3 6 4 1 0 0 6 purple".parse().unwrap();
    let hint = advice::hint(&solver(), &position, &mut Budget::unlimited()).unwrap();
    let worse = hint.comparison.unwrap().worse.first_turns(&position);
    let mut own = worse.iter().filter(|sowing| sowing.side == Side::Purple);
    assert!(own.all(|sowing| !hint.line.contains(&sowing.pit)));
}
