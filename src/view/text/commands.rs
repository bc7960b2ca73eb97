//! The words of the slash commands, as Discord shows them while a member types.

use i18n_embed::fluent::FluentLanguageLoader;
use i18n_embed_fl::fl;

use crate::view::{Language, View};

/// One language's descriptions of the commands. They are needed only at start-up, so this loads its
/// own copy of the file.
///
/// The message ids follow from the list of commands, so a test checks them instead of the compiler.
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

    /// Returns a command's description, from the message `command-NAME`.
    pub fn command(&self, command: &str) -> Option<String> {
        let id = format!("command-{command}");
        self.0.has(&id).then(|| self.0.get(&id))
    }

    /// Returns an option's description, from an attribute of its command's message.
    pub fn option(&self, command: &str, option: &str) -> Option<String> {
        self.attribute(&format!("command-{command}"), option)
    }

    /// Returns a choice's name, from an attribute of `choice-OPTION`. Digits and pit letters have
    /// none.
    pub fn choice(&self, option: &str, choice: &str) -> Option<String> {
        self.attribute(&format!("choice-{option}"), choice)
    }

    fn attribute(&self, id: &str, name: &str) -> Option<String> {
        self.0.has_attr(id, name).then(|| self.0.get_attr(id, name))
    }
}

/// Returns the text that fills a command's "thinking" message just before it is deleted.
pub fn placeholder(view: View) -> String {
    say!(view, "placeholder").plain()
}
