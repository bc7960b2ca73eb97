//! Tournaments, their entrants and their pairings.

use rusqlite::{Row, named_params, params};

use crate::game::tournament::{
    Entrant, Format, NewPairing, Pairing, PairingResult, Roster, Tournament, TournamentKind,
};
use crate::game::{GameId, PlayerId, ServerId, Timestamp, TournamentId};
use crate::rules::{BySide, Outcome};
use crate::store::{ChannelId, Reader, StoreResult, Writer};

const SELECT: &str = "SELECT id, server, name, format, pace, made_at, starts_at, ends_at,
                             phase, stalled_since, due_at
                      FROM tournaments";

fn read_tournament(row: &Row) -> rusqlite::Result<Tournament> {
    Ok(Tournament {
        id: row.get("id")?,
        server: row.get("server")?,

        name: row.get("name")?,
        kind: match row.get("format")? {
            Format::Arena => TournamentKind::Arena {
                ends_at: row.get("ends_at")?,
            },
            Format::Knockout => TournamentKind::Knockout,
        },
        pace: row.get("pace")?,
        made_at: row.get("made_at")?,
        starts_at: row.get("starts_at")?,
        phase: row.get("phase")?,
        stalled_since: row.get("stalled_since")?,
        due_at: row.get("due_at")?,
    })
}

fn read_entrant(row: &Row) -> rusqlite::Result<Entrant> {
    Ok(Entrant {
        player: row.get("player")?,
        status: row.get("status")?,
        ready_since: row.get("ready_since")?,
        place: row.get("place")?,
    })
}

fn read_pairing(row: &Row) -> rusqlite::Result<Pairing> {
    let number = |column| row.get::<_, u16>(column).map(usize::from);
    let outcome = row.get("outcome")?;
    Ok(Pairing {
        game: row.get("game")?,
        entrants: BySide {
            purple: number("purple")?,
            navy: number("navy")?,
        },
        node: row.get::<_, Option<u16>>("node")?.map(usize::from),
        decision: row
            .get::<_, Option<u32>>("finish")?
            .map(|order| PairingResult { order, outcome }),
    })
}

impl Reader<'_> {
    pub fn tournament(self, id: TournamentId) -> StoreResult<Option<Tournament>> {
        self.one(&format!("{SELECT} WHERE id = ?"), [id], read_tournament)
    }

    pub fn latest_tournament(self, server: ServerId) -> StoreResult<Option<Tournament>> {
        self.one(
            &format!("{SELECT} WHERE server = ? ORDER BY id DESC LIMIT 1"),
            [server],
            read_tournament,
        )
    }

    /// Returns the tournaments that are due to be advanced, each with its server.
    pub fn due_tournaments(self, now: Timestamp) -> StoreResult<Vec<(TournamentId, ServerId)>> {
        let sql = "SELECT id, server FROM tournaments INDEXED BY one_open_tournament
                   WHERE due_at IS NOT NULL AND due_at <= ? ORDER BY due_at";
        self.all(sql, [now], |row| row.try_into())
    }

    /// Returns the tournaments that have boards waiting to be posted, each with its server.
    pub fn stalled_tournaments(self) -> StoreResult<Vec<(TournamentId, ServerId)>> {
        let sql = "SELECT id, server FROM tournaments WHERE due_at IS NOT NULL AND stalled_since IS NOT NULL";
        self.all(sql, [], |row| row.try_into())
    }

    pub fn open_tournaments_of(self, player: PlayerId) -> StoreResult<Vec<Tournament>> {
        let sql = format!(
            "{SELECT} JOIN entrants ON tournament = id WHERE player = ? AND due_at IS NOT NULL"
        );
        self.all(&sql, [player], read_tournament)
    }

    pub fn roster(self, id: TournamentId) -> StoreResult<Roster> {
        let entrants = "SELECT player, status, ready_since, place FROM entrants WHERE tournament = ? ORDER BY number";
        let pairings = "SELECT game, purple, navy, node, finish, outcome FROM pairings WHERE tournament = ? ORDER BY game";
        Ok(Roster {
            entrants: self.all(entrants, [id], read_entrant)?,
            pairings: self.all(pairings, [id], read_pairing)?,
        })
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
        let ends_at = match tournament.kind {
            TournamentKind::Arena { ends_at } => Some(ends_at),
            TournamentKind::Knockout => None,
        };
        self.run(
            "INSERT INTO tournaments (id, server, channel, name, format, pace, made_at, starts_at,
                                      ends_at, phase, stalled_since, due_at)
             VALUES (:id, :server, :channel, :name, :format, :pace, :made_at, :starts_at,
                     :ends_at, :phase, :stalled_since, :due_at)",
            named_params! {
                ":id": tournament.id,
                ":server": tournament.server,
                ":channel": channel,
                ":name": tournament.name,
                ":format": tournament.format(),
                ":pace": tournament.pace,
                ":made_at": tournament.made_at,
                ":starts_at": tournament.starts_at,
                ":ends_at": ends_at,
                ":phase": tournament.phase,
                ":stalled_since": tournament.stalled_since,
                ":due_at": tournament.due_at,
            },
        )
    }

    /// Saves the parts of a tournament that change while it runs.
    pub fn save_tournament(self, tournament: &Tournament) -> StoreResult {
        let sql = "UPDATE tournaments SET phase = ?, stalled_since = ?, due_at = ? WHERE id = ?";
        self.run(
            sql,
            params![
                tournament.phase,
                tournament.stalled_since,
                tournament.due_at,
                tournament.id
            ],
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

    pub fn save_entrants(self, id: TournamentId, entrants: &[Entrant]) -> StoreResult {
        let sql = "INSERT INTO entrants (tournament, number, player, status, ready_since, place)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                   ON CONFLICT DO UPDATE SET player = ?3, status = ?4, ready_since = ?5, place = ?6
                   WHERE (player, status, ready_since, place) IS NOT (?3, ?4, ?5, ?6)";
        for (number, entrant) in (0_u16..).zip(entrants) {
            self.run(
                sql,
                params![
                    id,
                    number,
                    entrant.player,
                    entrant.status,
                    entrant.ready_since,
                    entrant.place
                ],
            )?;
        }
        self.run(
            "DELETE FROM entrants WHERE tournament = ? AND number >= ?",
            params![id, entrants.len() as u16],
        )
    }

    pub fn add_pairing(self, id: TournamentId, pairing: &NewPairing, game: GameId) -> StoreResult {
        let BySide { purple, navy } = pairing.entrants;
        self.run(
            "INSERT INTO pairings (game, tournament, purple, navy, node) VALUES (?, ?, ?, ?, ?)",
            params![
                game,
                id,
                purple as u16,
                navy as u16,
                pairing.node.map(|node| node as u16)
            ],
        )
    }

    /// Records a pairing's result, unless it has one.
    pub fn decide_pairing(
        self,
        id: TournamentId,
        game: GameId,
        outcome: Option<Outcome>,
    ) -> StoreResult {
        let sql = "UPDATE pairings SET outcome = ?3, finish = (SELECT count(finish) + 1 FROM pairings WHERE tournament = ?1)
                   WHERE game = ?2 AND finish IS NULL";
        self.run(sql, params![id, game, outcome])
    }
}
