//! A person's own settings.

use crate::app::api::{Caller, Page, Reply, Setting, SettingsChanges, SettingsPage};
use crate::app::context::{FlowResult, Transaction};
use crate::store::{Preferences, StoreResult};

pub fn change(tx: &Transaction, caller: &Caller, changes: &SettingsChanges) -> FlowResult {
    let preferences = apply(tx, caller, changes)?;
    if let Some(choice) = &changes.language {
        tx.save_caller(caller)?;
        tx.db
            .save_player_language(caller.player, choice.fixed().as_ref())?;
    }
    let language = tx.db.player_language(caller.player)?;
    Ok(Reply::private(Page::Settings(SettingsPage {
        preferences,
        language,
    })))
}

/// Handles a setting's button.
pub fn switch(tx: &Transaction, caller: &Caller, setting: Setting, on: bool) -> FlowResult {
    let mut changes = SettingsChanges::default();
    match setting {
        Setting::Sound => changes.sound = Some(on),
        Setting::TextBoard => changes.text_board = Some(on),
        Setting::Challenges => changes.challenges = Some(on),
        Setting::Animate => changes.animate = Some(on),
    }
    Ok(change(tx, caller, &changes)?.in_place())
}

fn apply(tx: &Transaction, caller: &Caller, changes: &SettingsChanges) -> StoreResult<Preferences> {
    let before = tx.db.player(caller.player)?.preferences;
    let after = Preferences {
        sound: changes.sound.unwrap_or(before.sound),
        text_board: changes.text_board.unwrap_or(before.text_board),
        challenges: changes.challenges.unwrap_or(before.challenges),
        animate: changes.animate.or(before.animate),
    };
    if after != before {
        tx.save_caller(caller)?;
        tx.db.save_preferences(caller.player, after)?;
    }
    Ok(after)
}
