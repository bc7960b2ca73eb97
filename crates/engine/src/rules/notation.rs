//! A position as one line: fourteen counts, then `purple` or `navy`. The line does not name its
//! rules, and is read as Kalah's.

use std::fmt;
use std::str::FromStr;

use super::{Hole, Position, SetupError, Side};

/// Why a line is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    #[error("expected 14 numbers, found {0}")]
    WrongCount(usize),
    #[error("{0:?} is not a number of stones")]
    NotACount(String),
    #[error("the line must end with the side to move, purple or navy")]
    NoSide,
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl FromStr for Position {
    type Err = NotationError;

    /// Parses a position. Commas, brackets and quotes count as spaces, so a JSON array or a CSV row
    /// can be pasted.
    fn from_str(line: &str) -> Result<Position, NotationError> {
        let separates = |c: char| c.is_whitespace() || ",;[]\"".contains(c);
        let mut words: Vec<&str> = line
            .split(separates)
            .filter(|word| !word.is_empty())
            .collect();
        let last = words.pop().unwrap_or_default();
        let turn = Side::BOTH
            .into_iter()
            .find(|side| last.eq_ignore_ascii_case(&side.to_string()));
        if turn.is_none() && last.parse::<u16>().is_ok() {
            words.push(last);
        }
        let count = |word: &&str| {
            word.parse()
                .map_err(|_| NotationError::NotACount(word.chars().take(20).collect()))
        };
        let counts = words.iter().map(count).collect::<Result<Vec<u16>, _>>()?;
        if counts.len() != Hole::COUNT {
            return Err(NotationError::WrongCount(counts.len()));
        }
        let total = counts.iter().copied().map(u32::from).sum();
        if total > u32::from(Position::MAX_STONES) {
            return Err(SetupError::TooManyStones(total).into());
        }
        let holes = std::array::from_fn(|hole| counts[hole] as u8);
        Ok(Position::new(holes, turn.ok_or(NotationError::NoSide)?)?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.holes()
            .iter()
            .try_for_each(|count| write!(f, "{count} "))?;
        f.write_str(match self.turn() {
            Some(Side::Purple) => "purple",
            Some(Side::Navy) => "navy",
            None => "over",
        })
    }
}
