//! What a player's stats need besides the records that each kind of play keeps.

use std::ops::RangeInclusive;

use chrono::NaiveDate;
use rusqlite::params;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::duel::DuelResult;
use crate::game::{PlayerId, ServerId};
use crate::store::{Reader, StoreResult};

/// A kind of play that has a part of its own in a player's stats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PlayKind {
    Ladder,
    Duel,
    Coach,
    Puzzles,
    Members,
}

impl Reader<'_> {
    /// Returns the kinds that a player has played, the most recent first. In a server, only its own
    /// games between members count, or the order would tell of play elsewhere.
    pub fn kinds_played(
        self,
        player: PlayerId,
        server: Option<ServerId>,
    ) -> StoreResult<Vec<PlayKind>> {
        let sql = "SELECT kind FROM (
                       SELECT kind, ended_at AS at FROM games
                       WHERE purple = ?1 AND ended_at IS NOT NULL AND kind IN ('ladder', 'duel', 'coach')
                       UNION ALL
                       SELECT 'members', ended_at FROM games
                       WHERE (purple = ?1 OR navy = ?1) AND ended_at IS NOT NULL
                         AND kind IN ('versus', 'tournament') AND (?2 IS NULL OR +server = ?2)
                       UNION ALL
                       SELECT 'puzzles', tried_at FROM puzzle_tries WHERE player = ?1
                   ) GROUP BY kind ORDER BY max(at) DESC, kind";
        self.all(sql, params![player, server], |row| row.get(0))
    }

    /// Returns a player's finished duels of these dates. With a server, only those that stand there.
    pub fn duel_results(
        self,
        player: PlayerId,
        dates: &RangeInclusive<NaiveDate>,
        server: Option<ServerId>,
    ) -> StoreResult<Vec<(NaiveDate, DuelResult)>> {
        let sql = "SELECT date, finish, stones FROM duels
                   WHERE player = ?1 AND date BETWEEN ?2 AND ?3 AND finish IS NOT NULL
                     AND (?4 IS NULL OR EXISTS (SELECT 1 FROM duel_entries AS entry
                                                WHERE server = ?4 AND entry.date = duels.date AND entry.player = ?1))";
        self.all(
            sql,
            params![player, dates.start(), dates.end(), server],
            |row| {
                let result = DuelResult {
                    finish: row.get("finish")?,
                    stones: row.get("stones")?,
                };
                Ok((row.get("date")?, result))
            },
        )
    }
}
