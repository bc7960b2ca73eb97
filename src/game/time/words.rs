//! Typed words, made comparable.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Returns text in lower case and without accents, so that `São Paulo` and `sao paulo` are equal.
///
/// Turkish pairs its dotted and dotless i differently from other languages, so all four are read as
/// one.
pub fn fold(text: &str) -> String {
    let letters = text.nfkd().filter(|&letter| !is_combining_mark(letter));
    String::from_iter(letters)
        .to_lowercase()
        .replace('ı', "i")
        .replace('ß', "ss")
}

/// Returns a place's name as [`fold`] does, with one space in place of any punctuation.
pub fn place_key(name: &str) -> String {
    let folded = fold(name).replace('.', "");
    let words = folded.split(|letter: char| !letter.is_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}
