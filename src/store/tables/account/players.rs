//! Players' preferences, ladder records and lesson progress.

use rusqlite::{Row, params};

use crate::engine::{Level, Strength};
use crate::game::duel::streak::Streak;
use crate::game::learning::lesson::Lesson;
use crate::game::{LevelRecord, PlayerId, Progress, Tally};
use crate::rules::Stones;
use crate::store::{Reader, StoreResult, Writer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub sound: bool,
    pub text_board: bool,
    pub challenges: bool,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            sound: true,
            text_board: false,
            challenges: true,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Player {
    pub progress: Progress,
    pub preferences: Preferences,
    pub streak: Streak,
    pub last_lesson_passed: Option<Lesson>,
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
                    highest_beaten: row.get("highest_beaten")?,
                },
                preferences: Preferences {
                    sound: row.get("sound")?,
                    text_board: row.get("text_board")?,
                    challenges: row.get("challenges")?,
                },
                streak: Streak {
                    length: row.get("streak")?,
                    through: row.get("streak_through")?,
                    best: row.get("best_streak")?,
                },
                last_lesson_passed: Lesson::from_number(row.get("lessons")?),
                coach_strength: row.get("coach_strength")?,
            })
        };
        let sql = "SELECT highest_beaten, sound, text_board, challenges, streak, streak_through, best_streak,
                          lessons, coach_strength
                   FROM players WHERE id = ?";
        Ok(self.one(sql, [id], read)?.unwrap_or_default())
    }

    pub fn level_record(
        self,
        id: PlayerId,
        stones: Stones,
        level: Level,
    ) -> StoreResult<LevelRecord> {
        let sql = "SELECT wins, losses, ties, best FROM level_records WHERE player = ? AND stones = ? AND level = ?";
        let read = |row: &Row| {
            Ok(LevelRecord {
                tally: read_tally(row)?,
                best: row.get("best")?,
            })
        };
        Ok(self
            .one(sql, params![id, stones, level], read)?
            .unwrap_or_default())
    }
}

impl Writer<'_> {
    pub fn save_preferences(self, id: PlayerId, preferences: Preferences) -> StoreResult {
        let Preferences {
            sound,
            text_board,
            challenges,
        } = preferences;
        let sql = "UPDATE players SET sound = ?, text_board = ?, challenges = ? WHERE id = ?";
        self.run(sql, params![sound, text_board, challenges, id])
    }

    pub fn record_lesson_passed(self, id: PlayerId, lesson: Lesson) -> StoreResult {
        self.run(
            "UPDATE players SET lessons = ?1 WHERE id = ?2 AND lessons < ?1",
            params![lesson.number(), id],
        )
    }

    pub fn save_coach_strength(self, id: PlayerId, strength: Strength) -> StoreResult {
        self.run(
            "UPDATE players SET coach_strength = ? WHERE id = ?",
            params![strength, id],
        )
    }

    pub fn record_level_beaten(self, id: PlayerId, level: Level) -> StoreResult {
        let sql =
            "UPDATE players SET highest_beaten = max(coalesce(highest_beaten, 0), ?) WHERE id = ?";
        self.run(sql, params![level, id])
    }

    pub fn save_level_record(
        self,
        id: PlayerId,
        stones: Stones,
        level: Level,
        record: LevelRecord,
    ) -> StoreResult {
        let Tally { wins, losses, ties } = record.tally;
        let sql = "INSERT INTO level_records (player, stones, level, wins, losses, ties, best)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
                   ON CONFLICT DO UPDATE SET wins = ?4, losses = ?5, ties = ?6, best = ?7";
        self.run(
            sql,
            params![id, stones, level, wins, losses, ties, record.best],
        )
    }
}
