//! Rated puzzles. Each player has one current puzzle, and every rated puzzle's message plays that
//! one.

use crate::app::api::{
    Caller, Page, Pits, PlayRefusal, PuzzlePage, PuzzlePress, Request, SolverTask, SystemRefusal,
};
use crate::app::context::{Draft, FlowResult, Transaction};
use crate::engine::puzzles::Puzzle;
use crate::game::learning::ExerciseState;
use crate::game::learning::puzzle::{self, Aid, Attempt, PuzzlePlay, PuzzleRecord};
use crate::store::StoreResult;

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
    Ok(reply(page(tx, caller, record, attempt)?))
}

pub fn press(tx: &Transaction, caller: &Caller, revision: u32, press: PuzzlePress) -> FlowResult {
    let Some((mut record, mut attempt)) = tx.db.puzzle_progress(caller.player)? else {
        return open(tx, caller);
    };
    let fits = matches!(press, PuzzlePress::Sow(_) | PuzzlePress::Hint) == is_open(&attempt);
    if revision != attempt.revision || !fits {
        let page = PuzzlePage {
            outdated: true,
            ..page(tx, caller, record, attempt)?
        };
        return Ok(reply(page));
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
    if is_decided
        && tx.db.add_puzzle_try(
            caller.player,
            attempt.id,
            solved,
            caller.installed_server(),
            tx.now,
        )?
    {
        record.count(puzzle, solved);
        rating_change = Some((record.rating.rating.round() - before) as i32);
    }
    tx.db
        .save_puzzle_progress(caller.player, &record, &attempt)?;
    let page = PuzzlePage {
        rating_change,
        ..page(tx, caller, record, attempt)?
    };
    Ok(reply(page))
}

/// Shows the current puzzle as it stands, or opens a player's first.
pub fn current(tx: &Transaction, caller: &Caller) -> FlowResult {
    match tx.db.puzzle_progress(caller.player)? {
        Some(_) => refresh(tx, caller, None),
        None => open(tx, caller),
    }
}

/// Shows the current puzzle again, now that the solver has finished.
pub fn refresh(tx: &Transaction, caller: &Caller, rating_change: Option<i32>) -> FlowResult {
    let (record, attempt) = tx
        .db
        .puzzle_progress(caller.player)?
        .ok_or(PlayRefusal::GameGone)?;
    Ok(reply(PuzzlePage {
        rating_change,
        ..page(tx, caller, record, attempt)?
    }))
}

/// Replies with a puzzle, and asks for the solver if a wrong pit has yet to be refuted.
pub fn reply(page: PuzzlePage) -> Draft {
    let mut task = None;
    if page.played.state == ExerciseState::Failed
        && page.refutation.is_none()
        && page.solution.is_none()
    {
        let then = match page.unrated {
            Some(state) => Request::Unrated(state),
            None => Request::RefreshPuzzle {
                rating_change: page.rating_change,
            },
        };
        task = Some((
            SolverTask::Refutation(page.attempt.id, Pits::of(&page.attempt.pits)),
            Some(then),
        ));
    }
    Draft {
        task,
        ..Page::Puzzle(Box::new(page)).into()
    }
}

fn replay(attempt: &Attempt) -> Result<(&'static Puzzle, PuzzlePlay), SystemRefusal> {
    let puzzle = attempt.id.puzzle().ok_or(SystemRefusal::UnknownButton)?;
    Ok((
        puzzle,
        puzzle::play(puzzle, &attempt.pits).map_err(|_| SystemRefusal::UnknownButton)?,
    ))
}

pub fn is_open(attempt: &Attempt) -> bool {
    replay(attempt).is_ok_and(|(_, played)| played.state == ExerciseState::Open)
}

fn next(
    tx: &Transaction,
    caller: &Caller,
    record: &PuzzleRecord,
    last_revision: u32,
) -> StoreResult<Attempt> {
    let id = record.next_puzzle(None, &tx.db.tried_puzzles(caller.player)?, tx.seeds.next());
    Ok(Attempt {
        id,
        revision: last_revision.wrapping_add(1),
        pits: Vec::new(),
        aid: Aid::None,
    })
}

pub fn page(
    tx: &Transaction,
    caller: &Caller,
    record: PuzzleRecord,
    attempt: Attempt,
) -> FlowResult<PuzzlePage> {
    let (puzzle, played) = replay(&attempt)?;
    let today = tx.db.zone(caller.installed_server())?.date_at(tx.now);
    Ok(PuzzlePage {
        can_share: caller.has_audience() && !tx.db.has_puzzle_post(caller.player, today)?,
        refutation: tx.db.refutation(attempt.id, &attempt.pits)?,
        solution: (attempt.aid == Aid::Solution).then(|| puzzle.solution()),
        idea: puzzle.idea(),
        attempt,
        played,
        record,
        rating_change: None,
        outdated: false,
        preferences: tx.db.player(caller.player)?.preferences,
        unrated: None,
    })
}
