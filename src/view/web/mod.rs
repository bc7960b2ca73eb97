//! What only the live board says.

mod home;

pub use self::home::{Section, Tile, avalanche_home, home};
use super::text::words::final_score;
use super::{Button, Language, Span, Style, Text, View};
use crate::app::Action;
use crate::rules::Position;

/// A word or a sentence that is no part of any page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrase {
    Menu,
    Sound,
    Close,
    Copy,
    Copied,
    Chart,
    Previous,
    Next,
    LastTurn,
    Replay,
    Back,
    Language,
    AutomaticLanguage,
    Settings,
    Controls,
    OnlyWatching,
    /// The connection to the bot is lost.
    Offline,
    /// The connection to `mancala web` is lost.
    OfflineLocally,
    LinkSpent,
    LinkSpentLocally,
    TooManyPages,
}

pub fn phrase(view: View, phrase: Phrase) -> Text {
    match phrase {
        Phrase::Menu => say!(view, "button-menu"),
        Phrase::Sound => say!(view, "web-sound"),
        Phrase::Close => say!(view, "web-close"),
        Phrase::Copy => say!(view, "web-copy"),
        Phrase::Copied => say!(view, "web-copied"),
        Phrase::Chart => say!(view, "button-chart"),
        Phrase::Previous => say!(view, "button-previous"),
        Phrase::Next => say!(view, "button-next"),
        Phrase::LastTurn => say!(view, "button-last-turn"),
        Phrase::Replay => say!(view, "button-replay"),
        Phrase::Back => say!(view, "button-back"),
        Phrase::Language => say!(view, "web-language"),
        Phrase::AutomaticLanguage => say!(view, "web-language-automatic"),
        Phrase::Settings => say!(view, "button-settings"),
        Phrase::Controls => say!(view, "web-controls"),
        Phrase::OnlyWatching => say!(view, "web-only-watching"),
        Phrase::Offline => say!(view, "web-offline"),
        Phrase::OfflineLocally => say!(view, "web-offline-locally"),
        Phrase::LinkSpent => say!(view, "web-link-spent"),
        Phrase::LinkSpentLocally => say!(view, "web-link-spent-locally"),
        Phrase::TooManyPages => say!(view, "web-too-many-pages"),
    }
}

/// Returns what stands for a slash command in a sentence: the screen that does the same, if one does.
pub fn command(view: View, command: &str) -> Text {
    let screen = match command.strip_prefix("/mancala ").unwrap_or_default() {
        "settings" => Phrase::Settings,
        "board" | "play" | "daily" | "menu" => Phrase::Menu,
        _ => return Span::Code(command.into()).into(),
    };
    Span::Bold(phrase(view, screen)).into()
}

/// Returns the name that a player has where there is no Discord to give one.
pub fn local_player_name(language: Language) -> String {
    say!(View::wording_only(language), "terminal-player").plain()
}

pub fn data_buttons(view: View) -> Vec<Button> {
    vec![
        Button::new(say!(view, "web-export"), Action::Export),
        Button::new(say!(view, "web-erase"), Action::AskToErase).style(Style::Danger),
    ]
}

/// Returns the final score that a lead comes to, such as "26–22".
pub fn score(position: &Position, lead: i8, is_proved: bool) -> Text {
    text![
        if is_proved { "" } else { "≈" },
        final_score(position, lead)
    ]
}
