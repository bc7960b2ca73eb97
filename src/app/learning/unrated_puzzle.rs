//! Puzzles that are chosen by id or idea, or shared with a channel. They are unrated, and leave the
//! player's current puzzle as it is.

use super::puzzle;
use crate::app::api::{
    Caller, LearningRefusal, Page, Pits, PuzzleChoice, PuzzlePage, Receipt, SharedPuzzlePage,
    UnratedPuzzle,
};
use crate::app::context::{Draft, FlowResult, Transaction};
use crate::app::games::fair_play;
use crate::engine::puzzles::{Idea, PuzzleId};
use crate::game::learning::puzzle::{Aid, Attempt, PuzzleRecord};

pub fn open(tx: &Transaction, caller: &Caller, choice: PuzzleChoice) -> FlowResult {
    match (choice.id, choice.idea) {
        (None, None) => puzzle::open(tx, caller),
        (Some(id), None) => {
            let known = u16::try_from(id)
                .ok()
                .map(PuzzleId)
                .filter(|id| id.puzzle().is_some());
            begin(
                tx,
                caller,
                known.ok_or(LearningRefusal::UnknownPuzzle)?,
                None,
            )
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

fn begin(tx: &Transaction, caller: &Caller, id: PuzzleId, idea: Option<Idea>) -> FlowResult {
    let state = UnratedPuzzle {
        id,
        pits: Pits::default(),
        aid: Aid::None,
        idea,
    };
    press(tx, caller, state)
}

pub fn press(tx: &Transaction, caller: &Caller, state: UnratedPuzzle) -> FlowResult {
    // The current puzzle stays rated however it is opened, or its answer could be looked up for
    // free.
    let current = tx.db.puzzle_progress(caller.player)?;
    if current.is_some_and(|(_, attempt)| attempt.id == state.id && puzzle::is_open(&attempt)) {
        return puzzle::open(tx, caller);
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
    Ok(puzzle::reply(page))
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
    if !caller.can_post() || fair_play::is_sanctioned(tx.reader(), caller)? {
        return Ok(page.into());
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
    Ok(Draft::public(page, Receipt::PuzzlePost(caller.player)))
}
