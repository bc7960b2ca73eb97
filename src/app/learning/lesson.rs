//! The lessons. A button's id holds all the pits pressed so far, so a press can be repeated and
//! plays nothing twice.

use crate::app::api::{Caller, LessonPage, Page, Pits};
use crate::app::context::{FlowResult, Transaction};
use crate::game::Slot;
use crate::game::learning::ExerciseState;
use crate::game::learning::lesson::Lesson;
use crate::store::Reader;

/// Opens the lessons where the player left off.
pub fn resume(tx: &Transaction, caller: &Caller) -> FlowResult<Page> {
    let lesson = tx.db.player(caller.player)?.lessons.next();
    play(tx, caller, lesson, Pits::default())
}

pub fn play(tx: &Transaction, caller: &Caller, lesson: Lesson, pits: Pits) -> FlowResult<Page> {
    let (record, state) = lesson.play(&pits.to_vec());
    let player = tx.db.player(caller.player)?;
    let mut open_duel = None;
    if state == ExerciseState::Passed {
        tx.save_caller(caller)?;
        tx.db
            .save_lessons(caller.player, player.lessons.after_passing(lesson))?;
        let open = tx.db.open_games(caller.player)?;
        open_duel = open
            .iter()
            .find(|game| game.policy().slot == Slot::Duel)
            .map(|game| game.id);
    }
    Ok(Page::Lesson(LessonPage {
        lesson,
        pits,
        record,
        state,
        preferences: player.preferences,
        open_duel,
    }))
}

pub fn list(db: Reader, caller: &Caller) -> FlowResult<Page> {
    Ok(Page::LessonList(db.player(caller.player)?.lessons))
}
