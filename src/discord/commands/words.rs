//! The commands as Discord is told of them, in every language.

use std::borrow::Cow;

use serde_json::{Value, json};

use super::Command;
use crate::app::{LanguageChoice, SystemRefusal};
use crate::view::Language;
use crate::view::commands::CommandWords;

/// Every locale that a client can have.
const LOCALES: &str = "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru \
                       sv-SE th tr uk vi zh-CN zh-TW";
const AUTOMATIC: &str = "auto";
/// The kind of command that is in a member's context menu.
const ON_A_MEMBER: u8 = 2;
// Discord's limits.
const MAX_NAME_LENGTH: usize = 32;
const MAX_TEXT_LENGTH: usize = 100;
const MAX_CHOICES: usize = 25;

/// Returns what the value of a `language` option means.
pub fn language_choice(value: &str) -> Result<LanguageChoice, SystemRefusal> {
    if value == AUTOMATIC {
        return Ok(LanguageChoice::Automatic);
    }
    let language = Language::find(value).ok_or(SystemRefusal::UnknownCommand)?;
    Ok(LanguageChoice::Fixed(language.locale()))
}

/// Returns the commands as JSON, with their descriptions and choices in every language.
pub fn described_commands() -> Vec<Value> {
    let catalog = Catalog::load();
    let mut commands = super::all();
    for command in commands
        .iter_mut()
        .filter(|command| command.context_menu_name.is_none())
    {
        describe(command, &catalog);
    }
    let commands = poise::builtins::create_application_commands(&commands);
    commands
        .iter()
        .map(|command| add_what_poise_lacks(json!(command), &catalog))
        .collect()
}

/// Every language's words for the commands.
struct Catalog {
    english: CommandWords,
    languages: Vec<(Language, CommandWords)>,
}

/// A text in English, and its translations by Discord's locale.
type Translated = (
    Cow<'static, str>,
    Cow<'static, [(Cow<'static, str>, Cow<'static, str>)]>,
);

impl Catalog {
    fn load() -> Catalog {
        Catalog {
            english: CommandWords::read(Language::english()),
            languages: Language::all()
                .map(|language| (language, CommandWords::read(language)))
                .collect(),
        }
    }

    /// Looks a text up in every language. A translation that is too long is left out, since Discord
    /// would refuse all the commands for it.
    fn translate(
        &self,
        limit: usize,
        look_up: impl Fn(&CommandWords) -> Option<String>,
    ) -> Option<Translated> {
        let english = look_up(&self.english)?;
        let mut translations = Vec::new();
        for (language, words) in &self.languages {
            let Some(text) = look_up(words).filter(|_| *language != Language::english()) else {
                continue;
            };
            if !(1..=limit).contains(&text.encode_utf16().count()) {
                tracing::warn!(
                    "a command's translation for {language:?} is left out, since it must have 1 to {limit} characters: {text}"
                );
                continue;
            }
            for locale in LOCALES
                .split(' ')
                .filter(|&locale| Language::find(locale) == Some(*language))
            {
                translations.push((locale.into(), text.clone().into()));
            }
        }
        Some((english.into(), translations.into()))
    }
}

/// Fills in the descriptions of a command, its options, their choices and its subcommands.
fn describe(command: &mut Command, catalog: &Catalog) {
    let path = command.qualified_name.replace(' ', "-");
    if let Some((text, translations)) =
        catalog.translate(MAX_TEXT_LENGTH, |words| words.command(&path))
    {
        (command.description, command.description_localizations) = (Some(text), translations);
    }
    for option in &mut command.parameters {
        if let Some((text, translations)) =
            catalog.translate(MAX_TEXT_LENGTH, |words| words.option(&path, &option.name))
        {
            (option.description, option.description_localizations) = (Some(text), translations);
        }
        for choice in option.choices.to_mut() {
            if let Some(translated) = catalog.translate(MAX_TEXT_LENGTH, |words| {
                words.choice(&option.name, &choice.name)
            }) {
                (choice.name, choice.localizations) = translated;
            }
        }
    }
    for subcommand in &mut command.subcommands {
        describe(subcommand, catalog);
    }
}

/// Adds the two things that poise cannot express: a context menu's translated name, and choices
/// whose values are strings.
fn add_what_poise_lacks(mut command: Value, catalog: &Catalog) -> Value {
    if command["type"] == ON_A_MEMBER {
        set_name(
            &mut command,
            catalog.translate(MAX_NAME_LENGTH, |words| Some(words.context_menu())),
        );
    }
    for subcommand in options_of(&mut command) {
        for option in options_of(subcommand).filter(|option| option["name"] == "language") {
            option["choices"] = language_choices(catalog);
        }
    }
    command
}

/// A language is chosen by its tag, since its index would change when another is added.
fn language_choices(catalog: &Catalog) -> Value {
    let mut automatic = json!({ "value": AUTOMATIC });
    set_name(
        &mut automatic,
        catalog.translate(MAX_TEXT_LENGTH, |words| words.choice("language", AUTOMATIC)),
    );
    let languages = catalog.languages.iter().map(
        |(language, words)| json!({ "name": words.language_name(), "value": language.locale().0 }),
    );
    [automatic]
        .into_iter()
        .chain(languages)
        .take(MAX_CHOICES)
        .collect()
}

fn set_name(entry: &mut Value, name: Option<Translated>) {
    let (name, translations) = name.unwrap_or_default();
    entry["name"] = name.into();
    entry["name_localizations"] = Value::from_iter(translations.iter().cloned());
}

fn options_of(parent: &mut Value) -> impl Iterator<Item = &mut Value> {
    parent
        .get_mut("options")
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_option_has_its_words() {
        let words = CommandWords::read(Language::english());
        for top in super::super::all() {
            for subcommand in &top.subcommands {
                let path = format!("{}-{}", top.name, subcommand.name);
                assert!(words.command(&path).is_some(), "{path}");
                for option in &subcommand.parameters {
                    assert!(
                        words.option(&path, &option.name).is_some(),
                        "{path} {}",
                        option.name
                    );
                }
            }
        }
    }

    #[test]
    fn a_translation_of_101_characters_is_left_out() {
        let text_of = |words: &CommandWords| {
            Some("ä".repeat(if words.language_name() == "Deutsch" {
                100
            } else {
                101
            }))
        };
        let (_, translations) = Catalog::load().translate(MAX_TEXT_LENGTH, text_of).unwrap();
        assert_eq!(*translations, [("de".into(), "ä".repeat(100).into())]);
    }
}
