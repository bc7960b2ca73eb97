//! The pages about a player: the menu, settings, records and data.

use chrono::NaiveDate;

use crate::app::api::{ListedGame, Ranking};
use crate::engine::{Level, Strength};
use crate::game::duel::streak::DuelDay;
use crate::game::learning::lesson::LessonProgress;
use crate::game::learning::puzzle::PuzzleRecord;
use crate::game::tournament::Tournament;
use crate::game::{LevelRecord, Locale, PlayerId, Progress, Setup, Tally, Timestamp};
use crate::store::{Membership, PlayKind, Preferences, Standing};

#[derive(Clone, Debug, PartialEq)]
pub struct MenuPage {
    /// Whether the player has never finished a game.
    pub is_newcomer: bool,
    pub lessons: LessonProgress,
    pub progress: Progress,
    /// The record against each level, under the menu's rules.
    pub records: Vec<(Level, LevelRecord)>,
    pub streak: u32,
    pub duel: TodaysDuel,
    pub day_ends_at: Timestamp,
    /// Whether leaderboards work here.
    pub in_server: bool,
    pub can_challenge: bool,
    /// The open games that can be played here.
    pub open: Vec<ListedGame>,
    /// The tournaments here that the player has entered, and that have yet to end.
    pub tournaments: Vec<Tournament>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TodaysDuel {
    Waiting,
    UnderWay,
    Used,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsPage {
    pub preferences: Preferences,
    pub language: Option<Locale>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StatsPage {
    /// Whose stats they are, or `None` for the asker's own.
    pub name: Option<String>,
    /// Every kind of play, the one that the member played last first.
    pub order: Vec<PlayKind>,
    pub highest_beaten: Option<Level>,
    /// The record against each level that has been played: four stones, then three, then Avalanche.
    pub records: Vec<(Level, Setup, LevelRecord)>,
    pub streak: u32,
    pub best_streak: u32,
    pub duels_played: usize,
    pub duels_won: usize,
    pub stars: usize,
    /// The duels of the last four weeks, ending today. `None` is a date with no try.
    pub recent_duels: Vec<Option<DuelDay>>,
    pub coach_strength: Option<Strength>,
    /// The puzzle record, once a puzzle has been tried.
    pub puzzles: Option<PuzzleRecord>,
    pub against_members: Option<AgainstMembers>,
    /// Tournaments won in this server.
    pub titles: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ProfilePage {
    pub stats: StatsPage,
    /// The last four weeks, ending today, with the stars of each duel that was finished.
    pub calendar: Vec<(NaiveDate, Option<usize>)>,
    /// The rating here after each of the latest rated games, oldest first.
    pub ratings: Vec<i32>,
    /// The accuracy of each of the latest games that have been reviewed, as a percentage.
    pub accuracies: Vec<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AgainstMembers {
    Here(Membership),
    /// The total over all servers. Only the player sees it, since it shows that they play
    /// elsewhere.
    Anywhere(Tally),
}

#[derive(Clone, Debug, PartialEq)]
pub struct HistoryPage {
    /// Whose history it is, or `None` for the asker's own.
    pub member: Option<PlayerId>,
    pub name: String,
    /// The page number, from 0.
    pub number: u16,
    /// The games with their end dates, from the side of the player whose history this is.
    pub games: Vec<(NaiveDate, ListedGame)>,
    pub has_older: bool,
    /// The asker's results against that member here.
    pub between: Option<Tally>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeaderboardEntry {
    pub name: String,
    pub standing: Standing,
    /// The stars of the duels that are ranked, or 0 in a ranking of anything else.
    pub stars: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeaderboardPage {
    pub ranking: Ranking,
    /// The date that is ranked, or today for a ranking without a date.
    pub date: NaiveDate,
    /// The page number, from 0.
    pub number: u16,
    pub top: Vec<LeaderboardEntry>,
    /// How many players who are not shown share the last rank shown.
    pub also_tied: usize,
    pub has_more: bool,
    pub players: usize,
    /// The asker's name, or `None` if only they will see it.
    pub asker: Option<String>,
    pub own: Option<Standing>,
    pub best_possible: Option<u8>,
    pub next_duel_at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Export {
    Json(Vec<u8>),
    Gzipped(Vec<u8>),
}

/// The largest export after compression. Discord takes files of up to 10 MiB.
pub const MAX_EXPORT_BYTES: usize = 10_000_000;
