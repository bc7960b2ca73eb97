//! The lessons. A button's id holds all the pits pressed so far, so a press can be repeated and
//! plays nothing twice.

use crate::app::api::{Caller, LessonPage, Page, Pits, Placement, Reply};
use crate::app::context::{FlowResult, Transaction};
use crate::game::Slot;
use crate::game::learning::ExerciseState;
use crate::game::learning::lesson::Lesson;

/// Opens the lessons where the player left off.
pub fn resume(tx: &Transaction, caller: &Caller) -> FlowResult {
    let lesson = tx.db.player(caller.player)?.lessons.next();
    Ok(Reply {
        placement: Placement::Private,
        ..play(tx, caller, lesson, Pits::default())?
    })
}

pub fn play(tx: &Transaction, caller: &Caller, lesson: Lesson, pits: Pits) -> FlowResult {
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
    Ok(Reply::update(Page::Lesson(LessonPage {
        lesson,
        pits,
        record,
        state,
        preferences: player.preferences,
        open_duel,
    })))
}
