//! A member's settings.

use crate::app::account::settings::SettingsPage;
use crate::view::text::spans::{bold, small};
use crate::view::text::words::yes_or_no;
use crate::view::{Language, Screen, View};

pub fn screen(view: View, page: &SettingsPage) -> Screen {
    let preferences = page.preferences;
    let language = match &page.language {
        Some(chosen) => say!(
            view,
            "settings-language",
            language = Language::of(chosen).name()
        ),
        None => say!(view, "settings-language-auto"),
    };
    Screen::lines([
        bold(say!(
            view,
            "settings-sound",
            on = yes_or_no(preferences.sound)
        )),
        small(say!(view, "settings-sound-meaning")),
        bold(say!(
            view,
            "settings-text-board",
            on = yes_or_no(preferences.text_board)
        )),
        small(say!(view, "settings-text-board-meaning")),
        bold(say!(
            view,
            "settings-challenges",
            on = yes_or_no(preferences.challenges)
        )),
        small(say!(view, "settings-challenges-meaning")),
        bold(language),
        small(say!(view, "settings-language-meaning")),
        say!(view, "settings-how"),
    ])
}
