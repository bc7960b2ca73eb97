//! A member's settings.

use crate::app::{Request, Setting, SettingsPage};
use crate::store::Preferences;
use crate::view::text::spans::{bold, small};
use crate::view::{Button, Language, Screen, View};

pub fn screen(view: View, page: &SettingsPage) -> Screen {
    let Preferences {
        sound,
        text_board,
        challenges,
        animate,
    } = page.preferences;
    let (animation, next_animation) = match animate {
        None => ("auto", Some(true)),
        Some(true) => ("yes", Some(false)),
        Some(false) => ("no", None),
    };
    let switches = [
        (
            Setting::Sound(!sound),
            sound,
            say!(view, "settings-sound", on = sound),
            say!(view, "settings-sound-meaning"),
        ),
        (
            Setting::Animate(next_animation),
            animate == Some(true),
            say!(view, "settings-animate", on = animation),
            say!(view, "settings-animate-meaning"),
        ),
        (
            Setting::TextBoard(!text_board),
            text_board,
            say!(view, "settings-text-board", on = text_board),
            say!(view, "settings-text-board-meaning"),
        ),
        (
            Setting::Challenges(!challenges),
            challenges,
            say!(view, "settings-challenges", on = challenges),
            say!(view, "settings-challenges-meaning"),
        ),
    ];
    let (mut lines, mut buttons) = (Vec::new(), Vec::new());
    for (switch, is_on, state, meaning) in switches {
        lines.extend([bold(&state), small(meaning)]);
        buttons.push(Button::new(state, Request::Settings(vec![switch])).highlighted(is_on));
    }
    lines.push(bold(match &page.language {
        Some(chosen) => say!(
            view,
            "settings-language",
            language = Language::of(chosen).name()
        ),
        None => say!(view, "settings-language-auto"),
    }));
    lines.push(small(say!(view, "settings-language-meaning")));
    Screen::lines(lines).grid(&buttons, 2)
}
