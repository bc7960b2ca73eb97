//! A player's go at a puzzle, and their rating.

use std::collections::HashSet;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, glicko2};
use strum::{EnumString, IntoStaticStr};

use super::ExerciseState;
use crate::engine::Level;
use crate::engine::puzzles::{self, Puzzle, PuzzleId};
use crate::engine::rng::SeededRng;
use crate::game::{GameRecord, Rating};
use crate::rules::{IllegalMove, Pit, Side, Sowing};

/// Among the easiest of the pool, since most who begin have only just learnt the rules.
const FIRST_RATING: f64 = 900.0;
/// How unsure a puzzle's difficulty is taken to be.
const PUZZLE_DEVIATION: f64 = 80.0;
/// The next puzzle is drawn from this many of the nearest.
const CHOICE: usize = 40;

/// A player's results, which only the first try at each puzzle moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PuzzleRecord {
    pub rating: Rating,
    pub tried: u32,
    /// Puzzles solved in a row.
    pub run: u32,
    pub best_run: u32,
}

/// The puzzle that a player has in hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub id: PuzzleId,
    /// Rises with every change, across puzzles too, so that an outdated press plays nothing.
    pub revision: u32,
    /// Purple's pits so far.
    pub pits: Vec<Pit>,
    pub aid: Aid,
}

/// What has been shown for the present position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Aid {
    None,
    Hint,
    Solution,
}

/// Where some pits have led.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzlePlay {
    pub record: GameRecord,
    pub stage: ExerciseState,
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

    /// One near the rating, and not yet tried while there are any such.
    pub fn next_puzzle(&self, tried: &HashSet<PuzzleId>, seed: u64) -> PuzzleId {
        let mut choices: Vec<_> = puzzles::all()
            .filter(|(id, _)| !tried.contains(id))
            .collect();
        if choices.is_empty() {
            choices = puzzles::all().collect();
        }
        let mut rng = SeededRng::new(b"next puzzle ", seed);
        let rating = self.rating.rating as i32;
        // Many share a difficulty, so chance orders those.
        choices.sort_by_cached_key(|(_, puzzle)| {
            (
                rating.abs_diff(puzzle.difficulty.into()),
                rng.below(1 << 16),
            )
        });
        choices[rng.below(choices.len().min(CHOICE))].0
    }
}

/// Plays Purple's pits with Navy's replies. A wrong pit is answered too, to show it failing.
pub fn play(puzzle: &Puzzle, pits: &[Pit]) -> Result<PuzzlePlay, IllegalMove> {
    let mut record = GameRecord::new(puzzle.start);
    let right = |record: &GameRecord| puzzle.line.get(record.sowings().len()).copied();
    for &pit in pits {
        let expected = right(&record);
        record.sow(pit)?;
        if puzzles::is_solved(record.position()) {
            break;
        }
        let is_right = expected == Some(pit);
        while record.position().turn() == Some(Side::Navy) {
            let reply = if is_right {
                right(&record)
            } else {
                Level::Mastermind
                    .choose(record.position(), 0)
                    .map(|reply| reply.pit)
            };
            record.sow(reply.ok_or(IllegalMove::GameOver)?)?;
        }
        if !is_right {
            return Ok(PuzzlePlay {
                record,
                stage: ExerciseState::Failed,
                right: expected,
            });
        }
    }
    if puzzles::is_solved(record.position()) {
        return Ok(PuzzlePlay {
            record,
            stage: ExerciseState::Passed,
            right: None,
        });
    }
    Ok(PuzzlePlay {
        right: right(&record),
        record,
        stage: ExerciseState::Open,
    })
}

impl PuzzlePlay {
    /// The player's last sowing, and any reply.
    pub fn latest_sowings(&self) -> &[Sowing] {
        self.record.since_last_by(Side::Purple)
    }
}
