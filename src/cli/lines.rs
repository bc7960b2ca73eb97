//! Standard input, a line at a time.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use encoding_rs::{Decoder, UTF_8};

use crate::terminal::{InputLine, MAX_LINE_BYTES};

pub fn from_stdin() -> impl Iterator<Item = io::Result<InputLine>> {
    Lines::new(io::stdin().lock())
}

struct Lines<R> {
    input: R,
    /// The decoder, or `None` once the input has ended. It honours a byte order mark, such as
    /// PowerShell writes.
    decoder: Option<Decoder>,
    ready: VecDeque<InputLine>,
    /// The line so far. It stops growing just past the limit.
    line: String,
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    fn new(input: R) -> Lines<R> {
        Lines {
            input,
            decoder: Some(UTF_8.new_decoder()),
            ready: VecDeque::new(),
            line: String::new(),
            after_return: false,
        }
    }

    fn add(&mut self, letter: char) {
        match letter {
            '\n' if self.after_return => {}
            '\n' | '\r' => self.end_line(),
            _ if self.line.len() > MAX_LINE_BYTES => {}
            _ => self.line.push(letter),
        }
        self.after_return = letter == '\r';
    }

    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.line);
        self.ready.push_back(if line.len() > MAX_LINE_BYTES {
            InputLine::TooLong
        } else {
            InputLine::Text(line)
        });
    }

    fn read_more(&mut self, mut decoder: Decoder) -> io::Result<()> {
        let bytes = self.input.fill_buf()?;
        let has_ended = bytes.is_empty();
        let mut text = String::with_capacity(
            decoder
                .max_utf8_buffer_length(bytes.len())
                .unwrap_or_default(),
        );
        let (_, read, _) = decoder.decode_to_string(bytes, &mut text, has_ended);
        self.input.consume(read);
        for letter in text.chars() {
            self.add(letter);
        }
        if !has_ended {
            self.decoder = Some(decoder);
        } else if !self.line.is_empty() {
            self.end_line();
        }
        Ok(())
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<InputLine>;

    fn next(&mut self) -> Option<io::Result<InputLine>> {
        while self.ready.is_empty() {
            let decoder = self.decoder.take()?;
            if let Err(error) = self.read_more(decoder) {
                return Some(Err(error));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Read a byte at a time, as the worst of pipes would give it.
    fn lines(bytes: &[u8]) -> Vec<InputLine> {
        Lines::new(io::BufReader::with_capacity(1, bytes))
            .map(Result::unwrap)
            .collect()
    }

    #[test]
    fn every_line_ending_and_marked_encoding_gives_the_same_lines() {
        let expected = ["a", "", "é"].map(|line| InputLine::Text(line.into()));
        for text in ["a\n\né\n", "a\r\n\r\né", "a\r\ré\r"] {
            assert_eq!(lines(text.as_bytes()), expected);
            let marked = format!("\u{feff}{text}");
            assert_eq!(lines(marked.as_bytes()), expected);
            assert_eq!(
                lines(
                    &marked
                        .encode_utf16()
                        .flat_map(u16::to_le_bytes)
                        .collect::<Vec<_>>()
                ),
                expected
            );
        }
    }

    #[test]
    fn a_line_past_the_limit_is_skipped_alone() {
        let longest = "x".repeat(MAX_LINE_BYTES);
        let input = format!("{longest}\n{longest}x\nb");
        assert_eq!(
            lines(input.as_bytes()),
            [
                InputLine::Text(longest),
                InputLine::TooLong,
                InputLine::Text("b".into())
            ]
        );
    }
}
