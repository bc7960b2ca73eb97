//! The pool of puzzles, each "Purple to play and win". Playing one needs no search: its line is
//! stored.

use std::fmt;
use std::sync::LazyLock;

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::rules::{Pit, Position, Side, Sowing};

/// The store that wins: more than half of the 48 stones.
const WINNING_STORE: u8 = 25;
/// The word that ends a mid-game puzzle's line in the file.
const MID_GAME_MARK: &str = " mid";
/// The base in which the file writes each count as one digit.
const BASE: u32 = 36;

/// The pool. A puzzle's id is its line number in the file, so lines are only ever added at the end.
static POOL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../assets/puzzles.txt").lines();
    lines
        .map(|line| Puzzle::parse(line).expect("the pool is valid"))
        .collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleId(pub u16);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub start: Position,
    /// Both sides' pits, until it is solved.
    pub line: Vec<Pit>,
    /// The difficulty, on the scale of players' ratings.
    pub difficulty: u16,
    /// Whether it is solved by banking five more than Navy from here, well before the game is won.
    pub is_mid_game: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Idea {
    Chain,
    Capture,
    Defence,
    Endgame,
}

pub fn all() -> impl Iterator<Item = (PuzzleId, &'static Puzzle)> {
    (1..).map(PuzzleId).zip(POOL.iter())
}

pub fn count() -> usize {
    POOL.len()
}

impl PuzzleId {
    pub fn puzzle(self) -> Option<&'static Puzzle> {
        POOL.get(usize::from(self.0).checked_sub(1)?)
    }
}

/// Returns whether Purple has more than half of the stones, which solves any puzzle.
pub fn has_won(position: &Position) -> bool {
    position.store(Side::Purple) >= WINNING_STORE
}

impl Puzzle {
    /// Reads what `Display` writes.
    pub fn parse(line: &str) -> Option<Puzzle> {
        let is_mid_game = line.ends_with(MID_GAME_MARK);
        let line = line.trim_end_matches(MID_GAME_MARK);
        let [counts, letters, difficulty] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let holes: Vec<u8> = counts
            .chars()
            .filter_map(|digit| Some(digit.to_digit(BASE)? as u8))
            .collect();
        Some(Puzzle {
            start: Position::new(holes.try_into().ok()?, Side::Purple).ok()?,
            line: Pit::from_letters(letters),
            difficulty: difficulty.parse().ok()?,
            is_mid_game,
        })
    }

    pub fn solution(&self) -> Vec<Sowing> {
        self.start.sow_all(self.line.iter().copied())
    }

    /// Returns how many of the solution's sowings are Purple's.
    pub fn presses(&self) -> usize {
        self.solution()
            .iter()
            .filter(|sowing| sowing.side == Side::Purple)
            .count()
    }

    pub fn idea(&self) -> Idea {
        let solution = self.solution();
        let own = || solution.iter().filter(|sowing| sowing.side == Side::Purple);
        if own().filter(|sowing| sowing.free_turn()).count() >= 2 {
            Idea::Chain
        } else if stops_a_capture(&solution[0]) {
            Idea::Defence
        } else if own().any(|sowing| sowing.capture.is_some()) {
            Idea::Capture
        } else {
            Idea::Endgame
        }
    }
}

fn stops_a_capture(sowing: &Sowing) -> bool {
    let navy_can_capture = |position: &Position| {
        Position::new(position.holes(), Side::Navy)
            .is_ok_and(|navy| navy.sowings().any(|next| next.capture.is_some()))
    };
    sowing.after.turn() == Some(Side::Navy)
        && sowing.capture.is_none()
        && navy_can_capture(&sowing.before)
        && !navy_can_capture(&sowing.after)
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for stones in self.start.holes() {
            let digit = char::from_digit(stones.into(), BASE).ok_or(fmt::Error)?;
            write!(f, "{digit}")?;
        }
        let mark = if self.is_mid_game { MID_GAME_MARK } else { "" };
        write!(f, " {} {}{mark}", Pit::letters(&self.line), self.difficulty)
    }
}
