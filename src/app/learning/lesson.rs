//! The lessons. A button's id holds all the pits pressed so far, so a press can be repeated and
//! plays nothing twice.

use crate::app::{Caller, FlowResult, Page, Pits, Placement, Reply, Transaction};
use crate::game::GameRecord;
use crate::game::learning::ExerciseState;
use crate::game::learning::lesson::Lesson;

#[derive(Clone, Debug, PartialEq)]
pub struct LessonPage {
    pub lesson: Lesson,
    pub pits: Pits,
    pub record: GameRecord,
    pub state: ExerciseState,
    pub text_board: bool,
}

/// Opens the first lesson that the player has not passed, or lesson 1 if they have passed all.
pub fn resume(tx: &Transaction, caller: &Caller) -> FlowResult {
    let passed = tx.db.player(caller.player)?.last_lesson_passed;
    let lesson = passed.and_then(Lesson::next).unwrap_or(Lesson::Sowing);
    Ok(Reply {
        placement: Placement::Private,
        ..play(tx, caller, lesson, Pits::default())?
    })
}

pub fn play(tx: &Transaction, caller: &Caller, lesson: Lesson, pits: Pits) -> FlowResult {
    let (record, state) = lesson.play(&pits.to_vec());
    if state == ExerciseState::Passed {
        tx.save_caller(caller)?;
        tx.db.record_lesson_passed(caller.player, lesson)?;
    }
    let text_board = tx.db.player(caller.player)?.preferences.text_board;
    Ok(Reply::update(Page::Lesson(LessonPage {
        lesson,
        pits,
        record,
        state,
        text_board,
    })))
}
