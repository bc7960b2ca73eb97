//! The commands as Discord is told of them, in every language.

use serde_json::{Value, json};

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

pub fn described_commands() -> Vec<Value> {
    let commands = poise::builtins::create_application_commands(&super::all());
    let mut commands: Vec<Value> = commands.iter().map(|command| json!(command)).collect();

    // A language is chosen by its tag, since its index would change when another is added.
    let mut languages = vec![json!({ "name": AUTOMATIC, "value": AUTOMATIC })];
    for language in Language::all().take(MAX_CHOICES - 1) {
        languages.push(json!({ "name": CommandWords::read(language).language_name(), "value": language.locale().0 }));
    }
    for subcommand in commands
        .iter_mut()
        .flat_map(|command| items(command, "options"))
    {
        for option in items(subcommand, "options").filter(|option| option["name"] == "language") {
            option["choices"] = json!(languages);
        }
    }

    // English comes last, since it replaces the keys by which the choices' words are found.
    let english = Language::english();
    for language in Language::all().filter(|&language| language != english) {
        let locales: Vec<&str> = LOCALES
            .split(' ')
            .filter(|&locale| Language::find(locale) == Some(language))
            .collect();
        describe(
            &mut commands,
            &CommandWords::read(language),
            |entry, field, text| translate(entry, field, &text, &locales),
        );
    }
    describe(
        &mut commands,
        &CommandWords::read(english),
        |entry, field, text| entry[field] = text.into(),
    );
    commands
}

fn items<'a>(parent: &'a mut Value, list: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    parent
        .get_mut(list)
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten()
}

fn name_of(entry: &Value) -> String {
    entry["name"].as_str().unwrap_or_default().into()
}

/// Calls `set` with each command, option and choice that has a text, and the field that it belongs
/// in.
fn describe(commands: &mut [Value], words: &CommandWords, set: impl Fn(&mut Value, &str, String)) {
    let set =
        |entry: &mut Value, field, text: Option<String>| text.map(|text| set(entry, field, text));
    for command in commands {
        if command["type"] == ON_A_MEMBER {
            set(command, "name", Some(words.context_menu()));
            continue;
        }
        let top = name_of(command);
        set(command, "description", words.command(&top));
        for subcommand in items(command, "options") {
            let path = format!("{top}-{}", name_of(subcommand));
            set(subcommand, "description", words.command(&path));
            for option in items(subcommand, "options") {
                let name = name_of(option);
                set(option, "description", words.option(&path, &name));
                for choice in items(option, "choices") {
                    set(choice, "name", words.choice(&name, &name_of(choice)));
                }
            }
        }
    }
}

/// Adds a translation, unless it is too long: Discord would refuse all the commands for that one
/// text.
fn translate(entry: &mut Value, field: &str, text: &str, locales: &[&str]) {
    let limit = if entry["type"] == ON_A_MEMBER && field == "name" {
        MAX_NAME_LENGTH
    } else {
        MAX_TEXT_LENGTH
    };
    if !(1..=limit).contains(&text.encode_utf16().count()) {
        tracing::warn!(
            "a command's translation for {locales:?} is left out, since it must have 1 to {limit} characters: {text}"
        );
        return;
    }
    for &locale in locales {
        entry[format!("{field}_localizations")][locale] = text.into();
    }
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
        let mut option = json!({ "type": 3 });
        translate(&mut option, "description", &"ä".repeat(100), &["de"]);
        translate(&mut option, "description", &"é".repeat(101), &["fr"]);
        assert_eq!(
            option["description_localizations"],
            json!({ "de": "ä".repeat(100) })
        );
    }
}
