//! Games and the policy around them. Everything here is pure: the time and the seed are arguments.

pub mod duel;
mod ids;
pub mod learning;
mod locale;
mod play;

mod records;
pub mod time;
pub mod tournament;

pub(crate) use self::ids::id_types;
pub use self::ids::{ChallengeId, GameId, PlayerId, ServerId, TournamentId};
pub use self::learning::coach::{Coaching, HintState};
pub use self::locale::Locale;
pub use self::play::challenge::{Challenge, ChallengeState};
pub use self::play::game::{Game, GameError, GameState, NewGame};
pub use self::play::mode::{
    BoardRule, CountsFor, Leaving, Mode, PingRule, Policy, ReviewRule, Slot, TimeControl, UndoRule,
};
pub use self::play::seat::Seat;
pub use self::play::setup::{BadSetup, Opening, RULES, Setup, rules_name, rules_named};
pub use self::play::versus::{
    ClaimButton, Clock, MatchScore, Pace, Rematch, TournamentGame, UndoRequest, Versus,
};

pub use self::records::ladder::{LevelRecord, Progress};
pub use self::records::rating::{
    RATED_GAMES_A_DAY, RATED_GAMES_KEPT_FOR, Rating, TURNS_TO_BE_RATED, after_inactivity,
};
pub use self::records::tally::{Tally, Verdict};
pub use self::time::Timestamp;
pub use self::time::zone::Zone;
pub use crate::engine::{Ending, GameRecord};
