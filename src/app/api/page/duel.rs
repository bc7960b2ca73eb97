//! The Daily Duel's pages.

use chrono::NaiveDate;

use crate::app::api::{LeaderboardEntry, Ranking};
use crate::game::duel::DuelResult;
use crate::game::duel::attendance::Attendance;
use crate::game::{GameId, ServerId, Timestamp};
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
    /// The player's latest duel whose date has closed everywhere.
    pub latest_closed: Option<(NaiveDate, GameId)>,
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
    pub best: u32,
    /// The length of the streak that this result ended, or 0.
    pub ended: u32,
    pub attendance: Attendance,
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
    pub streak: StreakSummary,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyPostPage {
    pub server: ServerId,
    pub date: NaiveDate,
    pub top: Vec<LeaderboardEntry>,
    /// How many players who are not shown share the last rank shown.
    pub also_tied: usize,
    pub players: usize,
    pub best_possible: Option<u8>,
    pub last_month: Option<MonthTop>,
    /// The longest live streak, and how many more players have one as long.
    pub streak: Option<(LeaderboardEntry, usize)>,
    pub ping_role: Option<RoleId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MonthTop {
    /// Any date in the month.
    pub date: NaiveDate,
    pub top: Vec<LeaderboardEntry>,
    pub also_tied: usize,
}
