//! Puzzles that are chosen by id or idea, or shared with a channel. They are unrated, and leave the
//! player's current puzzle as it is.

use super::puzzle;
use crate::app::api::{
    Caller, LearningRefusal, Page, Pits, Placement, PuzzleChoice, PuzzlePage, Reply,
    SharedPuzzlePage, UnratedPuzzle,
};
use crate::app::context::{FlowResult, Transaction};
use crate::app::games::fair_play;
use crate::delivery::Receipt;
use crate::engine::puzzles::{Idea, PuzzleId};
use crate::game::learning::puzzle::{Aid, Attempt, PuzzleRecord};

pub fn open(tx: &Transaction, caller: &Caller, choice: PuzzleChoice) -> FlowResult {
    match (choice.id, choice.idea) {
        (None, None) => puzzle::open(tx, caller),
        (Some(id), None) => {
            let id = u16::try_from(id).map_err(|_| LearningRefusal::UnknownPuzzle)?;
            open_by_id(tx, caller, PuzzleId(id))
        }
        (None, Some(idea)) => {
            let id = record_of(tx, caller)?.next_puzzle(
                Some(idea),
                &tx.db.tried_puzzles(caller.player)?,
                tx.seeds.next(),
            );
            begin(tx, caller, id, Some(idea))
        }
        (Some(_), Some(_)) => Err(LearningRefusal::IdAndIdea.into()),
    }
}

pub fn open_by_id(tx: &Transaction, caller: &Caller, id: PuzzleId) -> FlowResult {
    id.puzzle().ok_or(LearningRefusal::UnknownPuzzle)?;
    begin(tx, caller, id, None)
}

pub fn next(tx: &Transaction, caller: &Caller, idea: Option<Idea>) -> FlowResult {
    Ok(open(tx, caller, PuzzleChoice { id: None, idea })?.in_place())
}

fn begin(tx: &Transaction, caller: &Caller, id: PuzzleId, idea: Option<Idea>) -> FlowResult {
    let state = UnratedPuzzle {
        id,
        pits: Pits::default(),
        aid: Aid::None,
        idea,
    };
    Ok(Reply {
        placement: Placement::Private,
        ..press(tx, caller, state)?
    })
}

pub fn press(tx: &Transaction, caller: &Caller, state: UnratedPuzzle) -> FlowResult {
    // The current puzzle stays rated however it is opened, or its answer could be looked up for
    // free.
    let current = tx.db.puzzle_progress(caller.player)?;
    if current.is_some_and(|(_, attempt)| attempt.id == state.id && puzzle::is_open(&attempt)) {
        return Ok(puzzle::open(tx, caller)?.in_place());
    }
    // Only a first try is rated, so this one rules out any later.
    tx.save_caller(caller)?;
    tx.db.add_puzzle_try(
        caller.player,
        state.id,
        false,
        caller.installed_server(),
        tx.now,
    )?;
    let attempt = Attempt {
        id: state.id,
        revision: 0,
        pits: state.pits.to_vec(),
        aid: state.aid,
    };
    let page = PuzzlePage {
        unrated: Some(state),
        ..puzzle::page(tx, caller, record_of(tx, caller)?, attempt)?
    };
    Ok(puzzle::reply(page, Placement::Update))
}

fn record_of(tx: &Transaction, caller: &Caller) -> FlowResult<PuzzleRecord> {
    Ok(tx
        .db
        .puzzle_progress(caller.player)?
        .map(|(record, _)| record)
        .unwrap_or_default())
}

/// Posts a puzzle's first position, once a day for each member.
pub fn share(tx: &Transaction, caller: &Caller, id: PuzzleId) -> FlowResult {
    let start = id.puzzle().ok_or(LearningRefusal::UnknownPuzzle)?.start;
    let page = Page::SharedPuzzle(SharedPuzzlePage {
        id,
        start,
        name: caller.names.shown().into(),
    });
    if !fair_play::may_share(tx.reader(), caller)? {
        return Ok(Reply::private(page));
    }
    let zone = tx.db.zone(caller.installed_server())?;
    let today = zone.date_at(tx.now);
    tx.save_caller(caller)?;
    if !tx.db.add_puzzle_post(caller.player, today)? {
        return Err(LearningRefusal::PuzzleAlreadyShared {
            until: zone.end_of(today),
        }
        .into());
    }
    Ok(Reply {
        receipt: Some(Receipt::PuzzlePost(caller.player)),
        ..Reply::public(page)
    })
}
