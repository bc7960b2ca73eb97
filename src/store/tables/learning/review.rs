//! Saved reviews, and the queue of those that still hold estimates.

use rusqlite::params;

use super::comparison;
use crate::engine::advice::{Analysis, PitValue};
use crate::engine::{Evaluation, Review};
use crate::game::{Game, GameId};
use crate::rules::Pit;
use crate::store::{Reader, StoreResult, Writer};

/// Purple's lead, whether it is proved, and the best pit's letter. A review is a JSON array of
/// these.
type StoredEvaluation = (i8, bool, Option<char>);

/// The pit's letter, the mover's lead, and whether that is proved.
type StoredPitValue = (char, i8, bool);

impl Reader<'_> {
    /// Returns a game's saved review. One that does not fit its game counts as missing.
    pub fn review(self, game: &Game) -> StoreResult<Option<Review>> {
        let sql = "SELECT appraisals FROM reviews WHERE game = ? AND against_smart = ?";
        let against_smart = game.mode.date().is_some();
        let json: Option<String> =
            self.one(sql, params![game.id, against_smart], |row| row.get(0))?;
        let stored: Vec<StoredEvaluation> =
            serde_json::from_str(&json.unwrap_or_default()).unwrap_or_default();
        let sowings = game.record.sowings().to_vec();
        if stored.len() != sowings.len() + 1 {
            return Ok(None);
        }
        let evaluations = stored
            .into_iter()
            .map(|(lead, proved, best)| Evaluation {
                lead,
                proved,
                best: best.and_then(Pit::from_letter),
            })
            .collect();
        Ok(Some(Review {
            sowings,
            evaluations,
            hidden: Vec::new(),
            against_smart,
        }))
    }

    /// Returns the saved values of one step. Unreadable ones count as missing.
    pub fn analysis(self, game: GameId, step: usize) -> StoreResult<Option<Analysis>> {
        let sql = "SELECT worths, line, comparison FROM review_steps
                   WHERE game = ? AND step = ? AND comparison IS NOT NULL";
        let stored: Option<(String, String, String)> =
            self.one(sql, params![game, step as u16], |row| row.try_into())?;
        Ok(stored.and_then(|(values, line, compared)| {
            let value = |(letter, lead, proved)| {
                Some(PitValue {
                    pit: Pit::from_letter(letter)?,
                    lead,
                    proved,
                })
            };
            let values: Vec<StoredPitValue> = serde_json::from_str(&values).ok()?;
            Some(Analysis {
                values: values.into_iter().map(value).collect::<Option<_>>()?,
                line: Pit::from_letters(&line),
                comparison: comparison::from_json(Some(compared)),
            })
        }))
    }

    pub fn unproved_steps(self, game: GameId) -> StoreResult<Vec<usize>> {
        let sql = "SELECT step FROM review_steps WHERE game = ? AND NOT proved";
        self.all(sql, [game], |row| row.get::<_, u16>(0).map(usize::from))
    }

    /// Returns the next review to prove: the newest with the fewest attempts, if under
    /// `max_attempts`.
    pub fn unproved_review(self, max_attempts: u32) -> StoreResult<Option<GameId>> {
        let sql = "SELECT game FROM unproved_reviews WHERE attempts < ? ORDER BY attempts, game DESC LIMIT 1";
        self.one(sql, [max_attempts], |row| row.get(0))
    }
}

impl Writer<'_> {
    /// Saves a review, unless its game has been erased meanwhile.
    pub fn save_review(self, game: GameId, review: &Review) -> StoreResult {
        let stored: Vec<StoredEvaluation> = review
            .evaluations
            .iter()
            .map(|at| (at.lead, at.proved, at.best.map(Pit::letter)))
            .collect();
        self.run(
            "INSERT INTO reviews (game, appraisals, against_smart) SELECT id, ?2, ?3 FROM games WHERE id = ?1
             ON CONFLICT DO UPDATE SET appraisals = ?2, against_smart = ?3", params![game, serde_json::json!(stored).to_string(), review.against_smart],
        )?;
        // A step's reason is for the best pit, which may have changed.
        self.run(
            "UPDATE review_steps SET proved = false WHERE game = ?",
            [game],
        )?;
        self.mark_if_unproved(game, review.is_proved())
    }

    pub fn save_analysis(self, game: GameId, step: usize, analysis: &Analysis) -> StoreResult {
        let values: Vec<StoredPitValue> = analysis
            .values
            .iter()
            .map(|value| (value.pit.letter(), value.lead, value.proved))
            .collect();
        self.run(
            "INSERT INTO review_steps (game, step, worths, line, proved, comparison)
             SELECT id, ?2, ?3, ?4, ?5, ?6 FROM games WHERE id = ?1
             ON CONFLICT DO UPDATE SET worths = ?3, line = ?4, proved = ?5, comparison = ?6",
            params![
                game,
                step as u16,
                serde_json::json!(values).to_string(),
                Pit::letters(&analysis.line),
                analysis.is_complete(),
                comparison::to_json(analysis.comparison.as_ref())
            ],
        )?;
        self.mark_if_unproved(game, analysis.is_complete())
    }

    fn mark_if_unproved(self, game: GameId, is_proved: bool) -> StoreResult {
        if is_proved {
            return Ok(());
        }
        self.run("INSERT INTO unproved_reviews (game) SELECT id FROM games WHERE id = ? ON CONFLICT DO NOTHING", [game])
    }

    pub fn count_proof_attempt(self, game: GameId) -> StoreResult {
        self.run(
            "UPDATE unproved_reviews SET attempts = attempts + 1 WHERE game = ?",
            [game],
        )
    }

    pub fn mark_review_proved(self, game: GameId) -> StoreResult {
        self.run("DELETE FROM unproved_reviews WHERE game = ?", [game])
    }
}
