//! The lessons. A button's id holds all the pits pressed so far, so a press can be repeated and
//! plays nothing twice.

use crate::app::{Caller, FlowResult, Page, Pits, Placement, Reply, Transaction};
use crate::game::learning::ExerciseState;
use crate::game::learning::lesson::Lesson;
use crate::game::{GameId, GameRecord, Slot};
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
