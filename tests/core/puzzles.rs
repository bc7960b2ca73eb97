//! Playing a puzzle. The engine's tests prove that each stored solution is right.

use mancala_bot::rules::Side;
use mancala_bot::unstable::game::learning::ExerciseState;
use mancala_bot::unstable::game::learning::puzzle::play;
use mancala_engine::puzzles::{self, has_won};

#[test]
fn a_puzzle_accepts_only_its_solution_or_a_pit_that_reaches_the_winning_store() {
    for (_, puzzle) in puzzles::all() {
        let solution = puzzle.solution();
        let mut pressed = Vec::new();
        for step in solution.iter().filter(|step| step.side == Side::Purple) {
            let is_last = pressed.len() + 1 == puzzle.presses();
            for sowing in step.before.sowings() {
                let played = play(puzzle, &[&pressed[..], &[sowing.pit]].concat()).unwrap();
                let expected = if has_won(&sowing.after) || (sowing == *step && is_last) {
                    (ExerciseState::Passed, None)
                } else if sowing == *step {
                    (ExerciseState::Open, None)
                } else {
                    (ExerciseState::Failed, Some((*step, sowing)))
                };
                assert_eq!((played.state, played.mistake()), expected, "{puzzle}");
            }
            pressed.push(step.pit);
        }
        assert_eq!(play(puzzle, &pressed).unwrap().record.sowings(), solution);
    }
}
