use crate::engine::{Level, Strength};
use crate::game::PlayerId;

/// Who plays one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Member(PlayerId),
    Computer(Level),
    Coach(Strength),
    /// Whoever shares a device with the member in the other seat.
    SameDevice,
    /// A member who has since erased their data.
    Erased,
}

impl Seat {
    pub fn member(self) -> Option<PlayerId> {
        match self {
            Seat::Member(player) => Some(player),
            Seat::Computer(_) | Seat::Coach(_) | Seat::SameDevice | Seat::Erased => None,
        }
    }
}
