/// A language tag, such as `pt-BR`. The default is empty, and is read as English, like any that has
/// no translation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Locale(pub String);

/// Those of Discord's locales that use the 24-hour clock, according to CLDR 48.
const WITH_24_HOUR_CLOCK: &str =
    "bg cs da de en-GB es-ES fi fr hr hu id it ja lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN";

impl Locale {
    /// Returns the tag without its region: `pt` for `pt-BR`.
    pub fn language(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }

    pub fn uses_24_hour_clock(&self) -> bool {
        WITH_24_HOUR_CLOCK.split(' ').any(|tag| tag == self.0)
    }
}

impl From<&str> for Locale {
    fn from(tag: &str) -> Locale {
        Locale(tag.into())
    }
}
