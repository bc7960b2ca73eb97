//! A person's own settings.

use crate::app::api::{Caller, Page, Setting, SettingsPage};
use crate::app::context::{FlowResult, Transaction};

/// Makes the changes, and replies with all the settings.
pub fn change(tx: &Transaction, caller: &Caller, changes: &[Setting]) -> FlowResult<Page> {
    let before = tx.db.player(caller.player)?.preferences;
    let mut preferences = before;
    for change in changes {
        match *change {
            Setting::Sound(on) => preferences.sound = on,
            Setting::TextBoard(on) => preferences.text_board = on,
            Setting::Challenges(on) => preferences.challenges = on,
            Setting::Animate(choice) => preferences.animate = choice,
            Setting::Language(ref choice) => {
                tx.save_caller(caller)?;
                tx.db
                    .save_player_language(caller.player, choice.fixed().as_ref())?;
            }
        }
    }
    if preferences != before {
        tx.save_caller(caller)?;
        tx.db.save_preferences(caller.player, preferences)?;
    }
    Ok(Page::Settings(SettingsPage {
        preferences,
        language: tx.db.player_language(caller.player)?,
    }))
}
