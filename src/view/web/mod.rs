//! What only the live board says.

mod home;

pub use self::home::{Section, avalanche_home, home};
use super::text::words::final_score;
use super::{Button, Language, Span, Style, Text, View};
use crate::app::Request;
use crate::rules::Position;

/// Returns what stands for a slash command in a sentence: the screen that does the same, if one does.
pub fn command(view: View, command: &str) -> Text {
    let screen = match command.strip_prefix("/mancala ").unwrap_or_default() {
        "settings" => say!(view, "button-settings"),
        "board" | "play" | "daily" | "menu" => say!(view, "button-menu"),
        _ => return Span::Code(command.into()).into(),
    };
    Span::Bold(screen).into()
}

/// Returns the name that a player has where there is no Discord to give one.
pub fn local_player_name(language: Language) -> String {
    say!(View::wording_only(language), "terminal-player").plain()
}

pub fn data_buttons(view: View) -> Vec<Button> {
    vec![
        Button::new(say!(view, "web-export"), Request::Export),
        Button::new(say!(view, "web-erase"), Request::AskToErase).style(Style::Danger),
    ]
}

/// Returns the final score that a lead comes to, such as "26–22".
pub fn score(position: &Position, lead: i8, is_proved: bool) -> Text {
    text![
        if is_proved { "" } else { "≈" },
        final_score(position, lead)
    ]
}
