//! Games and the policy around them. Everything here is pure: the time and the seed are arguments.

mod challenge;
pub mod daily;
mod ids;
mod ladder;
mod play;
mod rating;
mod record;
pub mod streak;
mod versus;

pub use challenge::{Challenge, ChallengeState};
pub use ids::{ChallengeId, ChannelId, GameId, MessageId, PlayerId, ServerId};
pub use ladder::{LevelRecord, Progress, Tally, Verdict};
pub use play::{Ending, Game, Mode, Post};
pub use rating::{RATED_GAMES_A_DAY, Rating, TURNS_TO_BE_RATED};
pub use record::Record;
pub use versus::{MOST_OPEN_MATCHES, MatchScore, Pace, Rematch, UndoRequest, Versus};

/// Seconds since the Unix epoch.
pub type Timestamp = i64;

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;
