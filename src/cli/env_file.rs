//! `.env`, as people really save it.
//!
//! dotenvy is not used because it fails on UTF-16, on a Windows path and on a `Bot ` prefix, cuts
//! values short at a `$`, and quotes the token in its errors. Here a value is literal: no escapes,
//! no variables.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use encoding_rs::{Encoding, UTF_8};
use tempfile::NamedTempFile;

use crate::store::file::folder_of;

const EXAMPLE: &[u8] = include_bytes!("../../.env.example");

/// The pairs of quotes. Word processors and phones curl them.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

pub struct Assignment {
    pub line: usize,
    pub name: String,
    pub value: String,
}

#[derive(Default)]
pub struct EnvFile {
    pub entries: Vec<Assignment>,
    /// A note for each line that was skipped.
    pub notes: Vec<String>,
}

/// Reads the file. A missing file has no entries, nor has a folder: Python users often keep a
/// virtual environment in `.env`.
///
/// Other programs may share the file, so a bad line is an error only if it names one of the
/// `settings`.
pub fn read(path: &Path, settings: &[&str]) -> Result<EnvFile> {
    match std::fs::read(path) {
        Ok(bytes) => parse(&bytes, settings),
        Err(error) if error.kind() == ErrorKind::NotFound || path.is_dir() => {
            Ok(EnvFile::default())
        }
        Err(error) => bail!("cannot read .env: {error}. Let this user read it."),
    }
}

/// Sets one value, and keeps every other line. A new file lists all the settings. The file is replaced
/// in one step, by one that only its owner can read.
pub fn set(path: &Path, name: &str, value: &str) -> Result<()> {
    let write = || -> io::Result<()> {
        // A link is followed, so that the file which it names gets the value.
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        let old = match std::fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => EXAMPLE.into(),
            bytes => bytes?,
        };
        let mut file = NamedTempFile::new_in(folder_of(&path))?;
        file.write_all(&with_value(&old, name, value))?;
        file.as_file().sync_all()?;
        file.persist(&path)?;
        Ok(())
    };
    write().map_err(|error| anyhow!("cannot write .env: {error}. Nothing was saved."))
}

fn with_value(old: &[u8], name: &str, value: &str) -> Vec<u8> {
    // Bytes with no byte order mark stay as they are, since a comment may be in any encoding.
    let old = match Encoding::for_bom(old) {
        Some(_) => UTF_8.decode(old).0.into_owned().into_bytes(),
        None => old.to_vec(),
    };
    let ending = if old.contains(&b'\r') { "\r\n" } else { "\n" };
    let mut assignment = Some(format!("{name}={value}{ending}"));
    let mut new = Vec::new();
    for line in old.split_inclusive(|&byte| byte == b'\n' || byte == b'\r' && !old.contains(&b'\n'))
    {
        let text = String::from_utf8_lossy(line);
        let text = text.trim_matches(is_blank);
        if !text.starts_with('#')
            && name_and_value(text).is_ok_and(|(found, _)| found.eq_ignore_ascii_case(name))
        {
            new.extend(assignment.take().unwrap_or_default().bytes());
        } else {
            new.extend(line);
        }
    }
    if let Some(assignment) = assignment {
        if new.last().is_some_and(|last| !b"\r\n".contains(last)) {
            new.extend(ending.bytes());
        }
        new.extend(assignment.bytes());
    }
    new
}

fn parse(bytes: &[u8], settings: &[&str]) -> Result<EnvFile> {
    // A byte order mark overrules the encoding.
    let text = UTF_8.decode(bytes).0.replace("\r\n", "\n");
    let lines: Vec<&str> = text
        .split(['\n', '\r'])
        .map(|line| line.trim_matches(is_blank))
        .collect();
    let mut file = EnvFile::default();
    let mut skip_through = 0;
    for (number, &line) in (1..).zip(&lines) {
        if line.contains('\0') {
            bail!("line {number} of .env is not UTF-8 text. Save the file as UTF-8.");
        }
        if line.is_empty() || line.starts_with('#') || number <= skip_through {
            continue;
        }
        let error = match name_and_value(line) {
            Ok((name, value)) => {
                file.entries.push(Assignment {
                    line: number,
                    name: name.to_uppercase(),
                    value: value.into(),
                });
                continue;
            }
            Err(error) => error,
        };
        let name = line
            .split(['=', ':'])
            .next()
            .unwrap_or_default()
            .to_uppercase();
        let problem = format!("line {number} of .env {error}");
        if name.split_whitespace().any(|word| settings.contains(&word)) {
            bail!("{problem}. Each line must be NAME=value, or a comment that starts with #.");
        }
        match further_lines_of_value(line, &lines[number..]) {
            Some(count) => skip_through = number + count,
            None => file.notes.push(format!("{problem}, so it is ignored.")),
        }
    }
    Ok(file)
}

/// Returns how many more lines a quoted value runs on for, if this line opens one and a later line
/// closes it.
fn further_lines_of_value(line: &str, later: &[&str]) -> Option<usize> {
    let value = line.split_once('=')?.1.trim_start();
    let quote = value
        .chars()
        .next()
        .filter(|&quote| matches!(quote, '"' | '\'') && value.matches(quote).count() == 1)?;
    // A line such as NAME="value" has an even number, and closes nothing.
    let closes = |line: &&str| line.ends_with(quote) && line.matches(quote).count() % 2 == 1;
    Some(later.iter().position(closes)? + 1)
}

/// Returns true for spaces, including the zero-width ones that come with text pasted from a web
/// page.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}')
}

fn name_and_value(line: &str) -> Result<(&str, &str), &'static str> {
    let (name, value) = unquote(line).split_once('=').ok_or("has no = sign")?;
    let name = match name.split_whitespace().collect::<Vec<_>>()[..] {
        [name] | ["export" | "set" | "SET", name] => name,
        _ => return Err("has no single name before its = sign"),
    };
    Ok((
        name,
        read_value(value).ok_or("has a quote that is not closed at the end of the value")?,
    ))
}

fn read_value(text: &str) -> Option<&str> {
    for (open, close) in QUOTES {
        if let Some(inside) = text.trim_start().strip_prefix(open) {
            let (value, rest) = inside.split_once(close)?;
            let rest = rest.trim();
            return (rest.is_empty() || rest.starts_with('#')).then_some(value);
        }
    }
    // A comment starts only after a space, since a value may hold the sign.
    let comment = text
        .match_indices('#')
        .find(|&(at, _)| text[..at].ends_with(char::is_whitespace));
    let end = comment.map_or(text.len(), |(at, _)| at);
    Some(text[..end].trim_matches(is_blank))
}

pub fn unquote(text: &str) -> &str {
    QUOTES
        .iter()
        .find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn setting_a_value_keeps_every_other_line() {
        let utf16: Vec<u8> = "\u{feff}A=é\r\nKEY=old\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let cases: [(&[u8], &[u8]); 5] = [
            (
                b"# KEY=x\nexport key='a'\nB=2\nKEY=b",
                b"# KEY=x\nKEY=new\nB=2\n",
            ),
            (b"# caf\xe9\r\nA=1", b"# caf\xe9\r\nA=1\r\nKEY=new\r\n"),
            (b"A=1\rKEY=\rB=2\r", b"A=1\rKEY=new\r\nB=2\r"),
            (&utf16, "A=é\r\nKEY=new\r\n".as_bytes()),
            (b"", b"KEY=new\n"),
        ];
        for (old, new) in cases {
            assert_eq!(with_value(old, "KEY", "new"), new);
        }
    }

    fn value_in(bytes: &[u8]) -> String {
        let entries = parse(bytes, &["KEY"]).unwrap().entries;
        assert_eq!(
            entries
                .iter()
                .map(|entry| entry.name.as_str())
                .collect::<Vec<_>>(),
            ["KEY"]
        );
        entries[0].value.clone()
    }

    #[test]
    fn values_are_read_literally_however_the_line_is_written() {
        for (line, value) in [
            ("KEY=plain", "plain"),
            ("  key = two words  ", "two words"),
            ("export KEY='a # b' # note", "a # b"),
            ("KEY=\"C:\\new\\table\\\"", "C:\\new\\table\\"),
            ("KEY=C:\\Users\\Ann Lee\\m.db", "C:\\Users\\Ann Lee\\m.db"),
            ("KEY=ab$cd#ef # note", "ab$cd#ef"),
            ("KEY= # note", ""),
            ("KEY=“curled”", "curled"),
            ("\"KEY=echoed\"", "echoed"),
            ("KEY=a=b\u{200b}\u{a0}", "a=b"),
        ] {
            assert_eq!(value_in(line.as_bytes()), value, "{line}");
        }
    }

    #[test]
    fn every_marked_encoding_and_line_ending_gives_the_same_value() {
        for text in [
            "# note\nKEY=café\n",
            "# note\r\nKEY=café\r\n",
            "# note\rKEY=café",
        ] {
            let marked = format!("\u{feff}{text}");
            assert_eq!(value_in(text.as_bytes()), "café");
            assert_eq!(value_in(marked.as_bytes()), "café");
            assert_eq!(
                value_in(
                    &marked
                        .encode_utf16()
                        .flat_map(u16::to_le_bytes)
                        .collect::<Vec<_>>()
                ),
                "café"
            );
            assert_eq!(
                value_in(
                    &marked
                        .encode_utf16()
                        .flat_map(u16::to_be_bytes)
                        .collect::<Vec<_>>()
                ),
                "café"
            );
        }
    }

    #[test]
    fn utf_16_with_no_mark_is_refused_with_the_cure() {
        let error = parse(b"K\0=\0a\0", &[]).err().unwrap().to_string();
        assert_eq!(
            error,
            "line 1 of .env is not UTF-8 text. Save the file as UTF-8."
        );
    }

    #[test]
    fn a_bad_line_for_a_setting_is_named_but_never_quoted() {
        for line in [
            "KEY secret",
            "KEY=\"secret",
            "KEY='a' secret",
            "key: secret",
        ] {
            let error = parse(format!("\n{line}").as_bytes(), &["KEY"])
                .err()
                .unwrap()
                .to_string();
            assert!(
                error.contains("line 2") && !error.contains("secret"),
                "{error}"
            );
        }
    }

    #[test]
    fn any_other_bad_line_gets_a_note_that_does_not_quote_it() {
        for line in ["secret", "my secret=1", "OTHER=\"secret"] {
            let file = parse(format!("{line}\nKEY=\"a\"").as_bytes(), &["KEY"]).unwrap();
            assert_eq!(file.entries[0].value, "a");
            assert!(file.notes[0].contains("line 1") && !file.notes[0].contains("secret"));
        }
    }

    #[test]
    fn another_programs_value_of_several_lines_is_skipped_whole() {
        assert_eq!(
            value_in(b"PEM=\"-----BEGIN\nabc=\nKEY=inside\n-----END\"\nKEY=after"),
            "after"
        );
    }
}
