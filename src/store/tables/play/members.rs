//! Players' results against the other members of each server.

use rusqlite::{Row, named_params, params};

use crate::game::{PlayerId, Rating, ServerId, Tally, Timestamp, after_inactivity};
use crate::rules::{BySide, Side};
use crate::store::tables::account::players::read_tally;
use crate::store::{Reader, StoreResult, Writer};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Membership {
    pub tally: Tally,
    pub rated_games: u32,
    /// The results of the rated games alone.
    pub rated_tally: Tally,
    /// The rating as it was at `rated_at`.
    pub rating: Rating,
    pub rated_at: Option<Timestamp>,
}

impl Membership {
    pub fn rating_at(&self, now: Timestamp) -> Rating {
        after_inactivity(self.rating, now - self.rated_at.unwrap_or(now))
    }
}

/// The columns that [`read_membership`] reads. It reads by index, which is faster over a
/// leaderboard's many rows.
pub(in crate::store) const MEMBERSHIP: &str =
    "player, wins, losses, ties, rated_games, rating, deviation, volatility, rated_at,
     rated_wins, rated_losses, rated_ties";

pub(in crate::store) fn read_membership(row: &Row) -> rusqlite::Result<Membership> {
    let rated_games = row.get(4)?;
    let rating = match rated_games {
        0 => Rating::new(),
        _ => Rating {
            rating: row.get(5)?,
            deviation: row.get(6)?,
            volatility: row.get(7)?,
        },
    };
    let tally = Tally {
        wins: row.get(1)?,
        losses: row.get(2)?,
        ties: row.get(3)?,
    };
    Ok(Membership {
        tally,
        rated_games,
        rated_tally: Tally {
            wins: row.get(9)?,
            losses: row.get(10)?,
            ties: row.get(11)?,
        },
        rating,
        rated_at: row.get(8)?,
    })
}

impl Reader<'_> {
    pub fn membership(self, server: ServerId, player: PlayerId) -> StoreResult<Membership> {
        let sql = format!("SELECT {MEMBERSHIP} FROM members WHERE server = ? AND player = ?");
        Ok(self
            .one(&sql, params![server, player], read_membership)?
            .unwrap_or_default())
    }

    /// Returns a player's results against members, over all servers.
    pub fn member_results(self, player: PlayerId) -> StoreResult<Tally> {
        let sql = "SELECT sum(wins) AS wins, sum(losses) AS losses, sum(ties) AS ties
                   FROM members WHERE player = ? GROUP BY player";
        Ok(self.one(sql, [player], read_tally)?.unwrap_or_default())
    }

    pub fn rated_games_since(
        self,
        server: ServerId,
        pair: BySide<PlayerId>,
        since: Timestamp,
    ) -> StoreResult<u32> {
        let sql = "SELECT count(*) FROM rated_meetings WHERE server = ? AND player = ? AND rival = ? AND ended_at >= ?";
        let count = self.one(sql, params![server, pair.purple, pair.navy, since], |row| {
            row.get(0)
        })?;
        Ok(count.unwrap_or(0))
    }

    /// Returns each member with a net loss of points to this rival, and the points not yet
    /// refunded.
    pub fn points_lost_to(
        self,
        server: ServerId,
        rival: PlayerId,
        since: Timestamp,
    ) -> StoreResult<Vec<(PlayerId, u32)>> {
        let sql = "SELECT player, -sum(points) AS lost FROM rated_meetings
                   WHERE server = ? AND rival = ? AND ended_at >= ? AND NOT refunded
                   GROUP BY player HAVING lost > 0";
        self.all(sql, params![server, rival, since], |row| row.try_into())
    }
}

impl Writer<'_> {
    pub fn add_member(self, server: ServerId, player: PlayerId) -> StoreResult {
        self.run(
            "INSERT INTO members (server, player) VALUES (?, ?) ON CONFLICT DO NOTHING",
            params![server, player],
        )
    }

    pub fn save_membership(
        self,
        server: ServerId,
        player: PlayerId,
        membership: Membership,
    ) -> StoreResult {
        self.add_member(server, player)?;
        self.run(
            "UPDATE members SET wins = :wins, losses = :losses, ties = :ties, rated_games = :rated_games,
                 rating = :rating, deviation = :deviation, volatility = :volatility, rated_at = :rated_at,
                 rated_wins = :rated_wins, rated_losses = :rated_losses, rated_ties = :rated_ties
             WHERE server = :server AND player = :player",
            named_params! {
                ":server": server,
                ":player": player,
                ":wins": membership.tally.wins,
                ":losses": membership.tally.losses,
                ":ties": membership.tally.ties,
                ":rated_games": membership.rated_games,
                ":rated_wins": membership.rated_tally.wins,
                ":rated_losses": membership.rated_tally.losses,
                ":rated_ties": membership.rated_tally.ties,
                ":rating": membership.rating.rating,
                ":deviation": membership.rating.deviation,
                ":volatility": membership.rating.volatility,
                ":rated_at": membership.rated_at,
            },
        )
    }

    pub fn add_rated_game(
        self,
        server: ServerId,
        pair: BySide<PlayerId>,
        points: BySide<i32>,
        at: Timestamp,
    ) -> StoreResult {
        let sql = "INSERT INTO rated_meetings (server, player, rival, points, ended_at) VALUES (?, ?, ?, ?, ?)";
        for side in Side::BOTH {
            self.run(
                sql,
                params![server, pair[side], pair[!side], points[side], at],
            )?;
        }
        Ok(())
    }

    pub fn record_refund(self, server: ServerId, player: PlayerId, rival: PlayerId) -> StoreResult {
        let sql = "UPDATE rated_meetings SET refunded = true WHERE server = ? AND player = ? AND rival = ?";
        self.run(sql, params![server, player, rival])
    }

    /// Deletes some old rated games. The batch is small, so that no press waits long for the
    /// writer.
    pub fn delete_rated_games_before(self, before: Timestamp) -> StoreResult {
        let sql = "DELETE FROM rated_meetings WHERE rowid IN (SELECT rowid FROM rated_meetings WHERE ended_at < ? LIMIT 200)";
        self.run(sql, [before])
    }
}
