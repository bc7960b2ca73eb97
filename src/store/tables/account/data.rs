//! Everything stored about one person: its export and its erasure.

use std::io::{self, Write};

use chrono::TimeDelta;
use rusqlite::types::ValueRef;
use rusqlite::{Row, params};
use serde_json::{Map, Value, json};

use crate::game::tournament::Status;
use crate::game::{Game, GameId, PlayerId, Timestamp, duel};
use crate::store::{Reader, StoreResult, Writer};

/// How long an erasure is remembered, so that a restore can repeat it.
pub const ERASURES_KEPT_FOR: TimeDelta = TimeDelta::days(30);

/// Each table that knows of people, with the condition that picks out one person's rows.
const PERSONAL: &[(&str, &str)] = &[
    ("hidden_members", "player = ?1"),
    ("banned_members", "player = ?1"),
    ("champions", "player = ?1"),
    ("former_champions", "player = ?1"),
    ("withdrawals", "player = ?1"),
    ("rated_meetings", "player = ?1"),
    ("spent_tries", "player = ?1"),
    ("erasures", "player = ?1"),
    ("players", "id = ?1"),
    ("nicknames", "player = ?1"),
    ("level_records", "player = ?1"),
    ("members", "player = ?1"),
    ("duels", "player = ?1"),
    ("duel_entries", "player = ?1"),
    ("month_totals", "player = ?1"),
    ("entrants", "player = ?1"),
    ("web_sign_ins", "player = ?1"),
    ("tournaments", "called_off_by = ?1"),
    ("spared_dates", "player = ?1"),
    ("puzzlers", "player = ?1"),
    ("puzzle_tries", "player = ?1"),
    ("puzzle_entries", "player = ?1"),
    (
        "review_steps",
        "game IN (SELECT id FROM games WHERE purple = ?1 OR navy = ?1)",
    ),
    (
        "duel_cards",
        "game IN (SELECT id FROM games WHERE purple = ?1)",
    ),
    ("challenges", "challenger = ?1 OR opponent = ?1"),
    (
        "reviews",
        "game IN (SELECT id FROM games WHERE purple = ?1 OR navy = ?1)",
    ),
    ("games", "purple = ?1 OR navy = ?1"),
];

/// The tables that an erasure leaves. It must not undo an admin's decision, strand a role, dodge a
/// refund or the daily cap on rated games, give a second try at a duel or a tournament, or be undone
/// by a restore.
const KEPT: [&str; 8] = [
    "hidden_members",
    "banned_members",
    "champions",
    "former_champions",
    "withdrawals",
    "rated_meetings",
    "spent_tries",
    "erasures",
];

/// A game is exported as one object, whichever tables hold it.
const WHOLE_GAMES: &str = "games
    LEFT JOIN ladder_games ON ladder_games.game = id
    LEFT JOIN duel_games ON duel_games.game = id
    LEFT JOIN local_games ON local_games.game = id
    LEFT JOIN versus_games ON versus_games.game = id
    LEFT JOIN coach_games ON coach_games.game = id
    LEFT JOIN tournament_games ON tournament_games.game = id";

/// The columns that are left out of an exported game. The seed would reveal the computer's replies,
/// and the others are internal.
const UNEXPORTED_OF_GAMES: [&str; 4] = ["seed", "game", "shown", "always_public"];

impl Reader<'_> {
    /// Writes a JSON object of tables, a row at a time. The inner error is that of `out`.
    pub fn export(self, player: PlayerId, out: &mut impl Write) -> StoreResult<io::Result<()>> {
        let mut text = String::from("{");
        for (index, &(table, condition)) in PERSONAL.iter().enumerate() {
            let (source, skipped) = match table {
                "games" => (WHOLE_GAMES, &UNEXPORTED_OF_GAMES[..]),
                "web_sign_ins" => (table, &["hash"][..]),
                "erasures" => (table, &["pending"][..]),
                // Naming the admin would expose them to whoever they banned.
                "hidden_members" | "banned_members" => (table, &["given_by"][..]),
                _ => (table, &[][..]),
            };
            text += if index == 0 { "\n" } else { ",\n" };
            text += &format!("\"{table}\": [");
            // Select every column, so that a new one cannot be forgotten.
            let mut statement = self
                .0
                .prepare(&format!("SELECT * FROM {source} WHERE {condition}"))?;
            let mut rows = statement.query([player])?;
            let mut separator = "";
            while let Some(row) = rows.next()? {
                text += &format!("{separator}\n{}", as_json(row, skipped)?);
                separator = ",";
                if let Err(error) = out.write_all(std::mem::take(&mut text).as_bytes()) {
                    return Ok(Err(error));
                }
            }
            text += "]";
        }
        Ok(writeln!(out, "{text}\n}}"))
    }

    /// Returns whether the database has been restored, and [`Writer::finish_restore`] is still due.
    pub fn has_unfinished_restore(self) -> StoreResult<bool> {
        let sql = "SELECT 1 FROM unfinished_restore";
        Ok(self.one(sql, [], |_| Ok(()))?.is_some())
    }

    /// Returns the players whose erasures a restore has undone.
    pub fn pending_erasures(self) -> StoreResult<Vec<PlayerId>> {
        let sql = "SELECT player FROM erasures WHERE pending";
        self.all(sql, [], |row| row.get(0))
    }

    pub fn open_games_between_members(self) -> StoreResult<Vec<GameId>> {
        let sql = "SELECT id FROM versus_games JOIN games ON id = game WHERE ended_at IS NULL";
        self.all(sql, [], |row| row.get(0))
    }
}

impl Writer<'_> {
    /// Deletes a player's data. Their games must all have ended.
    ///
    /// A game shared with another member is kept, with this seat empty. So are those in
    /// `still_to_show`, for [`Game::KEPT_AFTER_ERASURE`].
    pub fn erase(self, player: PlayerId, still_to_show: &[GameId], now: Timestamp) -> StoreResult {
        let markers = "INSERT INTO spent_tries (player, date)
                       SELECT player, date FROM duels WHERE player = ? AND date >= ? ON CONFLICT DO NOTHING";
        self.run(markers, params![player, duel::earliest_open_date(now)])?;
        self.run(
            "UPDATE games SET purple = NULL WHERE purple = ? AND navy IS NOT NULL",
            [player],
        )?;
        self.run(
            "UPDATE games SET navy = NULL WHERE navy = ? AND purple IS NOT NULL",
            [player],
        )?;
        self.run(
            "UPDATE entrants SET player = NULL, status = ? WHERE player = ?",
            params![Status::Removed, player],
        )?;
        self.run(
            "UPDATE tournaments SET called_off_by = NULL WHERE called_off_by = ?",
            [player],
        )?;
        for game in still_to_show {
            let sql = "UPDATE games SET purple = NULL, navy = NULL, due_at = ? WHERE id = ? AND ? IN (purple, navy)";
            self.run(sql, params![now + Game::KEPT_AFTER_ERASURE, game, player])?;
        }
        for &(table, condition) in PERSONAL {
            if !KEPT.contains(&table) {
                self.run(&format!("DELETE FROM {table} WHERE {condition}"), [player])?;
            }
        }
        // A restore tells erasures apart by their times. So a repeated one keeps its time, and a new
        // one is later than the last.
        let sql = "INSERT INTO erasures (player, erased_at) VALUES (?1, ?2) ON CONFLICT DO UPDATE
                   SET erased_at = iif(pending, erased_at, max(?2, erased_at + 1)), pending = false";
        self.run(sql, params![player, now])
    }

    pub fn delete_old_erasures(self, now: Timestamp) -> StoreResult {
        let sql = "DELETE FROM erasures WHERE erased_at < ? AND NOT pending";
        self.run(sql, [now - ERASURES_KEPT_FOR])
    }

    pub fn finish_restore(self) -> StoreResult {
        self.run("DELETE FROM unfinished_restore", [])
    }
}

fn as_json(row: &Row, skipped: &[&str]) -> rusqlite::Result<Value> {
    let mut object = Map::new();
    for (index, name) in row.as_ref().column_names().enumerate() {
        if skipped.contains(&name) {
            continue;
        }
        let value = match row.get_ref(index)? {
            ValueRef::Null | ValueRef::Blob(_) => continue,
            // Discord's ids are too large for JavaScript's numbers.
            ValueRef::Integer(id) if id.unsigned_abs() >= 1 << 53 => json!((id as u64).to_string()),
            ValueRef::Integer(number) => json!(number),
            ValueRef::Real(number) => json!(number),
            ValueRef::Text(text) => json!(String::from_utf8_lossy(text)),
        };
        object.insert(name.into(), value);
    }
    Ok(object.into())
}
