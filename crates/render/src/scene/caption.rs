use mancala_engine::{Pit, Side};

/// Words in a picture, as a value. Whoever encodes the picture says how each one reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caption {
    /// Words that are translated already.
    Text(String),
    /// Just the side's name.
    Side(Side),
    ToMove(Side),
    FreeTurn(Side),
    Sows(Side, Pit),
    Captures(Side, u8),
    Sweeps(Side, u8),
    /// A whole turn. A long chain lists only its last pits, and is then `clipped`.
    Sowed {
        side: Side,
        pits: Vec<Pit>,
        clipped: bool,
        captured: u8,
    },
    /// The status of the side that swept, on a finished board.
    Swept(Side, u8),
    PlayedAndBest {
        side: Side,
        played: Pit,
        best: Pit,
    },

    // Tags on a pit.
    Played,
    Best,
    Hint,

    // Results.
    Wins {
        side: Side,
        own: u8,
        rival: u8,
    },
    WinsByResignation(Side),
    WinsByForfeit(Side),
    WinsOnTime(Side),
    WinsByStore(Side),
    Tie(u8),
    TieByStore,
    NoResult,

    // The review's chart.
    BestMoves {
        side: Side,
        best: usize,
        made: usize,
    },
    LevelAxis,
    MoveAxis,
    BiggestMistake,
}

/// Puts captions into words.
pub type Translator<'a> = &'a dyn Fn(&Caption) -> String;
