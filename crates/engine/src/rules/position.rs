use std::cmp::Ordering;

use super::{Capture, Hole, Pit, Side, Sowing, Sweep};

/// How many stones each pit starts with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Stones {
    Three = 3,
    #[default]
    Four = 4,
}

impl Stones {
    pub fn from_count(count: u8) -> Option<Stones> {
        [Stones::Three, Stones::Four]
            .into_iter()
            .find(|&stones| stones as u8 == count)
    }
}

/// The game that a position belongs to.
///
/// ```
/// use mancala_engine::{Pit, Position, Rules, Stones};
///
/// let start = Position::opening(Stones::Four).with_rules(Rules::Avalanche);
/// let sowing = start.sow(Pit::A)?;
/// assert!(sowing.lifts > 1 && sowing.capture.is_none());
/// # Ok::<(), mancala_engine::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rules {
    #[default]
    Kalah,
    /// A last stone that lands in a pit of either row which holds stones lifts them all, and sowing
    /// goes on from there. Nothing is captured.
    Avalanche,
}

/// How a game played to its end came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    Tied,
}

/// Why fourteen counts are not a game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("the board holds {0} stones, more than 48")]
    TooManyStones(u32),
    #[error("the game is finished, because {0}'s row is empty")]
    Finished(Side),
}

/// Why a pit cannot be sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
}

/// The stones and the side to move. Either both rows hold stones, or both are swept and it is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    holes: [u8; Hole::COUNT],
    turn: Option<Side>,
    rules: Rules,
}

impl Position {
    pub(super) const MAX_STONES: u8 = 48;

    pub fn opening(stones: Stones) -> Position {
        let mut holes = [stones as u8; Hole::COUNT];
        for side in Side::BOTH {
            holes[Hole::Store(side).index()] = 0;
        }
        Position {
            holes,
            turn: Some(Side::Purple),
            rules: Rules::Kalah,
        }
    }

    /// Returns a game in progress from Purple's pits in sowing order, its store, then the same for
    /// Navy.
    pub fn new(holes: [u8; 14], turn: Side) -> Result<Position, SetupError> {
        let total = holes.iter().copied().map(u32::from).sum();
        if total > u32::from(Position::MAX_STONES) {
            return Err(SetupError::TooManyStones(total));
        }
        let position = Position {
            holes,
            turn: Some(turn),
            rules: Rules::Kalah,
        };
        match position.empty_row() {
            Some(side) => Err(SetupError::Finished(side)),
            None => Ok(position),
        }
    }

    /// Returns the same stones under other rules. Until this is called, a position is Kalah's.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Position {
        Position { rules, ..self }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the counts in the order that [`Position::new`] takes them.
    pub fn holes(&self) -> [u8; 14] {
        self.holes
    }

    /// Returns the side to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Side> {
        self.turn
    }

    pub fn stones(&self, hole: Hole) -> u8 {
        self.holes[hole.index()]
    }

    pub fn pit(&self, side: Side, pit: Pit) -> u8 {
        self.stones(Hole::Pit(side, pit))
    }

    pub fn store(&self, side: Side) -> u8 {
        self.stones(Hole::Store(side))
    }

    /// Returns a side's pits in sowing order.
    pub fn row(&self, side: Side) -> [u8; 6] {
        let first = Hole::Store(side).index() - 6;
        std::array::from_fn(|offset| self.holes[first + offset])
    }

    /// Returns this side's store minus its rival's.
    pub fn lead(&self, side: Side) -> i8 {
        self.store(side) as i8 - self.store(!side) as i8
    }

    /// Returns the stones that are in neither store.
    pub fn in_play(&self) -> u8 {
        self.holes.iter().sum::<u8>() - self.store(Side::Purple) - self.store(Side::Navy)
    }

    /// Returns the same board from the other side of the table: the colours change places, and A
    /// becomes F.
    pub fn turned(&self) -> Position {
        let mut holes = self.holes;
        holes.rotate_left(Hole::COUNT / 2);
        Position {
            holes,
            turn: self.turn.map(|side| !side),
            rules: self.rules,
        }
    }

    /// Returns the sowings of these pits, one after another, as far as they are legal.
    pub fn sow_all(&self, pits: impl IntoIterator<Item = Pit>) -> Vec<Sowing> {
        let mut position = *self;
        let mut sowings = Vec::new();
        for pit in pits {
            let Ok(sowing) = position.sow(pit) else { break };
            position = sowing.after;
            sowings.push(sowing);
        }
        sowings
    }

    /// Returns the pits that can be sown, from A to F.
    pub fn legal_pits(&self) -> impl Iterator<Item = Pit> + use<> {
        let position = *self;
        Pit::ALL.into_iter().filter(move |&pit| {
            position
                .turn
                .is_some_and(|side| position.pit(side, pit) > 0)
        })
    }

    /// Returns every legal sowing, from A to F.
    pub fn sowings(&self) -> impl Iterator<Item = Sowing> + use<> {
        let position = *self;
        Pit::ALL
            .into_iter()
            .filter_map(move |pit| position.sow(pit).ok())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.turn
            .is_none()
            .then(|| match self.lead(Side::Purple).cmp(&0) {
                Ordering::Greater => Outcome::Won(Side::Purple),
                Ordering::Less => Outcome::Won(Side::Navy),
                Ordering::Equal => Outcome::Tied,
            })
    }

    /// Sows one pit of the side to move.
    pub fn sow(&self, pit: Pit) -> Result<Sowing, IllegalMove> {
        let side = self.turn.ok_or(IllegalMove::GameOver)?;
        let mut after = *self;
        let origin = Hole::Pit(side, pit);
        let stones = after.take(origin);
        if stones == 0 {
            return Err(IllegalMove::EmptyPit(pit));
        }
        let mut last = after.drop_after(origin, stones, side);
        let mut lifts = 1;
        // A relay always stops, since every thirteenth stone goes into the store.
        while self.rules == Rules::Avalanche
            && matches!(last, Hole::Pit(..))
            && after.stones(last) > 1
        {
            let lifted = after.take(last);
            last = after.drop_after(last, lifted, side);
            lifts += 1;
        }
        let capture = match self.rules {
            Rules::Kalah => after.capture(side, last),
            Rules::Avalanche => None,
        };
        let sweep = after.sweep();
        after.turn = match after.empty_row() {
            Some(_) => None,
            None if last == Hole::Store(side) => Some(side),
            None => Some(!side),
        };
        Ok(Sowing {
            before: *self,
            after,
            side,
            pit,
            stones,
            lifts,
            last,
            capture,
            sweep,
        })
    }

    /// Drops stones one by one into the holes after `origin`, and returns the last of those.
    fn drop_after(&mut self, origin: Hole, stones: u8, sower: Side) -> Hole {
        let mut last = origin;
        for hole in origin.onward(sower).take(stones.into()) {
            self.holes[hole.index()] += 1;
            last = hole;
        }
        last
    }

    fn take(&mut self, hole: Hole) -> u8 {
        std::mem::take(&mut self.holes[hole.index()])
    }

    fn empty_row(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.row(side) == [0; 6])
    }

    fn capture(&mut self, side: Side, last: Hole) -> Option<Capture> {
        let Hole::Pit(owner, pit) = last else {
            return None;
        };
        if owner != side || self.stones(last) != 1 || self.pit(!side, pit) == 0 {
            return None;
        }
        let facing = self.take(Hole::Pit(!side, pit));
        self.holes[Hole::Store(side).index()] += facing + self.take(last);
        Some(Capture { pit, facing })
    }

    fn sweep(&mut self) -> Option<Sweep> {
        let side = !self.empty_row()?;
        let pits = Pit::ALL.map(|pit| self.take(Hole::Pit(side, pit)));
        let sweep = Sweep { side, pits };
        self.holes[Hole::Store(side).index()] += sweep.stones();
        (sweep.stones() > 0).then_some(sweep)
    }
}
