//! A challenge, and when it expires.

use chrono::TimeDelta;
use strum::{EnumString, IntoStaticStr};

use crate::game::{ChallengeId, Pace, PlayerId, Setup, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ChallengeState {
    Open,
    Accepted,
    Declined,
    Cancelled,
    #[strum(serialize = "lapsed")]
    Expired,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub id: ChallengeId,
    pub challenger: PlayerId,
    /// `None` if anyone may accept.
    pub opponent: Option<PlayerId>,
    pub pace: Pace,
    pub setup: Setup,
    pub state: ChallengeState,
    /// Whether it was made where the bot is only a member's own app. Its game is then unrated.
    pub casual: bool,
    pub made_at: Timestamp,
}

impl Challenge {
    /// A member may send one person this many challenges that are not accepted, in each
    /// [`Self::FLOOD_WINDOW`].
    pub const MAX_UNACCEPTED: usize = 3;
    /// A member may ping this many people with challenges, in each [`Self::FLOOD_WINDOW`].
    pub const MAX_PINGED: usize = 10;
    pub const FLOOD_WINDOW: TimeDelta = TimeDelta::hours(1);

    pub fn expires_at(&self) -> Timestamp {
        self.made_at + self.pace.time_to_answer()
    }

    pub fn state_at(&self, now: Timestamp) -> ChallengeState {
        if self.state == ChallengeState::Open && now >= self.expires_at() {
            ChallengeState::Expired
        } else {
            self.state
        }
    }
}
