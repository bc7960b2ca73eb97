//! Lessons, puzzles and games against the coach.

pub mod coach;
pub mod lesson;
pub mod puzzle;

/// How far a player is with a lesson or a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseState {
    Open,
    Passed,
    Failed,
}
