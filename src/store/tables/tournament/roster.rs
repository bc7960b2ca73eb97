//! A tournament's entrants and pairings.

use rusqlite::{Row, params};

use crate::game::tournament::{Entrant, NewPairing, Pairing, PairingResult, Roster};
use crate::game::{Ending, Game, GameId, PlayerId, Timestamp, TournamentId};
use crate::rules::BySide;
use crate::store::db::columns::{Stored, stored_option};
use crate::store::{Reader, StoreResult, Writer};

fn read_entrant(row: &Row) -> rusqlite::Result<Entrant> {
    Ok(Entrant {
        player: row.get("player")?,
        status: row.get("status")?,
        ready_since: row.get("ready_since")?,
        awaits_rival: row.get("awaits_rival")?,
        present: row.get("present")?,
        place: row.get("place")?,
    })
}

fn read_pairing(row: &Row) -> rusqlite::Result<Pairing> {
    let number = |column| row.get::<_, u16>(column).map(usize::from);
    let (outcome, is_short, both_lost) = (
        stored_option(row, "outcome")?,
        row.get("short")?,
        row.get("both_lost")?,
    );
    Ok(Pairing {
        game: row.get("game")?,
        entrants: BySide {
            purple: number("purple")?,
            navy: number("navy")?,
        },
        node: row.get::<_, Option<u16>>("node")?.map(usize::from),
        decision: row
            .get::<_, Option<u32>>("finish")?
            .map(|order| PairingResult {
                order,
                outcome,
                is_short,
                both_lost,
            }),
    })
}

impl Reader<'_> {
    pub fn roster(self, id: TournamentId) -> StoreResult<Roster> {
        let entrants = "SELECT player, status, ready_since, awaits_rival, present, place
                        FROM entrants WHERE tournament = ? ORDER BY number";
        let pairings = "SELECT game, purple, navy, node, finish, outcome, short, both_lost
                        FROM pairings WHERE tournament = ? ORDER BY game";
        Ok(Roster {
            entrants: self.all(entrants, [id], read_entrant)?,
            pairings: self.all(pairings, [id], read_pairing)?,
        })
    }

    /// Returns the numbers of the entrants who have a blitz or live game open in another tournament.
    pub fn busy_entrants(self, id: TournamentId) -> StoreResult<Vec<usize>> {
        let sql = "SELECT number FROM entrants WHERE tournament = ?1 AND EXISTS (
                       SELECT 1 FROM tournament_games AS paired JOIN versus_games USING (game)
                       WHERE paired.tournament != ?1 AND pace != 'slow' AND game IN (
                           SELECT id FROM games WHERE purple = player AND ended_at IS NULL
                           UNION ALL SELECT id FROM games WHERE navy = player AND ended_at IS NULL
                       )
                   )";
        self.all(sql, [id], |row| row.get::<_, u16>(0).map(usize::from))
    }

    /// Returns the first game of a knockout's match.
    pub fn first_game_at(self, id: TournamentId, node: usize) -> StoreResult<Option<GameId>> {
        let sql =
            "SELECT game FROM pairings WHERE tournament = ? AND node = ? ORDER BY game LIMIT 1";
        self.one(sql, params![id, node as u16], |row| row.get(0))
    }

    pub fn is_tournament_game(self, game: GameId) -> StoreResult<bool> {
        let sql = "SELECT 1 FROM tournament_games WHERE game = ?";
        Ok(self.one(sql, [game], |_| Ok(()))?.is_some())
    }

    /// Returns whether a player is out of a tournament for good.
    pub fn has_withdrawn(self, id: TournamentId, player: PlayerId) -> StoreResult<bool> {
        let sql = "SELECT 1 FROM withdrawals WHERE player = ? AND tournament = ?";
        Ok(self.one(sql, params![player, id], |_| Ok(()))?.is_some())
    }
}

impl Writer<'_> {
    pub fn save_entrants(self, id: TournamentId, entrants: &[Entrant]) -> StoreResult {
        for (number, entrant) in entrants.iter().enumerate() {
            self.save_entrant(id, number, entrant)?;
        }
        let sql = "DELETE FROM entrants WHERE tournament = ? AND number >= ?";
        self.run(sql, params![id, entrants.len() as u16])
    }

    pub fn save_entrant(self, id: TournamentId, number: usize, entrant: &Entrant) -> StoreResult {
        let sql = "INSERT INTO entrants (tournament, number, player, status, ready_since, awaits_rival, present, place)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
                   ON CONFLICT DO UPDATE
                   SET (player, status, ready_since, awaits_rival, present, place) = (?3, ?4, ?5, ?6, ?7, ?8)
                   WHERE (player, status, ready_since, awaits_rival, present, place) IS NOT (?3, ?4, ?5, ?6, ?7, ?8)";
        self.run(
            sql,
            params![
                id,
                number as u16,
                entrant.player,
                entrant.status,
                entrant.ready_since,
                entrant.awaits_rival,
                entrant.present,
                entrant.place
            ],
        )
    }

    pub fn mark_present(self, id: TournamentId, player: PlayerId) -> StoreResult {
        let sql = "UPDATE entrants SET present = true WHERE player = ? AND tournament = ? AND NOT present";
        self.run(sql, params![player, id])
    }

    /// Takes a time in which the bot could not serve an arena off its entrants' waits.
    pub fn extend_readiness(
        self,
        id: TournamentId,
        from: Timestamp,
        until: Timestamp,
    ) -> StoreResult {
        let sql = "UPDATE entrants SET ready_since = ready_since + ?2 - max(?3, ready_since) WHERE tournament = ?1";
        self.run(sql, params![id, until, from])
    }

    pub fn add_withdrawal(self, id: TournamentId, player: PlayerId) -> StoreResult {
        let sql =
            "INSERT INTO withdrawals (player, tournament) VALUES (?, ?) ON CONFLICT DO NOTHING";
        self.run(sql, params![player, id])
    }

    pub fn delete_withdrawals(self, id: TournamentId) -> StoreResult {
        self.run("DELETE FROM withdrawals WHERE tournament = ?", [id])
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

    /// Records a finished game as its pairing's result, unless that has one.
    pub fn decide_pairing(self, id: TournamentId, game: &Game) -> StoreResult {
        let both_lost = game.ending == Some(Ending::BothAbsent);
        // A game that the bot could not show is not held against its players.
        let is_short = game.is_short() && game.ending != Some(Ending::NotShown);
        let sql = "UPDATE pairings SET outcome = ?, short = ?, both_lost = ? WHERE game = ? AND finish IS NULL";
        self.run(
            sql,
            params![game.outcome().map(Stored), is_short, both_lost, game.id],
        )?;
        self.close_pairing(id, game.id)
    }

    /// Marks a pairing as over, with whatever result it has.
    pub fn close_pairing(self, id: TournamentId, game: GameId) -> StoreResult {
        let sql = "UPDATE pairings SET finish = (SELECT count(finish) + 1 FROM pairings WHERE tournament = ?1)
                   WHERE game = ?2 AND finish IS NULL";
        self.run(sql, params![id, game])
    }
}
