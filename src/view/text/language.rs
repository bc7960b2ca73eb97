//! The folders of `assets/locales/`.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use i18n_embed::unic_langid::LanguageIdentifier;
use rust_embed::RustEmbed;

use crate::game::Locale;

#[derive(RustEmbed)]
#[folder = "assets/locales"]
struct Locales;

struct Folder {
    tag: LanguageIdentifier,
    /// The messages, loaded on first use, so that an unused language takes no memory.
    messages: OnceLock<FluentLanguageLoader>,
}

static FOLDERS: LazyLock<Vec<Folder>> = LazyLock::new(|| {
    let mut tags = fluent_language_loader!()
        .available_languages(&Locales)
        .expect("each folder is named for a language");
    tags.sort();
    tags.into_iter()
        .map(|tag| Folder {
            tag,
            messages: OnceLock::new(),
        })
        .collect()
});

#[derive(Clone, Copy)]
pub struct Language(&'static Folder);

impl Language {
    pub fn all() -> impl Iterator<Item = Language> {
        FOLDERS.iter().map(Language)
    }

    pub fn english() -> Language {
        Language::all()
            .find(|language| language.0.tag.language == "en")
            .expect("English is compiled in")
    }

    /// Returns the folder for this tag, or else one for the same base language, such as `es` for
    /// `es-419`.
    pub fn find(tag: &str) -> Option<Language> {
        let wanted: LanguageIdentifier = tag.parse().ok()?;
        let exact = Language::all().find(|language| language.0.tag == wanted);
        exact
            .or_else(|| Language::all().find(|language| language.0.tag.language == wanted.language))
    }

    pub fn of(locale: &Locale) -> Language {
        Language::find(&locale.0).unwrap_or_else(Language::english)
    }

    pub fn locale(self) -> Locale {
        Locale(self.0.tag.to_string())
    }

    pub fn messages(self) -> &'static FluentLanguageLoader {
        self.0.messages.get_or_init(|| self.read_messages())
    }

    /// Loads this language's messages. Any that it lacks come from English.
    pub fn read_messages(self) -> FluentLanguageLoader {
        let messages = fluent_language_loader!();
        messages
            .load_languages(&Locales, std::slice::from_ref(&self.0.tag))
            .expect("the files are compiled in, as UTF-8");
        // Fluent's isolation marks would end up in pictures and labels. `names` adds them where
        // needed.
        messages.set_use_isolating(false);
        messages
    }

    /// Returns the language's name for itself.
    pub fn name(self) -> String {
        i18n_embed_fl::fl!(self.messages(), "language-name")
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.0.tag == other.0.tag
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.tag)
    }
}
