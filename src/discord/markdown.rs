//! Spans as Discord's Markdown.

use crate::view::{Span, Text};

/// Renders a text. `command_ids` holds each top command's name and id, to make commands clickable.
pub fn render(text: &Text, command_ids: &[(String, u64)]) -> String {
    let markdown = render_spans(text, command_ids);
    markdown
        .split('\n')
        .map(escape_list_number)
        .collect::<Vec<_>>()
        .join("\n")
}

fn render_spans(text: &Text, command_ids: &[(String, u64)]) -> String {
    let render_span = |span: &Span| match span {
        Span::Plain(words) | Span::MessageLink(words) => words.clone(),
        Span::Name(name) => escape(name),
        Span::Bold(text) => format!("**{}**", render_spans(text, command_ids)),
        Span::Small(text) => format!("-# {}", render_spans(text, command_ids)),
        Span::Icon(icon) => icon.emoji().into(),
        Span::Time(moment) => format!("<t:{}:R>", moment.0),
        Span::DateTime(moment) => format!("<t:{}:F>", moment.0),
        Span::Command(command) => match id_of(command, command_ids) {
            Some(id) => format!("<{command}:{id}>"),
            None => format!("`{command}`"),
        },
        Span::Code(code) => format!("`{code}`"),
        Span::Mention(player) => format!("<@{player}>"),
        Span::Channel(channel) => format!("<#{channel}>"),
        Span::Role(role) => format!("<@&{role}>"),
        Span::Link(url) => format!("<{url}>"),
    };
    text.spans().iter().map(render_span).collect()
}

/// Returns the id that makes a subcommand clickable. One that is written with options cannot be.
fn id_of(command: &str, command_ids: &[(String, u64)]) -> Option<u64> {
    let (top, subcommand) = command.strip_prefix('/')?.split_once(' ')?;
    let has_options = subcommand.contains([' ', ':']);
    let (_, id) = command_ids.iter().find(|(name, _)| name == top)?;
    (!has_options).then_some(*id)
}

/// Escapes the full stop of a line that starts like "3.", which Discord would renumber as a list.
fn escape_list_number(line: &str) -> String {
    match line.split_once('.') {
        Some((number, rest)) if number.parse::<u32>().is_ok() => format!("{number}\\.{rest}"),
        _ => line.into(),
    }
}

/// Makes a user's text show as it is, with no formatting, link or ping.
fn escape(text: &str) -> String {
    let mut safe = String::new();
    for letter in text.chars() {
        match letter {
            // A backslash does not stop a mention from being parsed, but a zero-width space does.
            '@' => safe.push_str("@\u{200b}"),
            // Colons and full stops would make links, emoji and lists.
            '\\' | '*' | '_' | '~' | '`' | '|' | '>' | '<' | '#' | '-' | '[' | ']' | ':' | '.' => {
                safe.extend(['\\', letter])
            }
            _ => safe.push(letter),
        }
    }
    safe
}
