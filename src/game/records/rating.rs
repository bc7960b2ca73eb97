//! Glicko-2 ratings for games between members.

use chrono::TimeDelta;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::game::{CountsFor, Game, Opening};
use crate::rules::{BySide, Outcome, Side};

pub type Rating = Glicko2Rating;

pub const TURNS_TO_BE_RATED: usize = 3;
/// The most rated games a day for one pair in one server, so that two friends cannot farm points.
pub const RATED_GAMES_A_DAY: u32 = 3;

/// How long rated games are kept for refunds.
pub const RATED_GAMES_KEPT_FOR: TimeDelta = TimeDelta::days(30);
/// What moving first from the classic start is worth, in rating points. The engine's benchmark
/// `teaching first-move` measures it.
const FIRST_MOVERS_EDGE: f64 = 160.0;
/// Rating points to one unit of Glicko-2's own scale, which its volatility is in.
const GLICKO_SCALE: f64 = 173.7178;

/// Returns a rating after this long without a game. Each day is one Glicko-2 period, and raises the
/// deviation.
pub fn after_inactivity(rating: Rating, absence: TimeDelta) -> Rating {
    let added = absence.num_days().max(0) as f64 * (GLICKO_SCALE * rating.volatility).powi(2);
    let deviation = (rating.deviation.powi(2) + added).sqrt();
    Rating {
        deviation: deviation.min(Rating::new().deviation),
        ..rating
    }
}

impl Game {
    /// Returns whether this is the kind of game that ratings count, if it goes on long enough.
    pub fn is_for_rating(&self) -> bool {
        self.policy().counts == CountsFor::AgainstMembers && self.setup.is_standard()
    }

    /// Returns whether its player must be kept from the solver's help while it is open.
    pub fn is_competitive(&self) -> bool {
        match self.policy().counts {
            CountsFor::Duel(_) => true,
            CountsFor::AgainstMembers => self.is_for_rating(),
            CountsFor::Nothing | CountsFor::Ladder(_) | CountsFor::Coaching => false,
        }
    }

    /// Returns whether either side has had too few turns for it to count as a real game.
    pub fn is_short(&self) -> bool {
        Side::BOTH
            .iter()
            .any(|&side| self.record.turns_by(side) < TURNS_TO_BE_RATED)
    }

    /// Returns the ratings after this game, or `None` if it does not count.
    pub fn rate(&self, before: BySide<Rating>) -> Option<BySide<Rating>> {
        if !self.is_for_rating() || self.is_short() {
            return None;
        }
        let outcome = match self.outcome()? {
            Outcome::Won(Side::Purple) => Outcomes::WIN,
            Outcome::Won(Side::Navy) => Outcomes::LOSS,
            Outcome::Tied => Outcomes::DRAW,
        };
        // Purple plays as if rated higher by the edge, so gains less by a win and pays more for a loss.
        let edge = match self.setup.opening() {
            Opening::Classic => FIRST_MOVERS_EDGE,
            Opening::Fair => 0.0,
        };
        let favoured = Rating {
            rating: before.purple.rating + edge,
            ..before.purple
        };
        let (mut purple, navy) = glicko2(&favoured, &before.navy, &outcome, &Glicko2Config::new());
        purple.rating -= edge;
        Some(BySide { purple, navy })
    }
}
