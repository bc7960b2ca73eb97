//! The words of the slash commands, as Discord shows them while a member types.

use i18n_embed::fluent::FluentLanguageLoader;
use i18n_embed_fl::fl;

use crate::view::{Language, View};

/// One language's words for the commands. Every language's are needed once, at the start, so this reads the
/// file for itself and keeps nothing afterwards.
///
/// The ids follow from the list of commands, so a test checks them and the compiler does not.
pub struct CommandWords(FluentLanguageLoader);

impl CommandWords {
    pub fn read(language: Language) -> CommandWords {
        CommandWords(language.read_messages())
    }

    pub fn language_name(&self) -> String {
        fl!(self.0, "language-name")
    }

    pub fn context_menu(&self) -> String {
        fl!(self.0, "context-challenge")
    }

    /// From the message `command-NAME`.
    pub fn command(&self, command: &str) -> Option<String> {
        let id = format!("command-{command}");
        self.0.has(&id).then(|| self.0.get(&id))
    }

    /// From an attribute of its command's message.
    pub fn option(&self, command: &str, option: &str) -> Option<String> {
        self.attribute(&format!("command-{command}"), option)
    }

    /// From an attribute of the message `choice-OPTION`. Digits and pit letters have none.
    pub fn choice(&self, option: &str, choice: &str) -> Option<String> {
        self.attribute(&format!("choice-{option}"), choice)
    }

    fn attribute(&self, id: &str, name: &str) -> Option<String> {
        self.0.has_attr(id, name).then(|| self.0.get_attr(id, name))
    }
}

/// What fills a command's "thinking" message for the moment before it is deleted.
pub fn placeholder(view: View) -> String {
    say!(view, "placeholder").plain()
}
