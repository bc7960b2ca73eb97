//! A player's attempt at a puzzle, and their puzzle rating.

use std::collections::HashSet;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, glicko2};
use strum::{EnumString, IntoStaticStr};

use super::ExerciseState;
use crate::engine::puzzles::{self, Idea, Puzzle, PuzzleId};
use crate::engine::rng::SeededRng;
use crate::game::{GameRecord, Rating};
use crate::rules::{IllegalMove, Pit, Side, Sowing};

/// A new player's rating. It is near the easiest puzzles, since most have only just learnt the
/// rules.
const FIRST_RATING: f64 = 900.0;
/// A rating is shown from this many first tries. Until then it is mostly a guess.
pub const TRIES_TO_BE_RATED: u32 = 5;
/// The Glicko-2 deviation of a puzzle's difficulty.
const PUZZLE_DEVIATION: f64 = 80.0;
/// The next puzzle is drawn from this many of the nearest.
const CHOICE: usize = 40;
/// One puzzle in this many is a mid-game one, while any is within [`NEAR`] of the rating.
const MID_GAME_ONE_IN: usize = 3;
const NEAR: u32 = 150;

/// A player's results, which only the first try at each puzzle moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PuzzleRecord {
    pub rating: Rating,
    pub tried: u32,
    /// Puzzles solved in a row.
    pub run: u32,
    pub best_run: u32,
}

/// A player's current puzzle, and their progress in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub id: PuzzleId,
    /// Rises with every change, across puzzles too, so that an outdated press plays nothing.
    pub revision: u32,
    /// Purple's pits so far.
    pub pits: Vec<Pit>,
    pub aid: Aid,
}

/// The help that has been shown for the current position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Aid {
    None,
    Hint,
    Solution,
}

/// The state of a puzzle after the player's pits.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzlePlay {
    pub record: GameRecord,
    pub state: ExerciseState,
    /// The pit that is right now, or was right in place of a wrong one.
    pub right: Option<Pit>,
}

impl Default for PuzzleRecord {
    fn default() -> PuzzleRecord {
        PuzzleRecord {
            rating: Rating {
                rating: FIRST_RATING,
                ..Rating::new()
            },
            tried: 0,
            run: 0,
            best_run: 0,
        }
    }
}

impl PuzzleRecord {
    pub fn shown_rating(&self) -> Option<i32> {
        (self.tried >= TRIES_TO_BE_RATED).then(|| self.rating.rating.round() as i32)
    }

    pub fn count(&mut self, puzzle: &Puzzle, solved: bool) {
        let rival = Rating {
            rating: puzzle.difficulty.into(),
            deviation: PUZZLE_DEVIATION,
            ..Rating::new()
        };
        let outcome = if solved {
            Outcomes::WIN
        } else {
            Outcomes::LOSS
        };
        (self.rating, _) = glicko2(&self.rating, &rival, &outcome, &Glicko2Config::new());
        self.tried += 1;
        self.run = if solved { self.run + 1 } else { 0 };
        self.best_run = self.best_run.max(self.run);
    }

    /// Picks a puzzle near the player's rating, of one idea if that is given. It repeats one only
    /// when all have been tried.
    pub fn next_puzzle(
        &self,
        idea: Option<Idea>,
        tried: &HashSet<PuzzleId>,
        seed: u64,
    ) -> PuzzleId {
        let mut rng = SeededRng::new(b"next puzzle ", seed);
        let distance =
            |puzzle: &Puzzle| (self.rating.rating as i32).abs_diff(puzzle.difficulty.into());
        let wants_mid_game = rng.below(MID_GAME_ONE_IN) == 0;
        let mut choices: Vec<_> = puzzles::all()
            .filter(|(_, puzzle)| idea.is_none_or(|idea| puzzle.idea() == idea))
            .collect();
        prefer(&mut choices, |(id, _)| !tried.contains(id));
        prefer(&mut choices, |(_, puzzle)| {
            puzzle.is_mid_game == wants_mid_game && distance(puzzle) <= NEAR
        });
        // Many puzzles share a difficulty, so break ties at random.
        choices.sort_by_cached_key(|(_, puzzle)| (distance(puzzle), rng.below(1 << 16)));
        choices[rng.below(choices.len().min(CHOICE))].0
    }
}

/// Plays Purple's pits with Navy's replies. It stops at a wrong pit, whose best reply needs the
/// solver.
pub fn play(puzzle: &Puzzle, pits: &[Pit]) -> Result<PuzzlePlay, IllegalMove> {
    let mut record = GameRecord::new(puzzle.start);
    let right = |record: &GameRecord| puzzle.line.get(record.sowings().len()).copied();
    for &pit in pits {
        let Some(expected) = right(&record) else {
            break;
        };
        record.sow(pit)?;
        if puzzles::has_won(record.position()) {
            break;
        }
        if pit != expected {
            return Ok(PuzzlePlay {
                record,
                state: ExerciseState::Failed,
                right: Some(expected),
            });
        }
        while record.position().turn() == Some(Side::Navy)
            && let Some(reply) = right(&record)
        {
            record.sow(reply)?;
        }
    }
    let right = right(&record).filter(|_| !puzzles::has_won(record.position()));
    let state = if right.is_some() {
        ExerciseState::Open
    } else {
        ExerciseState::Passed
    };
    Ok(PuzzlePlay {
        record,
        state,
        right,
    })
}

/// Keeps only the preferred items, unless there are none.
fn prefer<T>(items: &mut Vec<T>, is_preferred: impl Fn(&T) -> bool) {
    if items.iter().any(&is_preferred) {
        items.retain(is_preferred);
    }
}

impl PuzzlePlay {
    /// Returns the right sowing and the wrong one that was played, if the puzzle has been failed.
    pub fn mistake(&self) -> Option<(Sowing, Sowing)> {
        let wrong = *self
            .record
            .sowings()
            .last()
            .filter(|_| self.state == ExerciseState::Failed)?;
        Some((wrong.before.sow(self.right?).ok()?, wrong))
    }

    /// Returns the player's last sowing, and any reply.
    pub fn latest_sowings(&self) -> &[Sowing] {
        self.record.since_last_by(Side::Purple)
    }
}
