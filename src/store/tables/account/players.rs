//! Players' preferences, ladder records and lesson progress.

use rusqlite::{Row, params};

use crate::engine::{Level, Strength};
use crate::game::Setup;
use crate::game::duel::streak::Streak;
use crate::game::learning::lesson::{Lesson, LessonProgress};
use crate::game::{LevelRecord, PlayerId, Progress, Tally};
use crate::store::db::columns::{Stored, stored_option};
use crate::store::{Reader, StoreResult, Writer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub sound: bool,
    pub text_board: bool,
    pub challenges: bool,
    /// Whether stones move on one-player boards. With `None` they move only in lessons,
    /// solutions and Avalanche.
    pub animate: Option<bool>,
}

impl Preferences {
    pub fn animates_teaching(self) -> bool {
        self.animate != Some(false)
    }
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            sound: true,
            text_board: false,
            challenges: true,
            animate: None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Player {
    pub progress: Progress,
    pub preferences: Preferences,
    pub streak: Streak,
    pub lessons: LessonProgress,
    /// The coach's strength for this player, once a game has changed it.
    pub coach_strength: Option<Strength>,
}

pub(in crate::store) fn read_tally(row: &Row) -> rusqlite::Result<Tally> {
    Ok(Tally {
        wins: row.get("wins")?,
        losses: row.get("losses")?,
        ties: row.get("ties")?,
    })
}

impl Reader<'_> {
    /// Returns a player, with the defaults if they are not stored.
    pub fn player(self, id: PlayerId) -> StoreResult<Player> {
        let read = |row: &Row| {
            Ok(Player {
                progress: Progress {
                    highest_beaten: stored_option(row, "highest_beaten")?,
                },
                preferences: Preferences {
                    sound: row.get("sound")?,
                    text_board: row.get("text_board")?,
                    challenges: row.get("challenges")?,
                    animate: row.get("animate")?,
                },
                streak: Streak {
                    length: row.get("streak")?,
                    through: row.get("streak_through")?,
                    best: row.get("best_streak")?,
                },
                lessons: LessonProgress {
                    passed: row.get("lessons_passed")?,
                    latest: Lesson::from_number(row.get("lessons")?),
                },
                coach_strength: stored_option(row, "coach_strength")?,
            })
        };
        let sql =
            "SELECT highest_beaten, sound, text_board, challenges, animate, streak, streak_through,
                          best_streak, lessons, lessons_passed, coach_strength
                   FROM players WHERE id = ?";
        Ok(self.one(sql, [id], read)?.unwrap_or_default())
    }

    pub fn level_record(
        self,
        id: PlayerId,
        setup: Setup,
        level: Level,
    ) -> StoreResult<LevelRecord> {
        let sql = "SELECT wins, losses, ties, best FROM level_records
                   WHERE player = ? AND rules = ? AND stones = ? AND level = ?";
        let read = |row: &Row| {
            Ok(LevelRecord {
                tally: read_tally(row)?,
                best: row.get("best")?,
            })
        };
        Ok(self
            .one(
                sql,
                params![
                    id,
                    Stored(setup.rules()),
                    Stored(setup.stones()),
                    Stored(level)
                ],
                read,
            )?
            .unwrap_or_default())
    }
}

impl Writer<'_> {
    pub fn save_preferences(self, id: PlayerId, preferences: Preferences) -> StoreResult {
        let Preferences {
            sound,
            text_board,
            challenges,
            animate,
        } = preferences;
        let sql = "UPDATE players SET sound = ?, text_board = ?, challenges = ?, animate = ? WHERE id = ?";
        self.run(sql, params![sound, text_board, challenges, animate, id])
    }

    pub fn save_lessons(self, id: PlayerId, lessons: LessonProgress) -> StoreResult {
        let sql = "UPDATE players SET lessons = ?, lessons_passed = ? WHERE id = ?";
        self.run(
            sql,
            params![lessons.latest.map_or(0, Lesson::number), lessons.passed, id],
        )
    }

    pub fn save_coach_strength(self, id: PlayerId, strength: Strength) -> StoreResult {
        self.run(
            "UPDATE players SET coach_strength = ? WHERE id = ?",
            params![Stored(strength), id],
        )
    }

    pub fn record_level_beaten(self, id: PlayerId, level: Level) -> StoreResult {
        let sql =
            "UPDATE players SET highest_beaten = max(coalesce(highest_beaten, 0), ?) WHERE id = ?";
        self.run(sql, params![Stored(level), id])
    }

    pub fn save_level_record(
        self,
        id: PlayerId,
        setup: Setup,
        level: Level,
        record: LevelRecord,
    ) -> StoreResult {
        let Tally { wins, losses, ties } = record.tally;
        let sql =
            "INSERT INTO level_records (player, stones, level, wins, losses, ties, best, rules)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
                   ON CONFLICT DO UPDATE SET wins = ?4, losses = ?5, ties = ?6, best = ?7";
        self.run(
            sql,
            params![
                id,
                Stored(setup.stones()),
                Stored(level),
                wins,
                losses,
                ties,
                record.best,
                Stored(setup.rules())
            ],
        )
    }
}
