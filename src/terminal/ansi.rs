//! Spans as a terminal's escape codes.

use crate::view::terminal::time_left;
use crate::view::{Span, Text, View, say};

pub const PLAIN: &str = "\x1b[0m";
const BOLD: &str = "\x1b[1m";
const NOT_BOLD: &str = "\x1b[22m";
const FAINT: &str = "\x1b[2m";

const DISCORD_ONLY: [&str; 3] = ["challenge", "leaderboard", "tournament"];

pub fn render(view: View, text: &Text) -> String {
    let render_span = |span: &Span| match span {
        Span::Plain(words) | Span::Name(words) | Span::MessageLink(words) | Span::Link(words) => {
            words.clone()
        }
        Span::Bold(text) => format!("{BOLD}{}{NOT_BOLD}", render(view, text)),
        Span::Small(text) => format!("{FAINT}{}{PLAIN}", render(view, text)),
        Span::Time(moment) | Span::DateTime(moment) => time_left(view, *moment),
        Span::Icon(icon) => icon.emoji().into(),
        Span::Command(command) => typed_form(view, command),
        Span::Code(code) => format!("`{code}`"),
        Span::Mention(player) => format!("@{player}"),
        Span::Channel(channel) => format!("#{channel}"),
        Span::Role(role) => format!("@{role}"),
    };
    text.spans().iter().map(render_span).collect()
}

/// Returns a slash command as it is typed in the terminal.
fn typed_form(view: View, command: &str) -> String {
    match command.strip_prefix("/mancala ") {
        Some(name) if DISCORD_ONLY.iter().any(|only| name.starts_with(only)) => say!(
            view,
            "terminal-discord-only",
            command = format!("`{command}`")
        )
        .plain(),
        Some(name) => format!("`{name}`"),
        None => format!("`{command}`"),
    }
}
