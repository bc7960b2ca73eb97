//! Tournaments. Their entrants and pairings are in [`roster`].

mod roster;

use chrono::TimeDelta;
use rusqlite::{Row, named_params, params};

use crate::game::tournament::{Format, Tournament, TournamentKind, Weekly};
use crate::game::{PlayerId, ServerId, Timestamp, TournamentId};
use crate::store::{ChannelId, Reader, StoreResult, Writer};

const SELECT: &str = "SELECT id, server, name, note, format, minutes, pace, made_at, starts_at, ends_at,
                             weekly_start, empty_weeks, pings_role, phase, check_in, stalled_since, due_at,
                             ended_at, called_off_by
                      FROM tournaments";

fn read_tournament(row: &Row) -> rusqlite::Result<Tournament> {
    let empty_weeks = row.get("empty_weeks")?;
    Ok(Tournament {
        id: row.get("id")?,
        server: row.get("server")?,
        name: row.get("name")?,
        note: row.get("note")?,
        kind: match row.get("format")? {
            Format::Arena => TournamentKind::Arena {
                length: TimeDelta::minutes(row.get::<_, u32>("minutes")?.into()),
                ends_at: row.get("ends_at")?,
            },
            Format::Knockout => TournamentKind::Knockout,
        },
        pace: row.get("pace")?,
        made_at: row.get("made_at")?,
        starts_at: row.get("starts_at")?,
        weekly: row
            .get::<_, Option<_>>("weekly_start")?
            .map(|local_start| Weekly {
                local_start,
                empty_weeks,
            }),
        pings_role: row.get("pings_role")?,
        phase: row.get("phase")?,
        check_in: row.get("check_in")?,
        stalled_since: row.get("stalled_since")?,
        due_at: row.get("due_at")?,
        ended_at: row.get("ended_at")?,
        cancelled_by: row.get("called_off_by")?,
    })
}

/// Returns an arena's minutes and its end.
fn arena_columns(kind: TournamentKind) -> (Option<i64>, Option<Timestamp>) {
    match kind {
        TournamentKind::Arena { length, ends_at } => (Some(length.num_minutes()), Some(ends_at)),
        TournamentKind::Knockout => (None, None),
    }
}

impl Reader<'_> {
    pub fn tournament(self, id: TournamentId) -> StoreResult<Option<Tournament>> {
        self.one(&format!("{SELECT} WHERE id = ?"), [id], read_tournament)
    }

    /// Returns the server's tournament that ended last, however it ended.
    pub fn last_ended_tournament(self, server: ServerId) -> StoreResult<Option<Tournament>> {
        let sql = format!(
            "{SELECT} WHERE server = ? AND due_at IS NULL ORDER BY ended_at DESC, id DESC LIMIT 1"
        );
        self.one(&sql, [server], read_tournament)
    }

    /// Returns the server's tournaments to come or under way, earliest first.
    pub fn open_tournaments(self, server: ServerId) -> StoreResult<Vec<Tournament>> {
        let sql =
            format!("{SELECT} WHERE server = ? AND due_at IS NOT NULL ORDER BY starts_at, id");
        self.all(&sql, [server], read_tournament)
    }

    pub fn all_open_tournaments(self) -> StoreResult<Vec<Tournament>> {
        let sql = format!("{SELECT} INDEXED BY open_tournaments WHERE due_at IS NOT NULL");
        self.all(&sql, [], read_tournament)
    }

    /// Returns some of the server's tournaments that were won, latest first.
    pub fn finished_tournaments(
        self,
        server: ServerId,
        skip: u32,
        count: u32,
    ) -> StoreResult<Vec<Tournament>> {
        let sql = format!(
            "{SELECT} WHERE server = ? AND phase = 'finished' ORDER BY ended_at DESC, id DESC LIMIT ? OFFSET ?"
        );
        self.all(&sql, params![server, count, skip], read_tournament)
    }

    /// Returns the tournaments that are due to be advanced, each with its server.
    pub fn due_tournaments(self, now: Timestamp) -> StoreResult<Vec<(TournamentId, ServerId)>> {
        let sql = "SELECT id, server FROM tournaments INDEXED BY open_tournaments
                   WHERE due_at IS NOT NULL AND due_at <= ? ORDER BY due_at";
        self.all(sql, [now], |row| row.try_into())
    }

    pub fn open_tournaments_of(self, player: PlayerId) -> StoreResult<Vec<Tournament>> {
        let sql = format!(
            "{SELECT} JOIN entrants ON tournament = id WHERE player = ? AND due_at IS NOT NULL"
        );
        self.all(&sql, [player], read_tournament)
    }

    /// Returns the server's tournaments that have ended since then with this player on the podium.
    pub fn podiums_of(
        self,
        server: ServerId,
        player: PlayerId,
        since: Timestamp,
    ) -> StoreResult<Vec<Tournament>> {
        let sql = format!(
            "{SELECT} JOIN entrants ON tournament = id WHERE player = ? AND server = ? AND place IS NOT NULL AND ended_at >= ?"
        );
        self.all(&sql, params![player, server, since], read_tournament)
    }

    /// Counts the announcements since then that have pinged the server's role.
    pub fn role_pings_since(self, server: ServerId, since: Timestamp) -> StoreResult<u32> {
        let sql =
            "SELECT count(*) FROM tournaments WHERE server = ? AND made_at > ? AND pings_role";
        Ok(self
            .one(sql, params![server, since], |row| row.get(0))?
            .unwrap_or(0))
    }

    pub fn titles(self, server: ServerId, player: PlayerId) -> StoreResult<u32> {
        let sql = "SELECT count(*) FROM entrants JOIN tournaments ON id = tournament
                   WHERE player = ? AND place = 1 AND server = ?";
        Ok(self
            .one(sql, params![player, server], |row| row.get(0))?
            .unwrap_or(0))
    }

    pub fn next_tournament_id(self, now: Timestamp) -> StoreResult<TournamentId> {
        self.next_id("tournaments", now).map(TournamentId)
    }
}

impl Writer<'_> {
    pub fn add_tournament(self, tournament: &Tournament, channel: ChannelId) -> StoreResult {
        let (minutes, ends_at) = arena_columns(tournament.kind);
        self.run(
            "INSERT INTO tournaments (id, server, channel, name, note, format, minutes, pace, made_at, starts_at,
                                      ends_at, weekly_start, empty_weeks, pings_role, phase, check_in, due_at)
             VALUES (:id, :server, :channel, :name, :note, :format, :minutes, :pace, :made_at, :starts_at,
                     :ends_at, :weekly_start, :empty_weeks, :pings_role, :phase, :check_in, :due_at)",
            named_params! {
                ":id": tournament.id,
                ":server": tournament.server,
                ":channel": channel,
                ":name": tournament.name,
                ":note": tournament.note,
                ":format": tournament.format(),
                ":minutes": minutes,
                ":pace": tournament.pace,
                ":made_at": tournament.made_at,
                ":starts_at": tournament.starts_at,
                ":ends_at": ends_at,
                ":weekly_start": tournament.weekly.map(|weekly| weekly.local_start),
                ":empty_weeks": tournament.weekly.map_or(0, |weekly| weekly.empty_weeks),
                ":pings_role": tournament.pings_role,
                ":phase": tournament.phase,
                ":check_in": tournament.check_in,
                ":due_at": tournament.due_at,
            },
        )
    }

    /// Saves the parts of a tournament that change.
    pub fn save_tournament(self, tournament: &Tournament) -> StoreResult {
        let (_, ends_at) = arena_columns(tournament.kind);
        self.run(
            "UPDATE tournaments SET starts_at = :starts_at, ends_at = :ends_at, phase = :phase, check_in = :check_in,
                 stalled_since = :stalled_since, due_at = :due_at, ended_at = :ended_at, called_off_by = :called_off_by,
                 weekly_start = :weekly_start
             WHERE id = :id",
            named_params! {
                ":id": tournament.id,
                ":starts_at": tournament.starts_at,
                ":ends_at": ends_at,
                ":phase": tournament.phase,
                ":check_in": tournament.check_in,
                ":stalled_since": tournament.stalled_since,
                ":due_at": tournament.due_at,
                ":ended_at": tournament.ended_at,
                ":called_off_by": tournament.cancelled_by,
                ":weekly_start": tournament.weekly.map(|weekly| weekly.local_start),
            },
        )
    }

    /// Sets when a tournament is next advanced, unless it is over.
    pub fn schedule_tournament(self, id: TournamentId, due_at: Timestamp) -> StoreResult {
        self.run(
            "UPDATE tournaments SET due_at = ? WHERE id = ? AND due_at IS NOT NULL",
            params![due_at, id],
        )
    }

    /// Restarts the time for which a tournament's boards have been waiting.
    pub fn restart_stall(self, id: TournamentId, now: Timestamp) -> StoreResult {
        let sql =
            "UPDATE tournaments SET stalled_since = ? WHERE id = ? AND stalled_since IS NOT NULL";
        self.run(sql, params![now, id])
    }

    pub fn delete_tournament(self, id: TournamentId) -> StoreResult {
        self.run("DELETE FROM tournaments WHERE id = ?", [id])
    }
}
