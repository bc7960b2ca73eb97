//! Leaderboards. Each query starts from one server's rows, so other servers' history costs it
//! nothing.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use chrono::NaiveDate;
use rusqlite::{Params, Row, params};

use crate::engine::Level;
use crate::game::duel::DuelResult;
use crate::game::learning::puzzle::TRIES_TO_BE_RATED;
use crate::game::time::dates;
use crate::game::{PlayerId, ServerId, Tally, Timestamp};
use crate::store::db::columns::stored;
use crate::store::tables::duel::month_of;
use crate::store::tables::play::members::{MEMBERSHIP, read_membership};
use crate::store::{Reader, Sanction, StoreResult};

/// What a player is ranked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Duel(DuelResult),
    Month {
        stones: u32,
        duels: u32,
    },
    Streak {
        days: u32,
        best: u32,
    },
    /// The highest level beaten, with the record against it.
    Ladder {
        level: Level,
        wins: u32,
        best: u8,
    },
    Rating {
        points: i32,
        settled: bool,
        tally: Tally,
    },
    Puzzles {
        points: i32,
        settled: bool,
        best_run: u32,
    },
    Titles(u32),
}

impl Score {
    fn rank_key(self) -> (i64, i64, u32) {
        match self {
            Score::Duel(result) => (result.rank_key(), 0, 0),
            Score::Month { stones, .. } => (stones.into(), 0, 0),
            Score::Streak { days, .. } => (days.into(), 0, 0),
            Score::Ladder { level, best, wins } => (level.number().into(), best.into(), wins),
            Score::Rating {
                points, settled, ..
            }
            | Score::Puzzles {
                points, settled, ..
            } => (settled.into(), points.into(), 0),
            Score::Titles(titles) => (titles.into(), 0, 0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The rank, from 1. Equal scores share a rank.
    pub rank: usize,
    pub player: PlayerId,
    pub score: Score,
}

/// A leaderboard, best first.
type Standings = Vec<Standing>;

/// Above this Glicko-2 deviation a rating is shown as provisional.
const SETTLED_DEVIATION: f64 = 150.0;

impl Reader<'_> {
    /// Returns a date's standings. Of equal results, the first to have finished comes first.
    pub fn duel_standings(self, server: ServerId, date: NaiveDate) -> StoreResult<Standings> {
        let sql = "SELECT player, entry.finish, entry.stones
                   FROM duel_entries AS entry LEFT JOIN duels USING (player, date) LEFT JOIN games ON id = game
                   WHERE entry.server = ? AND entry.date = ? AND entry.finish IS NOT NULL ORDER BY ended_at, id";
        self.ranked(server, sql, params![server, date], |row| {
            Ok(Score::Duel(DuelResult {
                finish: row.get("finish")?,
                stones: row.get("stones")?,
            }))
        })
    }

    /// Returns the standings of the month that `date` is in.
    pub fn month_standings(self, server: ServerId, date: NaiveDate) -> StoreResult<Standings> {
        let sql = "SELECT player, stones, duels FROM month_totals WHERE server = ? AND month = ?";
        self.ranked(server, sql, params![server, month_of(date)], |row| {
            Ok(Score::Month {
                stones: row.get("stones")?,
                duels: row.get("duels")?,
            })
        })
    }

    pub fn streak_standings(self, server: ServerId, today: NaiveDate) -> StoreResult<Standings> {
        let sql =
            "SELECT player, streak, best_streak FROM members CROSS JOIN players ON id = player
                   WHERE server = ? AND streak > 0 AND streak_through >= ?";
        let read = |row: &Row| {
            Ok(Score::Streak {
                days: row.get("streak")?,
                best: row.get("best_streak")?,
            })
        };
        self.ranked(server, sql, params![server, dates::day_before(today)], read)
    }

    pub fn ladder_standings(self, server: ServerId) -> StoreResult<Standings> {
        let sql = "SELECT id, level, record.wins, best FROM members CROSS JOIN players ON id = members.player
                   CROSS JOIN level_records AS record
                       ON record.player = id AND rules = 'kalah' AND stones = 4 AND level = highest_beaten
                   WHERE server = ?";
        self.ranked(server, sql, [server], |row| {
            Ok(Score::Ladder {
                level: stored(row, "level")?,
                wins: row.get("wins")?,
                best: row.get("best")?,
            })
        })
    }

    pub fn rating_standings(self, server: ServerId, now: Timestamp) -> StoreResult<Standings> {
        let sql = format!("SELECT {MEMBERSHIP} FROM members WHERE server = ? AND rated_games > 0");
        self.ranked(server, &sql, [server], |row| {
            let membership = read_membership(row)?;
            let rating = membership.rating_at(now);
            Ok(Score::Rating {
                points: rating.rating.round() as i32,
                settled: rating.deviation <= SETTLED_DEVIATION,
                tally: membership.rated_tally,
            })
        })
    }

    pub fn puzzle_standings(self, server: ServerId) -> StoreResult<Standings> {
        let sql = "SELECT player, rating, deviation, best_run FROM puzzle_entries CROSS JOIN puzzlers USING (player)
                   WHERE server = ? AND tried >= ?";
        self.ranked(server, sql, params![server, TRIES_TO_BE_RATED], |row| {
            Ok(Score::Puzzles {
                points: row.get::<_, f64>("rating")?.round() as i32,
                settled: row.get::<_, f64>("deviation")? <= SETTLED_DEVIATION,
                best_run: row.get("best_run")?,
            })
        })
    }

    pub fn title_standings(self, server: ServerId) -> StoreResult<Standings> {
        let sql = "SELECT player, count(*) AS titles FROM tournaments CROSS JOIN entrants ON tournament = id
                   WHERE server = ? AND place = 1 AND player IS NOT NULL GROUP BY player ORDER BY max(ended_at)";
        self.ranked(server, sql, [server], |row| {
            Ok(Score::Titles(row.get("titles")?))
        })
    }

    /// Runs a query and ranks its rows. `sql` must select the player first, then whatever `read`
    /// needs. Equal scores keep the order of their rows.
    fn ranked(
        self,
        server: ServerId,
        sql: &str,
        params: impl Params,
        read: impl Fn(&Row) -> rusqlite::Result<Score>,
    ) -> StoreResult<Standings> {
        let mut left_out = BTreeSet::from_iter(self.sanctioned(server, Sanction::Hide)?);
        left_out.extend(self.sanctioned(server, Sanction::Ban)?);
        let mut standings = self.all(sql, params, |row| {
            Ok(Standing {
                rank: 1,
                player: row.get(0)?,
                score: read(row)?,
            })
        })?;
        standings.retain(|standing| !left_out.contains(&standing.player));
        standings.sort_by_cached_key(|standing| Reverse(standing.score.rank_key()));
        for index in 1..standings.len() {
            let above = standings[index - 1];
            standings[index].rank = if above.score.rank_key() == standings[index].score.rank_key() {
                above.rank
            } else {
                index + 1
            };
        }
        Ok(standings)
    }
}
