//! What sentences are made from: spans, languages, names and formatted values.

pub mod commands;
pub mod language;
pub mod names;
pub mod spans;
pub mod template;
pub mod words;
