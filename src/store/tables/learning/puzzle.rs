//! Players' puzzle ratings, current puzzles and tries.

use std::collections::HashSet;

use rusqlite::{named_params, params};

use super::comparison;
use crate::engine::puzzles::PuzzleId;
use crate::engine::reason::Comparison;
use crate::game::Timestamp;
use crate::game::learning::puzzle::{Attempt, PuzzleRecord};
use crate::game::{PlayerId, Rating, ServerId};
use crate::rules::Pit;
use crate::store::db::columns::{Stored, stored};
use crate::store::{Reader, StoreResult, Writer};

impl Reader<'_> {
    /// Returns a player's record and current puzzle, or `None` if they have never opened one.
    pub fn puzzle_progress(self, player: PlayerId) -> StoreResult<Option<(PuzzleRecord, Attempt)>> {
        let sql = "SELECT rating, deviation, volatility, tried, run, best_run, puzzle, revision, pits, aid
                   FROM puzzlers WHERE player = ?";
        self.one(sql, [player], |row| {
            let record = PuzzleRecord {
                rating: Rating {
                    rating: row.get("rating")?,
                    deviation: row.get("deviation")?,
                    volatility: row.get("volatility")?,
                },
                tried: row.get("tried")?,
                run: row.get("run")?,
                best_run: row.get("best_run")?,
            };
            let attempt = Attempt {
                id: stored(row, "puzzle")?,
                revision: row.get("revision")?,
                pits: Pit::from_letters(row.get_ref("pits")?.as_str()?),
                aid: row.get("aid")?,
            };
            Ok((record, attempt))
        })
    }

    pub fn refutation(self, puzzle: PuzzleId, pits: &[Pit]) -> StoreResult<Option<Comparison>> {
        let sql = "SELECT comparison FROM refutations WHERE puzzle = ? AND pits = ?";
        let json = self.one(sql, params![Stored(puzzle), Pit::letters(pits)], |row| {
            row.get(0)
        })?;
        Ok(comparison::from_json(json))
    }

    pub fn tried_puzzles(self, player: PlayerId) -> StoreResult<HashSet<PuzzleId>> {
        let tried = self.all(
            "SELECT puzzle FROM puzzle_tries WHERE player = ?",
            [player],
            |row| stored(row, "puzzle"),
        )?;
        Ok(tried.into_iter().collect())
    }
}

impl Writer<'_> {
    pub fn save_puzzle_progress(
        self,
        player: PlayerId,
        record: &PuzzleRecord,
        attempt: &Attempt,
    ) -> StoreResult {
        self.run(
            "INSERT INTO puzzlers (player, rating, deviation, volatility, tried, run, best_run, puzzle, revision, pits, aid)
             VALUES (:player, :rating, :deviation, :volatility, :tried, :run, :best_run, :puzzle, :revision, :pits, :aid)
             ON CONFLICT DO UPDATE SET rating = :rating, deviation = :deviation, volatility = :volatility,
                 tried = :tried, run = :run, best_run = :best_run, puzzle = :puzzle, revision = :revision,
                 pits = :pits, aid = :aid",
            named_params! {
                ":player": player,
                ":rating": record.rating.rating,
                ":deviation": record.rating.deviation,
                ":volatility": record.rating.volatility,
                ":tried": record.tried,
                ":run": record.run,
                ":best_run": record.best_run,
                ":puzzle": Stored(attempt.id),
                ":revision": attempt.revision,
                ":pits": Pit::letters(&attempt.pits),
                ":aid": attempt.aid,
            },
        )
    }

    /// Records a try. Returns whether it is the player's first at this puzzle.
    pub fn add_puzzle_try(
        self,
        player: PlayerId,
        puzzle: PuzzleId,
        solved: bool,
        server: Option<ServerId>,
        now: Timestamp,
    ) -> StoreResult<bool> {
        let sql = "INSERT INTO puzzle_tries (player, puzzle, solved, server, tried_at) VALUES (?, ?, ?, ?, ?)
                   ON CONFLICT DO NOTHING";
        Ok(self.count_changes(sql, params![player, Stored(puzzle), solved, server, now])? > 0)
    }

    pub fn save_refutation(
        self,
        puzzle: PuzzleId,
        pits: &[Pit],
        refutation: &Comparison,
    ) -> StoreResult {
        let sql = "INSERT OR REPLACE INTO refutations (puzzle, pits, comparison) VALUES (?, ?, ?)";
        self.run(
            sql,
            params![
                Stored(puzzle),
                Pit::letters(pits),
                comparison::to_json(Some(refutation))
            ],
        )
    }

    pub fn enter_puzzles(self, server: ServerId, player: PlayerId) -> StoreResult {
        self.run(
            "INSERT INTO puzzle_entries (server, player) VALUES (?, ?) ON CONFLICT DO NOTHING",
            params![server, player],
        )
    }
}
