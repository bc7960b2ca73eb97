//! The moves of a game.

use crate::reason::pits_of;
use crate::rules::{IllegalMove, Pit, Position, Side, Sowing};

/// A start and the legal sowings made from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    start: Position,
    sowings: Vec<Sowing>,
}

impl GameRecord {
    pub fn new(start: Position) -> GameRecord {
        GameRecord {
            start,
            sowings: Vec::new(),
        }
    }

    /// Replays [`GameRecord::letters`]. Returns `None` if they are not a legal game.
    pub fn replay(start: Position, letters: &str) -> Option<GameRecord> {
        let mut record = GameRecord::new(start);
        for letter in letters.chars() {
            record.sow(Pit::from_letter(letter)?).ok()?;
        }
        Some(record)
    }

    /// Returns one letter for each sowing. Whose sowing it was follows from the rules.
    pub fn letters(&self) -> String {
        Pit::letters(&pits_of(&self.sowings))
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn sowings(&self) -> &[Sowing] {
        &self.sowings
    }

    pub fn position(&self) -> &Position {
        self.sowings
            .last()
            .map_or(&self.start, |sowing| &sowing.after)
    }

    /// Returns the start, and the position after each sowing.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        [self.start]
            .into_iter()
            .chain(self.sowings.iter().map(|sowing| sowing.after))
    }

    /// Returns the record of these sowings alone, which must follow one another, or `None` if there
    /// are none.
    pub fn of(sowings: &[Sowing]) -> Option<GameRecord> {
        Some(GameRecord {
            start: sowings.first()?.before,
            sowings: sowings.to_vec(),
        })
    }

    pub fn sow(&mut self, pit: Pit) -> Result<Sowing, IllegalMove> {
        let sowing = self.position().sow(pit)?;
        self.sowings.push(sowing);
        Ok(sowing)
    }

    /// Returns the sowings from the latest one by `side` onwards, or all of them if it has made
    /// none.
    pub fn since_last_by(&self, side: Side) -> &[Sowing] {
        let latest = self.sowings.iter().rposition(|sowing| sowing.side == side);
        &self.sowings[latest.unwrap_or(0)..]
    }

    /// Returns to just before the latest sowing by `side`.
    pub fn take_back(&mut self, side: Side) {
        if let Some(latest) = self.sowings.iter().rposition(|sowing| sowing.side == side) {
            self.sowings.truncate(latest);
        }
    }

    /// Returns the turns. A chain of free turns is one turn.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &[Sowing]> {
        self.sowings.chunk_by(|one, next| one.side == next.side)
    }

    pub fn turns_by(&self, side: Side) -> usize {
        self.turns().filter(|turn| turn[0].side == side).count()
    }
}
