//! What a game against the coach has that others do not.

use crate::engine::Strength;
use crate::engine::advice::{Hint, Warning};

/// The state of a coach game. Indices are into the game's sowings.
#[derive(Clone, Debug, PartialEq)]
pub struct Coaching {
    pub strength: Strength,
    /// Whether the result changes the player's stored strength.
    pub follows: bool,
    /// Whether the board was turned round, to make the player Purple.
    pub turned: bool,
    /// Whether the player has ever asked for a hint in it.
    pub hinted: bool,
    /// The hint for the current position.
    pub hint: HintState,
    /// The indices of the player's sowings that the solver has yet to judge.
    pub unjudged: Vec<usize>,
    /// The current warning, with the index of its sowing.
    pub warning: Option<(usize, Warning)>,
    /// The index of the sowing that is being praised.
    pub praised: Option<usize>,
    /// How often the player has been praised in this game.
    pub praises: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HintState {
    Unasked,
    Wanted,
    Given(Hint),
}

impl Coaching {
    /// More praise than this in a game would mean little.
    pub const MAX_PRAISES: u8 = 3;

    pub fn new(strength: Strength, follows: bool, turned: bool) -> Coaching {
        Coaching {
            strength,
            follows,
            turned,
            hinted: false,
            hint: HintState::Unasked,
            unjudged: Vec::new(),
            warning: None,
            praised: None,
            praises: 0,
        }
    }
}
