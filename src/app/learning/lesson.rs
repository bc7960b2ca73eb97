//! The lessons. A button's id holds all the pits pressed so far, so a press can be repeated and plays nothing twice.

use crate::app::{Caller, Flow, Page, Pits, Placement, Reply, Transaction};
use crate::game::Record;
use crate::game::learning::Stage;
use crate::game::learning::lesson::Lesson;

#[derive(Clone, Debug, PartialEq)]
pub struct LessonPage {
    pub lesson: Lesson,
    pub pits: Pits,
    pub record: Record,
    pub stage: Stage,
    pub text_board: bool,
}

/// The first lesson that the player has not passed, or else the first of all.
pub fn resume(tx: &Transaction, caller: &Caller) -> Flow {
    let passed = tx.db.player(caller.player)?.last_lesson_passed;
    let lesson = passed.and_then(Lesson::next).unwrap_or(Lesson::Sowing);
    Ok(Reply {
        placement: Placement::Private,
        ..play(tx, caller, lesson, Pits::default())?
    })
}

pub fn play(tx: &Transaction, caller: &Caller, lesson: Lesson, pits: Pits) -> Flow {
    let (record, stage) = lesson.play(&pits.to_vec());
    if stage == Stage::Passed {
        tx.remember(caller)?;
        tx.db.note_lesson_passed(caller.player, lesson)?;
    }
    let text_board = tx.db.player(caller.player)?.switches.text_board;
    Ok(Reply::update(Page::Lesson(LessonPage {
        lesson,
        pits,
        record,
        stage,
        text_board,
    })))
}
