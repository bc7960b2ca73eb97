use std::sync::LazyLock;
use std::time::{Duration, Instant};

use mancala_engine::solver::{Budget, Solver, TableSizes};
use mancala_engine::{Evaluator, Level, Review, sage};
use mancala_engine::{Pit, Position, Rules, Side, Stones};
use serde_json::Value;

use crate::{game_between, holes, json_lines, random_game, side};

static NO_BOOK: LazyLock<Solver> = LazyLock::new(|| Solver::without_book(TableSizes::STANDARD));

/// Returns positions with up to this many stones in play, each with the known value of every pit.
fn solved(max_stones: u64) -> impl Iterator<Item = (Position, Vec<Option<i8>>)> {
    let rows = json_lines(include_str!("../data/solved.jsonl"))
        .filter(move |row| row["in_play"].as_u64().unwrap() <= max_stones);
    rows.map(|row: Value| {
        (
            Position::new(holes(&row["board"]), side(&row["side"]).unwrap()).unwrap(),
            serde_json::from_value(row["values"].clone()).unwrap(),
        )
    })
}

fn values(solver: &Solver, position: &Position) -> Vec<Option<i8>> {
    let value = |pit| {
        position.sow(pit).ok().map(|sowing| {
            solver
                .value(&sowing.after, sowing.side, &mut Budget::unlimited())
                .unwrap()
        })
    };
    Pit::sowing_order(position.turn().unwrap())
        .map(value)
        .into()
}

fn value_of(pit: Pit, position: &Position, values: &[Option<i8>]) -> i8 {
    values[Pit::sowing_order(position.turn().unwrap())
        .iter()
        .position(|&other| other == pit)
        .unwrap()]
    .unwrap()
}

#[test]
fn known_values_are_matched() {
    assert_eq!(
        solved(32)
            .inspect(|(position, known)| assert_eq!(
                &values(&NO_BOOK, position),
                known,
                "{position}"
            ))
            .count(),
        341
    );
}

#[test]
fn values_do_not_depend_on_the_size_of_the_tables() {
    for endgame_stones in [0, 7, 14] {
        let solver = Solver::without_book(TableSizes {
            endgame_stones,
            table_megabytes: 4,
        });
        solver.build_endgames(Rules::Kalah);
        for (position, known) in solved(22) {
            assert_eq!(values(&solver, &position), known, "{position}");
        }
    }
}

fn opening_value(stones: Stones) -> i8 {
    NO_BOOK
        .value(
            &Position::opening(stones),
            Side::Purple,
            &mut Budget::unlimited(),
        )
        .unwrap()
}

#[test]
fn with_no_book_the_three_stone_opening_is_worth_2() {
    assert_eq!(opening_value(Stones::Three), 2);
}

#[test]
#[ignore = "slow: proves the opening, in half a minute"]
fn with_no_book_the_four_stone_opening_is_worth_8() {
    assert_eq!(opening_value(Stones::Four), 8);
}

#[test]
fn the_book_is_small_and_agrees_with_every_known_value_it_holds() {
    assert!(include_bytes!("../../assets/book.bin").len() < 2_000_000);
    let (solver, mut held) = (Solver::new(TableSizes::STANDARD), 0);
    for (position, known) in solved(48) {
        let Some(sowing) = solver.book_sowing(&position) else {
            continue;
        };
        let best = *known.iter().flatten().max().unwrap();
        assert_eq!(
            solver.value(&position, sowing.side, &mut Budget::nodes(0)),
            Ok(best),
            "{position}"
        );
        assert_eq!(value_of(sowing.pit, &position, &known), best, "{position}");
        held += 1;
    }
    assert!(held >= 25, "{held}");
}

#[test]
fn sage_plays_a_best_pit_and_a_short_budget_still_gives_a_legal_one() {
    let fresh = Solver::without_book(TableSizes {
        endgame_stones: 4,
        table_megabytes: 4,
    });
    let mut cut_short = 0;
    for (position, known) in solved(30) {
        let best = *known.iter().flatten().max().unwrap();
        for (solver, mut budget) in [
            (&*NO_BOOK, Budget::unlimited()),
            (&fresh, Budget::nodes(200)),
        ] {
            let choice = sage::choose(solver, &position, &mut budget).unwrap();
            assert!(
                value_of(choice.sowing.pit, &position, &known) == best
                    || (!choice.perfect && budget.spent() == 200),
                "{position}"
            );
            cut_short += usize::from(!choice.perfect);
        }
    }
    assert!(cut_short > 50);
}

#[test]
fn a_review_accounts_for_the_whole_result() {
    for seed in 0..8 {
        let record = game_between([Level::Smart, Level::Seedling], Stones::Three, seed);
        let review = Review::compute(
            Evaluator::Perfect(&NO_BOOK),
            record.start(),
            record.sowings(),
            Instant::now() + Duration::from_secs(3600),
        );
        let [purple, navy] = Side::BOTH.map(|side| {
            (0..review.sowings.len())
                .filter(|&n| review.sowings[n].side == side)
                .map(|n| i32::from(review.cost(n)))
                .sum::<i32>()
        });
        let holes = record.position().holes().map(i32::from);
        assert!(review.is_proved());
        assert_eq!(2 + 2 * (navy - purple), holes[6] - holes[13]);
        for (sowing, evaluation) in review.sowings.iter().zip(&review.evaluations) {
            let after = sowing.before.sow(evaluation.best.unwrap()).unwrap().after;
            assert_eq!(
                NO_BOOK.value(&after, Side::Purple, &mut Budget::unlimited()),
                Ok(evaluation.lead)
            );
        }
    }
}

#[test]
fn a_review_that_runs_out_of_time_marks_its_estimates() {
    let record = random_game(3);
    let review = Review::compute(
        Evaluator::Perfect(&Solver::without_book(TableSizes::STANDARD)),
        record.start(),
        record.sowings(),
        Instant::now(),
    );
    assert!(
        !review.evaluations[0].proved
            && !review.cost_is_proved(0)
            && review.evaluations.last().unwrap().proved
    );
}
