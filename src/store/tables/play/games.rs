//! Games, kept as their moves and replayed through the rules whenever they are read.

use rusqlite::{Params, Row, named_params, params};

use super::modes;
use crate::game::{
    Ending, Game, GameId, GameRecord, GameState, PlayerId, Seat, ServerId, Setup, Timestamp,
};
use crate::rules::{BySide, Position};
use crate::store::db::columns::{Stored, damaged, stored, stored_option};
use crate::store::{Location, Reader, StoreError, StoreResult, Writer};

impl Reader<'_> {
    /// Loads a game. One that cannot be read is a [`StoreError::DamagedGame`].
    pub fn game(self, id: GameId) -> StoreResult<Option<Game>> {
        let sql = "SELECT id, kind, rules, stones, opening, start, seed, purple, navy, started_at, moves, revision, undone, ending,
                          ended_at FROM games WHERE id = ?";
        match self
            .0
            .prepare_cached(sql)?
            .query_row([id], |row| self.read_game(row))
        {
            Ok(game) => Ok(Some(game)),
            Err(rusqlite::Error::QueryReturnedNoRows) => Ok(None),
            Err(error) if error.sqlite_error().is_some() => Err(error.into()),
            Err(error) => Err(damaged_game(id, &error)),
        }
    }

    fn read_game(self, row: &Row) -> rusqlite::Result<Game> {
        let record = read_record(row)?;
        let id = row.get("id")?;
        let mode = modes::read(self, id, row.get_ref("kind")?.as_str()?)?;
        let member = |column| -> rusqlite::Result<Seat> {
            Ok(row
                .get::<_, Option<PlayerId>>(column)?
                .map_or(Seat::Erased, Seat::Member))
        };
        let navy = match mode.policy().rival {
            Some(rival) => rival,
            None => member("navy")?,
        };
        Ok(Game::restore(GameState {
            id,
            mode,
            seats: BySide {
                purple: member("purple")?,
                navy,
            },
            setup: read_setup(row)?,
            record,
            seed: row.get::<_, i64>("seed")? as u64,
            revision: row.get("revision")?,
            undone: row.get("undone")?,
            ending: stored_option(row, "ending")?,
            started_at: row.get("started_at")?,
            ended_at: row.get("ended_at")?,
        }))
    }

    /// Like [`Reader::game`], but returns `None` for a damaged game.
    pub fn game_if_valid(self, id: GameId) -> StoreResult<Option<Game>> {
        match self.game(id) {
            Err(StoreError::DamagedGame { .. }) => Ok(None),
            found => found,
        }
    }

    /// Loads the games whose ids `sql` selects, skipping damaged ones.
    fn games(self, sql: &str, params: impl Params) -> StoreResult<Vec<Game>> {
        let mut games = Vec::new();
        for id in self.all(sql, params, |row| row.get(0))? {
            games.extend(self.game_if_valid(id)?);
        }
        Ok(games)
    }

    /// Returns a player's open games, oldest first.
    pub fn open_games(self, player: PlayerId) -> StoreResult<Vec<Game>> {
        let sql = "SELECT id FROM games WHERE purple = ?1 AND ended_at IS NULL
                   UNION ALL SELECT id FROM games WHERE navy = ?1 AND ended_at IS NULL ORDER BY id";
        self.games(sql, [player])
    }

    /// Returns a player's finished games that have a move, latest first.
    pub fn finished_games(self, player: PlayerId, limit: u32) -> StoreResult<Vec<Game>> {
        let sql = "SELECT id, ended_at FROM games WHERE purple = ?1 AND ended_at IS NOT NULL AND moves != ''
                   UNION ALL
                   SELECT id, ended_at FROM games WHERE navy = ?1 AND ended_at IS NOT NULL AND moves != ''
                   ORDER BY ended_at DESC, id DESC LIMIT ?2";
        self.games(sql, params![player, limit])
    }

    pub fn has_finished_a_game(self, player: PlayerId) -> StoreResult<bool> {
        let sql = "SELECT 1 FROM games WHERE purple = ?1 AND ended_at IS NOT NULL AND moves != '' AND ending != ?2
                   UNION ALL
                   SELECT 1 FROM games WHERE navy = ?1 AND ended_at IS NOT NULL AND moves != '' AND ending != ?2
                   LIMIT 1";
        Ok(self
            .one(sql, params![player, Stored(Ending::Cancelled)], |_| Ok(()))?
            .is_some())
    }

    /// Like [`Reader::finished_games`], a page at a time. With `public_in`, only those that were
    /// public there.
    pub fn history(
        self,
        player: PlayerId,
        public_in: Option<ServerId>,
        skip: usize,
        limit: usize,
    ) -> StoreResult<Vec<Game>> {
        let sql = "SELECT id, ended_at FROM games
                   WHERE purple = ?1 AND ended_at IS NOT NULL AND moves != '' AND (?2 IS NULL OR server = ?2 AND NOT private)
                   UNION ALL
                   SELECT id, ended_at FROM games
                   WHERE navy = ?1 AND ended_at IS NOT NULL AND moves != '' AND (?2 IS NULL OR server = ?2 AND NOT private)
                   ORDER BY ended_at DESC, id DESC LIMIT ?3 OFFSET ?4";
        self.games(sql, params![player, public_in, limit as i64, skip as i64])
    }

    /// Returns the finished games of two members against each other in one server.
    pub fn games_between(
        self,
        server: ServerId,
        one: PlayerId,
        other: PlayerId,
    ) -> StoreResult<Vec<Game>> {
        let sql = "SELECT id FROM games
                   WHERE purple IN (?1, ?2) AND navy IN (?1, ?2) AND server = ?3 AND ended_at IS NOT NULL";
        self.games(sql, params![one, other, server])
    }

    /// Returns the game that two members began last in a server or, with `None`, outside any.
    pub fn latest_game_between(
        self,
        server: Option<ServerId>,
        [one, other]: [PlayerId; 2],
    ) -> StoreResult<Option<Game>> {
        // Each plus sign keeps SQLite from an index that is larger than these members' games.
        let sql =
            "SELECT id FROM games WHERE navy IN (?1, ?2) AND +purple IN (?1, ?2) AND +server IS ?3
                   ORDER BY +id DESC LIMIT 1";
        Ok(self.games(sql, params![one, other, server])?.pop())
    }

    /// Returns the player's open games that the timers have yet to look at.
    pub fn due_games_of(self, player: PlayerId, now: Timestamp) -> StoreResult<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE purple = ?1 AND ended_at IS NULL AND +due_at <= ?2
                   UNION ALL SELECT id FROM games WHERE navy = ?1 AND ended_at IS NULL AND +due_at <= ?2";
        self.all(sql, params![player, now], |row| row.get(0))
    }

    pub fn overdue_duels(self, now: Timestamp, limit: u32) -> StoreResult<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE due_at <= ? AND kind = 'duel' AND +ended_at IS NULL LIMIT ?";
        self.all(sql, params![now, limit], |row| row.get(0))
    }

    /// Returns up to `limit` games that the timers must look at, longest due first. A game between
    /// members is left out unless its server `is_served`.
    pub fn due_games(
        self,
        now: Timestamp,
        limit: usize,
        is_served: impl Fn(Option<ServerId>) -> bool,
    ) -> StoreResult<Vec<GameId>> {
        let sql = "SELECT id, server, kind IN ('versus', 'tournament') FROM games
                   WHERE due_at <= ? ORDER BY due_at";
        let mut statement = self.0.prepare_cached(sql)?;
        let mut rows = statement.query([now])?;
        let mut due = Vec::new();
        while due.len() < limit
            && let Some(row) = rows.next()?
        {
            let (id, server, is_between_members): (_, _, bool) = row.try_into()?;
            if !is_between_members || is_served(server) {
                due.push(id);
            }
        }
        Ok(due)
    }

    pub fn next_game_id(self, now: Timestamp) -> StoreResult<GameId> {
        self.next_id("games", now).map(GameId)
    }

    /// Reads every game, and returns an error for each damaged one.
    pub(in crate::store) fn damaged_games(self) -> StoreResult<Vec<StoreError>> {
        let mut damaged = Vec::new();
        for id in self.all("SELECT id FROM games", [], |row| row.get(0))? {
            match self.game(id) {
                Ok(_) => {}
                Err(error @ StoreError::DamagedGame { .. }) => damaged.push(error),
                Err(error) => return Err(error),
            }
        }
        Ok(damaged)
    }

    /// Like [`Reader::damaged_games`], for the earlier formats.
    pub(in crate::store) fn games_that_do_not_replay(self) -> StoreResult<Vec<StoreError>> {
        let rules = if self.0.column_exists(None, "games", "rules")? {
            "rules"
        } else {
            "'kalah' AS rules"
        };
        let mut statement = self.0.prepare(&format!(
            "SELECT id, {rules}, stones, start, moves FROM games"
        ))?;
        let mut rows = statement.query([])?;
        let mut damaged = Vec::new();
        while let Some(row) = rows.next()? {
            if let Err(error) = read_record(row) {
                damaged.push(damaged_game(row.get("id")?, &error));
            }
        }
        Ok(damaged)
    }
}

pub(super) fn read_setup(row: &Row) -> rusqlite::Result<Setup> {
    Setup::new(
        stored(row, "rules")?,
        stored(row, "stones")?,
        row.get("opening")?,
    )
    .map_err(|_| damaged("its rules, stones and start do not go together"))
}

pub(in crate::store) fn read_record(row: &Row) -> rusqlite::Result<GameRecord> {
    let start = match stored_option(row, "start")? {
        Some(start) => start,
        None => Position::opening(stored(row, "stones")?),
    };
    GameRecord::replay(
        start.with_rules(stored(row, "rules")?),
        row.get_ref("moves")?.as_str()?,
    )
    .ok_or_else(|| damaged("it holds an illegal move"))
}

fn damaged_game(id: GameId, error: &rusqlite::Error) -> StoreError {
    let cause = match std::error::Error::source(error) {
        Some(source) => source.to_string(),
        None => error.to_string(),
    };
    StoreError::DamagedGame { id, cause }
}

impl Writer<'_> {
    pub fn add_game(self, game: &Game, location: Location) -> StoreResult {
        let start = *game.record.start();
        self.run(
            "INSERT INTO games (id, kind, rules, stones, opening, start, seed, purple, navy, started_at,
                                moves, revision, undone, channel, copy, private, reachable)
             VALUES (:id, :kind, :rules, :stones, :opening, :start, :seed, :purple, :navy, :started_at,
                     '', 0, 0, 0, 0, 0, 0)",
            named_params! {
                ":id": game.id,
                ":kind": modes::kind(&game.mode),
                ":rules": Stored(game.setup.rules()),
                ":stones": Stored(game.setup.stones()),
                ":opening": game.setup.opening(),
                ":start": (start != Position::opening(game.setup.stones())).then_some(Stored(start)),
                ":seed": game.seed as i64,
                ":purple": game.seats.purple.member(),
                ":navy": game.seats.navy.member(),
                ":started_at": game.started_at,
            },
        )?;
        self.save_board_location(game.id, location)?;
        self.save_game(game)
    }

    pub fn save_game(self, game: &Game) -> StoreResult {
        self.run(
            "UPDATE games SET moves = :moves, revision = :revision, undone = :undone, ending = :ending,
                              ended_at = :ended_at, due_at = :due_at
             WHERE id = :id",
            named_params! {
                ":id": game.id,
                ":moves": game.record.letters(),
                ":revision": game.revision,
                ":undone": game.undone,
                ":ending": game.ending.map(Stored),
                ":ended_at": game.ended_at,
                ":due_at": game.due_at(),
            },
        )?;
        modes::save(self, game.id, &game.mode)
    }

    /// Makes the timers skip a game until then, or for good with `None`.
    pub fn postpone_game(self, id: GameId, until: Option<Timestamp>) -> StoreResult {
        self.run(
            "UPDATE games SET due_at = ? WHERE id = ?",
            params![until, id],
        )
    }

    pub fn delete_game(self, id: GameId) -> StoreResult {
        self.run("DELETE FROM games WHERE id = ?", [id])
    }
}
