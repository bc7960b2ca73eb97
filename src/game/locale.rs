/// A language tag, such as `pt-BR`. The default is empty, and is read as English, like any that has
/// no translation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Locale(pub String);

impl From<&str> for Locale {
    fn from(tag: &str) -> Locale {
        Locale(tag.into())
    }
}
