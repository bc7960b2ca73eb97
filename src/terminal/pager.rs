//! Fitting text to the window: whole words on each line, and a page at a time. Piped output is left
//! as it is.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};

use terminal_size::{Height, Width, terminal_size_of};

/// The rows kept for the prompt, and for the line that offers more.
const SPARE_ROWS: usize = 2;

pub struct Pager {
    /// Standard output, which strips colour codes where they are not wanted.
    out: anstream::Stdout,
    unread: VecDeque<String>,
}

pub fn width() -> usize {
    terminal_size_of(io::stdout()).map_or(usize::MAX, |(Width(columns), _)| columns.into())
}

impl Pager {
    pub fn new() -> Pager {
        Pager {
            out: anstream::stdout(),
            unread: VecDeque::new(),
        }
    }

    pub fn add(&mut self, text: &str) {
        let width = width();
        for line in text.split('\n') {
            self.unread
                .extend(textwrap::wrap(line, width).into_iter().map(String::from));
        }
    }

    pub fn drop_unread(&mut self) {
        self.unread.clear();
    }

    /// Writes what fits, then `more` if some is left, then the prompt.
    pub fn write_page(&mut self, more: &str) -> io::Result<()> {
        let rows = match terminal_size_of(io::stdout()) {
            Some((_, Height(rows))) if io::stdin().is_terminal() => usize::from(rows),
            _ => usize::MAX,
        };
        if self.unread.len() < rows {
            self.write_all()?;
        } else {
            for line in self.unread.drain(..rows.saturating_sub(SPARE_ROWS).max(1)) {
                writeln!(self.out, "{line}")?;
            }
            writeln!(self.out, "{more}")?;
        }
        write!(self.out, "> ")?;
        self.out.flush()
    }

    pub fn write_all(&mut self) -> io::Result<()> {
        for line in self.unread.drain(..) {
            writeln!(self.out, "{line}")?;
        }
        Ok(())
    }

    pub fn ring(&mut self) -> io::Result<()> {
        if io::stdout().is_terminal() {
            io::stdout().write_all(b"\x07")?;
        }
        Ok(())
    }
}
