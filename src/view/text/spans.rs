//! Text as a list of spans, which each front end renders in its own way.

use serde::Serialize;

use crate::game::{PlayerId, Timestamp};
use crate::rules::Pit;
use crate::store::{ChannelId, RoleId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(Vec<Span>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    /// Words that we wrote. They may hold line breaks.
    Plain(String),
    /// Words that a user chose. A front end must show them exactly, and never read them as markup.
    Name(String),
    Bold(Text),
    /// A line of small print.
    Small(Text),
    /// A small picture before a line.
    Icon(Icon),
    /// A moment, shown as the time until it: "in 3 hours".
    Time(Timestamp),
    /// A moment, shown as a date and a time on the reader's own clock.
    DateTime(Timestamp),
    /// A slash command, such as `/mancala play`.
    Command(String),
    /// Something else to be typed, such as a time zone.
    Code(String),
    Mention(PlayerId),
    Channel(ChannelId),
    Role(RoleId),
    /// The address of a message.
    MessageLink(String),
    /// The address of a web page, to be shown without a preview.
    Link(String),
}

/// A message shows these as emoji, and the live board draws them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Icon {
    Goal,
    Hint,
    Right,
    Star,
    Warning,
}

impl Icon {
    /// Returns its emoji, and the space that follows.
    pub fn emoji(self) -> &'static str {
        match self {
            Icon::Goal => "🎯 ",
            Icon::Hint => "💡 ",
            Icon::Right => "✅ ",
            Icon::Star => "⭐ ",
            Icon::Warning => "⚠️ ",
        }
    }
}

impl Text {
    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    pub fn push(&mut self, more: impl Into<Text>) {
        self.0.extend(more.into().0);
    }

    /// Returns the words without styles, for a label, a caption or alt text. Those never hold a
    /// time or a mention, which only a front end can word.
    pub fn plain(&self) -> String {
        let mut plain = String::new();
        for span in &self.0 {
            match span {
                Span::Plain(words)
                | Span::Name(words)
                | Span::MessageLink(words)
                | Span::Link(words) => plain += words,
                Span::Bold(text) | Span::Small(text) => plain += &text.plain(),
                Span::Icon(icon) => plain += icon.emoji(),
                Span::Command(code) | Span::Code(code) => plain += &format!("`{code}`"),
                Span::Time(_)
                | Span::DateTime(_)
                | Span::Mention(_)
                | Span::Channel(_)
                | Span::Role(_) => {}
            }
        }
        plain
    }
}

pub fn bold(text: impl Into<Text>) -> Text {
    Span::Bold(text.into()).into()
}

pub fn small(line: impl Into<Text>) -> Text {
    Span::Small(line.into()).into()
}

/// Joins texts, as `join` does strings.
pub trait Joined {
    fn joined(self, separator: &str) -> Text;
}

impl<I: IntoIterator<Item: Into<Text>>> Joined for I {
    fn joined(self, separator: &str) -> Text {
        let mut text = Text::default();
        for (index, item) in self.into_iter().enumerate() {
            if index > 0 {
                text.push(separator);
            }
            text.push(item);
        }
        text
    }
}

impl From<Span> for Text {
    fn from(span: Span) -> Text {
        Text(vec![span])
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Text {
        text.clone()
    }
}

macro_rules! span_from {
    ($($type:ty => $span:ident),*) => {$(
        impl From<$type> for Text {
            fn from(value: $type) -> Text {
                Span::$span(value).into()
            }
        }
    )*};
}

span_from!(Icon => Icon, Timestamp => Time, PlayerId => Mention, ChannelId => Channel, RoleId => Role);

macro_rules! plain_from {
    ($($type:ty),*) => {$(
        impl From<$type> for Text {
            fn from(value: $type) -> Text {
                Span::Plain(value.to_string()).into()
            }
        }
    )*};
}

plain_from!(&str, String, Pit, u8, u32, i32, usize);
