//! What sentences are made from: languages, names and formatted values.

pub mod commands;
pub mod language;
pub mod names;
pub mod words;
