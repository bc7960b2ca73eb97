//! The files of `assets/locales/`, each against the English one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use intl_pluralrules::{PluralRuleType, PluralRules};
use mancala_bot::rules::{Pit, Position, Side};
use mancala_bot::unstable::app::{LessonPage, Page};
use mancala_bot::unstable::game::learning::ExerciseState;
use mancala_bot::unstable::game::learning::lesson::Lesson;
use mancala_bot::unstable::game::{GameRecord, RULES};
use mancala_bot::unstable::view::{self, Language, View};
use mancala_render::can_draw;

const PLURAL_FORMS: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// What a message or an attribute is made of, over all its variants.
#[derive(Default)]
struct Parts {
    text: String,
    /// The variables that it shows.
    shown: BTreeSet<String>,
    /// Each choice that it makes: the variable, and the variants' keys with the default last.
    choices: Vec<(String, Vec<String>)>,
}

impl Parts {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable {
                    expression: Expression::Inline(inline),
                } => self.shown.extend(variable(inline)),
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    let mut variants: Vec<_> = variants.iter().collect();
                    variants.sort_by_key(|variant| variant.default);
                    let mut keys = Vec::new();
                    for variant in variants {
                        let (VariantKey::Identifier { name: key }
                        | VariantKey::NumberLiteral { value: key }) = variant.key;
                        keys.push(key.to_owned());
                        self.add(&variant.value);
                    }
                    self.choices.push((
                        variable(selector).expect("a choice is made by a variable"),
                        keys,
                    ));
                }
            }
        }
    }

    fn variables(&self) -> BTreeSet<&String> {
        self.shown
            .iter()
            .chain(self.choices.iter().map(|(variable, _)| variable))
            .collect()
    }

    fn commands(&self) -> BTreeSet<&str> {
        self.text
            .split('`')
            .filter(|part| part.starts_with("/mancala"))
            .collect()
    }
}

fn variable(expression: &InlineExpression<&str>) -> Option<String> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name.into()),
        InlineExpression::FunctionReference { id, .. } => panic!("{} is not available", id.name),
        _ => None,
    }
}

/// Returns a language's messages, keyed by `id` or `id.attribute`.
fn messages(language: Language) -> BTreeMap<String, Parts> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("assets/locales/{language:?}/mancala.ftl"));
    let source = std::fs::read_to_string(path).unwrap();
    let resource = fluent_syntax::parser::parse(source.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));
    let mut messages: BTreeMap<String, Parts> = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        if let Some(value) = &message.value {
            messages.entry(id.into()).or_default().add(value);
        }
        for attribute in &message.attributes {
            messages
                .entry(format!("{id}.{}", attribute.id.name))
                .or_default()
                .add(&attribute.value);
        }
    }
    messages
}

/// Checks every message with a function of the language, the id, the translation and the English.
#[track_caller]
fn check_each_message(is_sound: impl Fn(Language, &str, &Parts, &Parts) -> bool) {
    let english = messages(Language::english());
    let mut faulty = Vec::new();
    for language in Language::all() {
        for (id, parts) in messages(language) {
            if english
                .get(&id)
                .is_some_and(|english| !is_sound(language, &id, &parts, english))
            {
                faulty.push(format!("{language:?} {id}"));
            }
        }
    }
    assert!(faulty.is_empty(), "{faulty:#?}");
}

#[test]
fn the_seven_translations_are_there() {
    for tag in ["de", "es", "fr", "id", "pt-BR", "ru", "tr"] {
        assert_eq!(Language::find(tag).unwrap().locale().0, tag);
    }
}

#[test]
fn each_language_has_exactly_the_messages_that_english_has() {
    let ids = |language| BTreeSet::from_iter(messages(language).into_keys());
    let english = ids(Language::english());
    for language in Language::all() {
        let differing: Vec<String> = ids(language)
            .symmetric_difference(&english)
            .cloned()
            .collect();
        assert!(differing.is_empty(), "{language:?}: {differing:?}");
    }
}

/// A variable that only picks a wording may go unused, since not every language needs the choice.
#[test]
fn each_message_shows_the_variables_that_english_shows_and_uses_no_others() {
    check_each_message(|_, _, own, english| {
        english.shown.is_subset(&own.shown) && own.variables().is_subset(&english.variables())
    });
}

#[test]
fn each_message_names_the_commands_that_english_names() {
    check_each_message(|_, _, own, english| own.commands() == english.commands());
}

#[test]
fn a_choice_by_word_has_the_words_that_english_has() {
    let is_word = |key: &String| {
        key.parse::<u32>().is_err() && key != "other" && !PLURAL_FORMS.contains(&key.as_str())
    };
    check_each_message(|_, _, own, english| {
        let mut by_word = own
            .choices
            .iter()
            .filter(|(_, keys)| keys.iter().any(is_word));
        by_word.all(|choice| english.choices.contains(choice))
    });
}

/// Fluent would give rules that a message does not list the words of its default, Kalah.
#[test]
fn a_choice_by_rules_has_words_for_every_game() {
    check_each_message(|_, _, own, _| {
        let mut by_rules = own
            .choices
            .iter()
            .filter(|(variable, _)| variable == "rules");
        by_rules.all(|(_, keys)| RULES.iter().all(|&(_, name)| keys.contains(&name.into())))
    });
}

/// A sentence may be worded so as to need no plural. One that makes the choice must make all of it.
#[test]
fn a_choice_by_number_has_every_plural_form_of_its_language() {
    check_each_message(|language, _, own, _| {
        let base = language
            .locale()
            .0
            .split('-')
            .next()
            .unwrap()
            .parse::<i18n_embed::unic_langid::LanguageIdentifier>();
        let rules = PluralRules::create(base.unwrap(), PluralRuleType::CARDINAL).unwrap();
        let forms: BTreeSet<String> = (0..200_u32)
            .map(|count| format!("{:?}", rules.select(count).unwrap()).to_lowercase())
            .collect();
        let mut by_number = own
            .choices
            .iter()
            .filter(|(_, keys)| keys.iter().any(|key| PLURAL_FORMS.contains(&key.as_str())));
        by_number.all(|(_, keys)| forms.iter().all(|form| keys.contains(form)))
    });
}

#[test]
fn the_font_can_draw_every_letter_of_a_picture() {
    check_each_message(|_, id, own, _| {
        !(id.starts_with("picture-") || id == "place") || own.text.chars().all(can_draw)
    });
}

#[test]
fn the_words_of_commands_are_within_discords_limits() {
    check_each_message(|_, id, own, _| match id.split('-').next() {
        Some("command" | "choice") => own.text.encode_utf16().count() <= 100,
        Some("context") => own.text.encode_utf16().count() <= 32,
        _ => true,
    });
}

#[test]
fn russian_counts_stones_in_three_forms() {
    for (stones, words) in [
        (1, "(1 камень)"),
        (2, "(2 камня)"),
        (5, "(5 камней)"),
        (11, "(11 камней)"),
        (21, "(21 камень)"),
    ] {
        let mut record = GameRecord::new(
            Position::new(
                [stones, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 0],
                Side::Purple,
            )
            .unwrap(),
        );
        record.sow(Pit::A).unwrap();
        let page = LessonPage {
            lesson: Lesson::Sowing,
            pits: Default::default(),
            record,
            state: ExerciseState::Failed,
            preferences: Default::default(),
            open_duel: None,
        };
        let text = view::screen(
            View::wording_only(Language::find("ru").unwrap()),
            Page::Lesson(page),
        )
        .text
        .plain();
        assert!(text.contains(words), "{text}");
    }
}
