//! Text and buttons as the page's data.

use super::protocol::{ButtonData, LineData, SpanData};
use crate::view::web::command;
use crate::view::{Button, Span, Style, Text, View};

pub fn spans(view: View, text: &Text) -> Vec<SpanData> {
    let mut converted = Vec::new();
    for span in text.spans() {
        match span {
            Span::Plain(words) | Span::Name(words) => match converted.last_mut() {
                Some(SpanData::Text { text }) => text.push_str(words),
                _ if words.is_empty() => {}
                _ => converted.push(SpanData::Text {
                    text: words.clone(),
                }),
            },
            Span::Bold(text) => converted.push(SpanData::Bold {
                spans: spans(view, text),
            }),
            Span::Small(text) => converted.push(SpanData::Small {
                spans: spans(view, text),
            }),
            Span::Narration(text) => converted.push(SpanData::Narration {
                spans: spans(view, text),
            }),
            Span::Time(moment) => converted.push(SpanData::Time { at: moment.0 }),
            Span::DateTime(moment) => converted.push(SpanData::Date { at: moment.0 }),
            Span::Command(name) => converted.extend(spans(view, &command(view, name))),
            Span::Code(code) => converted.push(SpanData::Code { text: code.clone() }),
            Span::MessageLink(url) | Span::Link(url) => {
                converted.push(SpanData::Link { url: url.clone() })
            }
            // Only Discord can name these, and no screen that reaches the page has one.
            Span::Mention(_) | Span::Channel(_) | Span::Role(_) => {}
        }
    }
    converted
}

/// Splits a text at its line breaks, and drops blank lines.
pub fn split_lines(text: &Text) -> Vec<Text> {
    let (mut lines, mut line) = (Vec::new(), Text::default());
    for span in text.spans() {
        let Span::Plain(words) = span else {
            line.push(span.clone());
            continue;
        };
        for (index, part) in words.split('\n').enumerate() {
            if index > 0 {
                lines.push(std::mem::take(&mut line));
            }
            line.push(part);
        }
    }
    lines.push(line);
    lines.retain(|line| !line.plain().is_empty());
    lines
}

pub fn line(view: View, text: &Text) -> LineData {
    LineData {
        spans: spans(view, text),
        button: None,
    }
}

pub fn button(button: &Button) -> ButtonData {
    ButtonData {
        label: button.label.clone(),
        action: button.request.id(),
        style: match button.style {
            Style::Main => "main",
            Style::Plain => "plain",
            Style::Good => "good",
            Style::Danger => "danger",
        },
        enabled: button.enabled,
    }
}
