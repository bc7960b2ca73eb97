//! The languages that people and servers have chosen, and the locales that Discord has reported.

use rusqlite::types::{FromSql, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{ToSql, params};

use crate::game::{ChallengeId, GameId, Locale, PlayerId, ServerId};
use crate::store::{Reader, StoreResult, Writer};

impl ToSql for Locale {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for Locale {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Locale> {
        String::column_result(value).map(Locale)
    }
}

impl Reader<'_> {
    fn locale(self, sql: &str, id: impl ToSql) -> StoreResult<Option<Locale>> {
        Ok(self.one(sql, [id], |row| row.get(0))?.flatten())
    }

    pub fn player_language(self, id: PlayerId) -> StoreResult<Option<Locale>> {
        self.locale("SELECT language FROM players WHERE id = ?", id)
    }

    pub fn server_language(self, id: ServerId) -> StoreResult<Option<Locale>> {
        self.locale("SELECT language FROM servers WHERE id = ?", id)
    }

    pub fn server_locale(self, id: ServerId) -> StoreResult<Option<Locale>> {
        self.locale("SELECT locale FROM servers WHERE id = ?", id)
    }

    pub fn game_locale(self, id: GameId) -> StoreResult<Option<Locale>> {
        self.locale("SELECT locale FROM games WHERE id = ?", id)
    }

    pub fn challenge_locale(self, id: ChallengeId) -> StoreResult<Option<Locale>> {
        self.locale("SELECT locale FROM challenges WHERE id = ?", id)
    }
}

impl Writer<'_> {
    pub fn save_player_language(self, id: PlayerId, language: Option<&Locale>) -> StoreResult {
        self.run(
            "UPDATE players SET language = ? WHERE id = ?",
            params![language, id],
        )
    }

    pub fn save_server_locale(self, id: ServerId, locale: &Locale) -> StoreResult {
        let sql = "INSERT INTO servers (id, timezone, locale) VALUES (?1, 'UTC', ?2) ON CONFLICT DO UPDATE SET locale = ?2";
        self.run(sql, params![id, locale])
    }

    pub fn save_game_locale(self, id: GameId, locale: &Locale) -> StoreResult {
        self.run(
            "UPDATE games SET locale = ? WHERE id = ?",
            params![locale, id],
        )
    }

    pub fn save_challenge_locale(self, id: ChallengeId, locale: &Locale) -> StoreResult {
        self.run(
            "UPDATE challenges SET locale = ? WHERE id = ?",
            params![locale, id],
        )
    }
}
