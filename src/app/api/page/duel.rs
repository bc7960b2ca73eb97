//! The Daily Duel's pages.

use chrono::NaiveDate;

use crate::app::api::{LeaderboardEntry, Ranking};
use crate::game::duel::DuelResult;
use crate::game::{GameId, ServerId, Timestamp};
use crate::rules::Position;
use crate::store::RoleId;

/// What a finished duel's board shows besides the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuelSummary {
    pub best_possible: Option<u8>,
    /// The streak, or `None` for a practice game.
    pub streak: Option<StreakSummary>,
    /// The rank in the board's server, while that date's leaderboard is still shown.
    pub rank: Option<Rank>,
    /// Whether its card has been posted where the board is.
    pub is_shared: bool,
    /// What each of the player's sowings cost, in stones. It is empty for a practice game, and until
    /// the solver has finished.
    pub costs: Vec<u8>,
    /// When its review opens, or `None` if it has.
    pub review_opens_at: Option<Timestamp>,
    /// The player's latest duel whose date has closed.
    pub latest_closed: Option<(NaiveDate, GameId)>,
    /// Whether the viewer is an admin of a server that has never had a daily card.
    pub offers_daily_card: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub ranking: Ranking,
    pub place: usize,
    pub players: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreakSummary {
    pub current: u32,
    /// Whether this result made a streak longer than any before.
    pub is_new_best: bool,
    /// The length of the streak that this result ended, or 0.
    pub ended: u32,
    /// The duels played in the seven days up to this one, and in all.
    pub played_this_week: usize,
    pub played_in_all: usize,
    /// When the next duel opens, or `None` if it has.
    pub next_duel_at: Option<Timestamp>,
}

/// The public card of a duel's result. It has no moves and no board, since others could copy a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharePage {
    pub name: String,
    pub date: NaiveDate,
    pub result: DuelResult,
    pub best_possible: u8,
    pub costs: Vec<u8>,
    pub streak: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyCardPage {
    pub server: ServerId,
    pub date: NaiveDate,
    pub start: Position,
    pub best_possible: u8,
    pub today: TopPlayers,
    pub yesterday: TopPlayers,
    /// Any date in last month, with its table, on the first card of a month.
    pub last_month: Option<(NaiveDate, TopPlayers)>,
    /// The longest live streak.
    pub streaks: TopPlayers,
    /// The days in a row on which somebody in the server has won.
    pub server_streak: u32,
    pub ping_role: Option<RoleId>,
    pub send: CardSend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardSend {
    /// The date's first post, which alone may ping.
    First,
    Repost,
    /// An edit, which keeps the picture that the message has.
    Edit,
}

/// The first few of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopPlayers {
    pub entries: Vec<LeaderboardEntry>,
    /// How many players who are not shown share the last rank shown.
    pub also_tied: usize,
    /// How many players the whole leaderboard has.
    pub players: usize,
}
