//! Puzzles. Each player has one current puzzle, and every puzzle message plays that one.

use crate::app::{
    Caller, FlowResult, Page, Placement, PuzzlePress, Reply, SystemRefusal, Transaction,
};
use crate::engine::puzzles::{Idea, Puzzle};
use crate::engine::reason::{self, Reason};
use crate::game::learning::ExerciseState;
use crate::game::learning::puzzle::{self, Aid, Attempt, PuzzlePlay, PuzzleRecord};
use crate::rules::{Side, Sowing};
use crate::store::StoreResult;

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzlePage {
    pub attempt: Attempt,
    pub played: PuzzlePlay,
    pub idea: Idea,
    /// Why a wrong pit fails.
    pub reason: Option<Reason>,
    /// The solution from the puzzle's start, if the player asked for it.
    pub solution: Option<Vec<Sowing>>,
    pub record: PuzzleRecord,
    /// The points that this press won or lost.
    pub rating_change: Option<i32>,
    pub outdated: bool,
    pub text_board: bool,
}

/// Opens the current puzzle, or the next if that one is solved or failed.
pub fn open(tx: &Transaction, caller: &Caller) -> FlowResult {
    tx.save_caller(caller)?;
    if let Some(server) = caller.installed_server() {
        tx.db.enter_puzzles(server, caller.player)?;
    }
    let (record, attempt) = match tx.db.puzzle_progress(caller.player)? {
        Some((record, attempt)) if is_open(&attempt) => (record, attempt),
        Some((record, attempt)) => (record, next(tx, caller, &record, attempt.revision)?),
        // Revisions start from the time, so that no button from before an erasure matches.
        None => (
            PuzzleRecord::default(),
            next(tx, caller, &PuzzleRecord::default(), tx.now.0 as u32)?,
        ),
    };
    tx.db
        .save_puzzle_progress(caller.player, &record, &attempt)?;
    Ok(Reply::new(
        Page::Puzzle(Box::new(page(tx, caller, record, attempt)?)),
        Placement::Private,
    ))
}

pub fn press(tx: &Transaction, caller: &Caller, revision: u32, press: PuzzlePress) -> FlowResult {
    let Some((mut record, mut attempt)) = tx.db.puzzle_progress(caller.player)? else {
        return Ok(Reply {
            placement: Placement::Update,
            ..open(tx, caller)?
        });
    };
    let fits = matches!(press, PuzzlePress::Sow(_) | PuzzlePress::Hint) == is_open(&attempt);
    if revision != attempt.revision || !fits {
        let page = PuzzlePage {
            outdated: true,
            ..page(tx, caller, record, attempt)?
        };
        return Ok(Reply::update(Page::Puzzle(Box::new(page))));
    }

    attempt.revision = attempt.revision.wrapping_add(1);
    attempt.aid = Aid::None;
    match press {
        PuzzlePress::Sow(pit) => attempt.pits.push(pit),
        PuzzlePress::Hint => attempt.aid = Aid::Hint,
        PuzzlePress::Solution => attempt.aid = Aid::Solution,
        PuzzlePress::TryAgain => attempt.pits.clear(),
        PuzzlePress::Next => attempt = next(tx, caller, &record, attempt.revision)?,
    }
    let (puzzle, played) = replay(&attempt)?;
    let before = record.rating.rating.round();
    let is_decided = played.state != ExerciseState::Open || attempt.aid == Aid::Hint;
    let solved = played.state == ExerciseState::Passed;
    let mut rating_change = None;
    if is_decided && tx.db.add_puzzle_try(caller.player, attempt.id, solved)? {
        record.count(puzzle, solved);
        rating_change = Some((record.rating.rating.round() - before) as i32);
    }
    tx.db
        .save_puzzle_progress(caller.player, &record, &attempt)?;
    let page = PuzzlePage {
        rating_change,
        ..page(tx, caller, record, attempt)?
    };
    Ok(Reply::update(Page::Puzzle(Box::new(page))))
}

fn replay(attempt: &Attempt) -> Result<(&'static Puzzle, PuzzlePlay), SystemRefusal> {
    let puzzle = attempt.id.puzzle().ok_or(SystemRefusal::UnknownButton)?;
    Ok((
        puzzle,
        puzzle::play(puzzle, &attempt.pits).map_err(|_| SystemRefusal::UnknownButton)?,
    ))
}

fn is_open(attempt: &Attempt) -> bool {
    replay(attempt).is_ok_and(|(_, played)| played.state == ExerciseState::Open)
}

fn next(
    tx: &Transaction,
    caller: &Caller,
    record: &PuzzleRecord,
    last_revision: u32,
) -> StoreResult<Attempt> {
    let id = record.next_puzzle(&tx.db.tried_puzzles(caller.player)?, tx.seeds.next());
    Ok(Attempt {
        id,
        revision: last_revision.wrapping_add(1),
        pits: Vec::new(),
        aid: Aid::None,
    })
}

fn page(
    tx: &Transaction,
    caller: &Caller,
    record: PuzzleRecord,
    attempt: Attempt,
) -> FlowResult<PuzzlePage> {
    let (puzzle, played) = replay(&attempt)?;
    let wrong = played
        .latest_sowings()
        .first()
        .filter(|sowing| played.state == ExerciseState::Failed && sowing.side == Side::Purple);
    Ok(PuzzlePage {
        reason: wrong
            .zip(played.right)
            .and_then(|(wrong, right)| reason::explain(&wrong.before, right, wrong.pit)),
        solution: (attempt.aid == Aid::Solution).then(|| puzzle.solution()),
        idea: puzzle.idea(),
        attempt,
        played,
        record,
        rating_change: None,
        outdated: false,
        text_board: tx.db.player(caller.player)?.preferences.text_board,
    })
}
