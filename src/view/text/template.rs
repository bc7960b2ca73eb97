//! Turning a Fluent message into spans.
//!
//! A Fluent file marks `**bold**` words and commands in backticks. Fluent is never handed the text
//! of a variable, only a one-character marker for it. So the marks are read from our own words
//! alone, and a name that holds `**` stays a name.

use chrono::NaiveDate;

use crate::engine::Level;
use crate::game::tournament::Format;
use crate::game::{PlayerId, Tally, Timestamp, rules_name};
use crate::rules::{Pit, Rules, Side};
use crate::store::{ChannelId, RoleId};
use crate::view::text::spans::bold;
use crate::view::{Span, Text, View};

/// The marker of a message's first variable. It and those after it are private-use characters.
const FIRST_MARKER: u32 = 0xE000;

/// The texts that a message's markers stand for.
pub struct Variables<'a> {
    view: View<'a>,
    texts: Vec<Text>,
}

/// A value for a message's variable.
pub trait Variable {
    /// What Fluent is given: a marker, or a number or key that the message may select on.
    type Value;

    fn bind(self, variables: &mut Variables) -> Self::Value;
}

macro_rules! bound_as_marker {
    ($($type:ty),*) => {$(
        impl Variable for $type {
            type Value = String;

            fn bind(self, variables: &mut Variables) -> String {
                variables.add(self.into())
            }
        }
    )*};
}

/// Like `bound_as_marker`, for types that a method of the view must first put into words.
macro_rules! bound_in_words {
    ($($type:ty => $method:ident),*) => {$(
        impl Variable for $type {
            type Value = String;

            fn bind(self, variables: &mut Variables) -> String {
                variables.add(variables.view.$method(self))
            }
        }
    )*};
}

macro_rules! bound_as_key {
    ($type:ty, $key:expr) => {
        impl Variable for $type {
            type Value = &'static str;

            fn bind(self, _: &mut Variables) -> &'static str {
                $key(self)
            }
        }
    };
}

macro_rules! bound_as_itself {
    ($($type:ty),*) => {$(
        impl Variable for $type {
            type Value = $type;

            fn bind(self, _: &mut Variables) -> $type {
                self
            }
        }
    )*};
}

bound_as_marker!(Text, &Text, Span, String, Pit);
bound_as_marker!(Timestamp, PlayerId, ChannelId, RoleId);
bound_in_words!(NaiveDate => date, Level => level, Tally => tally);
bound_as_key!(bool, |holds| if holds { "yes" } else { "no" });
bound_as_key!(Side, |side| match side {
    Side::Purple => "purple",
    Side::Navy => "navy",
});
bound_as_key!(Rules, rules_name);
bound_as_key!(Format, <&str>::from);
bound_as_itself!(&'static str, u8, u16, u32, u64, usize, i8, i32, i64);

impl Variables<'_> {
    pub fn new(view: View) -> Variables {
        let texts = Vec::new();
        Variables { view, texts }
    }

    fn add(&mut self, text: Text) -> String {
        let marker = char::from_u32(FIRST_MARKER + self.texts.len() as u32);
        self.texts.push(text);
        String::from_iter(marker)
    }

    fn text_of(&self, marker: char) -> Option<&Text> {
        self.texts
            .get(u32::from(marker).checked_sub(FIRST_MARKER)? as usize)
    }

    /// Reads a formatted message, and puts each variable's text in place of its marker.
    pub fn fill(&self, message: &str) -> Text {
        let mut text = Text::default();
        // Splitting at a mark leaves the marked parts at the odd indices.
        for (index, part) in message.split("**").enumerate() {
            let part = self.fill_code(part);
            text.push(if index % 2 == 1 { bold(part) } else { part });
        }
        text
    }

    fn fill_code(&self, message: &str) -> Text {
        let mut text = Text::default();
        for (index, part) in message.split('`').enumerate() {
            let words = self.fill_markers(part);
            if index % 2 == 0 {
                text.push(words);
            } else if part.starts_with('/') {
                text.push(Span::Command(words.plain()));
            } else {
                text.push(Span::Code(words.plain()));
            }
        }
        text
    }

    fn fill_markers(&self, message: &str) -> Text {
        let mut text = Text::default();
        let mut start = 0;
        for (at, letter) in message.char_indices() {
            if let Some(variable) = self.text_of(letter) {
                text.push(&message[start..at]);
                text.push(variable);
                start = at + letter.len_utf8();
            }
        }
        text.push(&message[start..]);
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Language;

    #[test]
    fn marks_and_markers_in_a_name_are_not_read() {
        let name = Span::Name("**`/mancala play`\u{e000}".into());
        let mut variables = Variables::new(View::wording_only(Language::english()));
        let message = format!("**{}** won", name.clone().bind(&mut variables));
        let text = variables.fill(&message);
        let Span::Bold(inner) = &text.spans()[1] else {
            panic!("{text:?}")
        };
        assert!(inner.spans().contains(&name));
        assert_eq!(text.plain(), "**`/mancala play`\u{e000} won");
    }
}
