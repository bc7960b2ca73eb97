//! The seven lessons, and one for Avalanche. Each is a board with a goal, and its whole state is the pits pressed so far.

use super::ExerciseState;
use crate::engine::lookahead;
use crate::game::GameRecord;
use crate::rules::{Pit, Position, Rules, Side, Sowing};

const CHAIN_LENGTH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lesson {
    Sowing = 1,
    FreeTurn,
    Chain,
    Capture,
    Guard,
    Lap,
    Sweep,
    /// It stands outside the seven.
    Avalanche,
}

impl Lesson {
    pub const ALL: [Lesson; 7] = [
        Lesson::Sowing,
        Lesson::FreeTurn,
        Lesson::Chain,
        Lesson::Capture,
        Lesson::Guard,
        Lesson::Lap,
        Lesson::Sweep,
    ];

    pub fn number(self) -> u8 {
        self as u8
    }

    pub fn from_number(number: u8) -> Option<Lesson> {
        Lesson::ALL
            .into_iter()
            .find(|lesson| lesson.number() == number)
    }

    pub fn next(self) -> Option<Lesson> {
        Lesson::from_number(self.number() + 1)
    }

    /// Plays these pits of Purple's, and Navy's reply where the lesson has one. Pits past its end
    /// are ignored.
    pub fn play(self, pits: &[Pit]) -> (GameRecord, ExerciseState) {
        let mut record = GameRecord::new(self.start());
        let mut state = ExerciseState::Open;
        for &pit in pits {
            if state != ExerciseState::Open || record.sow(pit).is_err() {
                break;
            }
            if matches!(self, Lesson::Guard | Lesson::Sweep)
                && record.position().turn() == Some(Side::Navy)
            {
                for reply in lookahead::greediest_turn(record.position()) {
                    record
                        .sow(reply.pit)
                        .expect("the reply was made from this position");
                }
            }
            state = self.judge(record.sowings());
        }
        (record, state)
    }

    fn bit(self) -> u8 {
        1 << (self.number() - 1)
    }

    fn start(self) -> Position {
        let holes = match self {
            Lesson::Sowing => [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0],
            Lesson::FreeTurn => [1, 3, 2, 5, 2, 3, 6, 3, 4, 2, 5, 4, 3, 5],
            Lesson::Chain => [2, 1, 2, 3, 2, 1, 9, 3, 4, 2, 5, 1, 3, 10],
            Lesson::Capture => [1, 2, 3, 0, 3, 5, 9, 3, 2, 6, 1, 4, 2, 7],
            Lesson::Guard => [2, 8, 1, 1, 3, 2, 9, 2, 1, 2, 4, 0, 3, 10],
            Lesson::Lap => [13, 2, 1, 4, 0, 2, 4, 2, 1, 3, 2, 4, 5, 5],
            Lesson::Sweep => [0, 3, 0, 4, 0, 2, 18, 0, 0, 0, 0, 0, 1, 20],
            Lesson::Avalanche => [2, 3, 3, 1, 0, 0, 15, 2, 1, 3, 0, 2, 1, 15],
        };
        let rules = if self == Lesson::Avalanche {
            Rules::Avalanche
        } else {
            Rules::Kalah
        };
        Position::new(holes, Side::Purple)
            .expect("each lesson is a legal position")
            .with_rules(rules)
    }

    fn judge(self, sowings: &[Sowing]) -> ExerciseState {
        let last = sowings[sowings.len() - 1];
        let passed = match self {
            Lesson::Sowing => last.gain() > 0,
            Lesson::FreeTurn | Lesson::Avalanche => last.free_turn(),
            Lesson::Chain
                if sowings.len() < CHAIN_LENGTH
                    && can_chain(&last, CHAIN_LENGTH + 1 - sowings.len()) =>
            {
                return ExerciseState::Open;
            }
            Lesson::Chain => sowings.len() == CHAIN_LENGTH && last.free_turn(),
            Lesson::Capture | Lesson::Lap => last.capture.is_some(),
            Lesson::Guard => last.capture.is_none(),
            Lesson::Sweep => last.sweep.is_some_and(|sweep| sweep.side == Side::Purple),
        };
        if passed {
            ExerciseState::Passed
        } else {
            ExerciseState::Failed
        }
    }
}

/// Returns whether a sowing begins this many free turns in a row.
fn can_chain(first: &Sowing, length: usize) -> bool {
    first.free_turn()
        && (length == 1
            || first
                .after
                .sowings()
                .any(|next| can_chain(&next, length - 1)))
}

/// The lessons that a player has passed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LessonProgress {
    /// One bit for each lesson, from the lowest.
    pub passed: u8,
    pub latest: Option<Lesson>,
}

impl LessonProgress {
    pub fn has_passed(self, lesson: Lesson) -> bool {
        self.passed & lesson.bit() != 0
    }

    pub fn is_complete(self) -> bool {
        Lesson::ALL
            .into_iter()
            .all(|lesson| self.has_passed(lesson))
    }

    pub fn after_passing(self, lesson: Lesson) -> LessonProgress {
        LessonProgress {
            passed: self.passed | lesson.bit(),
            latest: if lesson == Lesson::Avalanche {
                self.latest
            } else {
                Some(lesson)
            },
        }
    }

    /// Returns the lesson after the one last passed. After the last lesson, that is any that was
    /// skipped.
    pub fn next(self) -> Lesson {
        let skipped = Lesson::ALL
            .into_iter()
            .find(|&lesson| !self.has_passed(lesson));
        self.latest
            .and_then(Lesson::next)
            .or(skipped)
            .unwrap_or(Lesson::Sowing)
    }
}
