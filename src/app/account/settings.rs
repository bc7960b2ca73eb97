//! A person's own settings.

use super::menu;
use crate::app::{Caller, Flow, Page, Reply, SettingsChanges, Stored, Transaction};
use crate::game::Locale;
use crate::store::Switches;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsPage {
    pub switches: Switches,
    pub language: Option<Locale>,
}

pub fn change(tx: &Transaction, caller: &Caller, changes: &SettingsChanges) -> Flow {
    let switches = apply(tx, caller, changes)?;
    if let Some(choice) = &changes.language {
        tx.remember(caller)?;
        tx.db
            .save_player_language(caller.player, choice.fixed().as_ref())?;
    }
    let language = tx.db.player_language(caller.player)?;
    Ok(Reply::private(Page::Settings(SettingsPage {
        switches,
        language,
    })))
}

/// The button on the menu.
pub fn switch_sound(tx: &Transaction, caller: &Caller, on: bool) -> Flow {
    apply(
        tx,
        caller,
        &SettingsChanges {
            sound: Some(on),
            ..SettingsChanges::default()
        },
    )?;
    Ok(Reply::update(Page::MoreMenu(menu::page(
        *tx.db, tx.now, caller,
    )?)))
}

fn apply(tx: &Transaction, caller: &Caller, changes: &SettingsChanges) -> Stored<Switches> {
    let before = tx.db.player(caller.player)?.switches;
    let after = Switches {
        sound: changes.sound.unwrap_or(before.sound),
        text_board: changes.text_board.unwrap_or(before.text_board),
        challenges: changes.challenges.unwrap_or(before.challenges),
    };
    if after != before {
        tx.remember(caller)?;
        tx.db.save_switches(caller.player, after)?;
    }
    Ok(after)
}
