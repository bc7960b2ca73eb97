//! The pages of lessons, puzzles and reviews.

use std::collections::HashSet;

use chrono::NaiveDate;

use crate::app::api::{Line, NamedGame, Pits, Request, ReviewPart, UnratedPuzzle};
use crate::engine::Review;
use crate::engine::advice::Analysis;
use crate::engine::puzzles::{Idea, PuzzleId};
use crate::engine::reason::Comparison;
use crate::game::learning::ExerciseState;
use crate::game::learning::lesson::Lesson;
use crate::game::learning::puzzle::{Attempt, PuzzlePlay, PuzzleRecord};
use crate::game::{Game, GameId, GameRecord, Tally, Timestamp};
use crate::rules::{Position, Side, Sowing};
use crate::store::Preferences;

#[derive(Clone, Debug, PartialEq)]
pub struct LessonPage {
    pub lesson: Lesson,
    pub pits: Pits,
    pub record: GameRecord,
    pub state: ExerciseState,
    pub preferences: Preferences,
    /// The player's open duel, which the last lesson leads back to.
    pub open_duel: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzlePage {
    pub attempt: Attempt,
    pub played: PuzzlePlay,
    pub idea: Idea,
    /// Why a wrong pit fails, once the solver has proved it.
    pub refutation: Option<Comparison>,
    /// The solution from the puzzle's start, if the player asked for it.
    pub solution: Option<Vec<Sowing>>,
    pub record: PuzzleRecord,
    /// The points that this press won or lost.
    pub rating_change: Option<i32>,
    pub outdated: bool,
    /// Whether there is anyone here to share it with, and the player has shared none today.
    pub can_share: bool,
    pub preferences: Preferences,
    /// Set if this is not the player's current puzzle.
    pub unrated: Option<UnratedPuzzle>,
}

/// A puzzle's public post. It has only the first position, so it gives nothing away.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedPuzzlePage {
    pub id: PuzzleId,
    pub start: Position,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewPage {
    pub named: NamedGame,
    /// The side that the review is told from: the asker's, or Purple for an onlooker.
    pub side: Side,
    pub date: NaiveDate,
    /// When a later duel, which was passed over for this game, can be reviewed.
    pub later_duel_opens_at: Option<Timestamp>,
    /// Whether the asker wants positions in sentences.
    pub text_board: bool,
    /// `None` while the solver is working it out.
    pub review: Option<Review>,
    /// The step to show, or `None` for the chart.
    pub step: Option<ReviewStep>,
}

impl ReviewPage {
    /// Returns the best line from this step, if the move was a proved mistake and the line is
    /// proved to its end.
    pub fn line_to_play_out(&self) -> Vec<Sowing> {
        let (
            Some(review),
            Some(ReviewStep {
                index,
                analysis: Some(analysis),
            }),
        ) = (&self.review, &self.step)
        else {
            return Vec::new();
        };
        let line = review.sowings[*index]
            .before
            .sow_all(analysis.line.iter().copied());
        let is_whole = line.last().is_some_and(|last| last.after.turn().is_none());
        let is_best = review.cost_is_proved(*index)
            && review.evaluations[*index].best == analysis.line.first().copied();
        if is_whole && is_best {
            line
        } else {
            Vec::new()
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewStep {
    /// The index of the sowing.
    pub index: usize,
    /// `None` while the solver is working it out.
    pub analysis: Option<Analysis>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AnalysisPage {
    pub line: Line,
    pub record: GameRecord,
    /// `record`, and any sowings that are to be played out after it.
    pub whole_line: GameRecord,
    /// The game that is the main line.
    pub game: Option<Game>,
    /// The pits' values as far as they are known, or why they are withheld.
    pub values: Result<Analysis, Withheld>,
    /// Whether the solver is still at work on them.
    pub is_working: bool,
    /// The positions through which no line may be quoted.
    pub guarded: HashSet<Position>,
    /// The viewer's results in games that began with these sowings.
    pub own_results: Tally,
    pub can_set_up: bool,
}

/// Why the analysis board gives no values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Withheld {
    /// The viewer is in the middle of a duel, or of a blitz or live game.
    WhilePlaying,
    /// The line has met the start of a duel whose date closes then.
    OpenDuel(Timestamp),
    /// The line has met a position of one of the viewer's counted games.
    CountedGame,
}

/// One stage of a best line.
#[derive(Clone, Debug, PartialEq)]
pub struct BestLinePage {
    pub source: LineSource,
    /// The index of this stage. Each is one sowing by the side that begins the line, and any reply.
    pub stage: usize,
    pub stages: usize,
    pub sowings: Vec<Sowing>,
    /// The line's last position.
    pub end: Position,
    pub preferences: Preferences,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LineSource {
    /// A game's review, at the step that the line starts from. With no step, it is a duel's whole line.
    Review(Box<NamedGame>, Option<u16>),
    /// A date's duel, from the daily card.
    Solution(NaiveDate),
}

impl BestLinePage {
    /// Returns a stage of a line, or `None` if the line is empty.
    pub fn new(
        source: LineSource,
        line: &[Sowing],
        stage: u16,
        preferences: Preferences,
    ) -> Option<BestLinePage> {
        let side = line.first()?.side;
        let stages: Vec<&[Sowing]> = line.chunk_by(|_, next| next.side != side).collect();
        let stage = usize::from(stage).min(stages.len() - 1);
        Some(BestLinePage {
            source,
            stage,
            stages: stages.len(),
            sowings: stages[stage].to_vec(),
            end: line.last()?.after,
            preferences,
        })
    }

    /// Returns the request that shows a stage of the same line.
    pub fn request(&self, stage: u16) -> Request {
        match &self.source {
            LineSource::Review(named, Some(step)) => {
                Request::Review(named.game.id, Some(ReviewPart::PlayOut(*step, stage)))
            }
            LineSource::Review(named, None) => {
                Request::Review(named.game.id, Some(ReviewPart::BestLine(stage)))
            }
            LineSource::Solution(date) => Request::Solution(*date, stage),
        }
    }
}
