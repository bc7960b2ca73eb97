//! Challenges, open and recently closed.

use chrono::TimeDelta;
use rusqlite::{Row, named_params, params};

use super::games::read_setup;
use crate::game::{Challenge, ChallengeId, ChallengeState, PlayerId, Timestamp};
use crate::store::db::columns::Stored;
use crate::store::{Location, Reader, StoreResult, Writer};

/// How long a challenge is kept after its expiry, so that a late press can be told what happened.
const KEPT_FOR: TimeDelta = TimeDelta::days(1);

const SELECT: &str =
    "SELECT id, challenger, opponent, pace, rules, stones, opening, state, made_at,
                             server = 0 OR NOT reachable AS casual FROM challenges";

fn read_challenge(row: &Row) -> rusqlite::Result<Challenge> {
    Ok(Challenge {
        id: row.get("id")?,
        challenger: row.get("challenger")?,
        opponent: row.get("opponent")?,
        pace: row.get("pace")?,
        setup: read_setup(row)?,
        state: row.get("state")?,
        casual: row.get("casual")?,
        made_at: row.get("made_at")?,
    })
}

impl Reader<'_> {
    pub fn challenge(self, id: ChallengeId) -> StoreResult<Option<Challenge>> {
        self.one(&format!("{SELECT} WHERE id = ?"), [id], read_challenge)
    }

    /// Returns a member's recent challenges, oldest first.
    pub fn challenges_by(self, challenger: PlayerId) -> StoreResult<Vec<Challenge>> {
        self.all(
            &format!("{SELECT} WHERE challenger = ? ORDER BY id"),
            [challenger],
            read_challenge,
        )
    }

    /// Returns the recent challenges to or from a member.
    pub fn challenges_of(self, player: PlayerId) -> StoreResult<Vec<Challenge>> {
        self.all(
            &format!("{SELECT} WHERE challenger = ?1 OR opponent = ?1"),
            [player],
            read_challenge,
        )
    }

    /// Returns the challenges that are due to expire or to be deleted.
    pub fn due_challenges(self, now: Timestamp, limit: u32) -> StoreResult<Vec<ChallengeId>> {
        self.all(
            "SELECT id FROM challenges WHERE due_at <= ? LIMIT ?",
            params![now, limit],
            |row| row.get(0),
        )
    }

    pub fn next_challenge_id(self, now: Timestamp) -> StoreResult<ChallengeId> {
        self.next_id("challenges", now).map(ChallengeId)
    }
}

impl Writer<'_> {
    pub fn add_challenge(self, challenge: &Challenge, location: Location) -> StoreResult {
        self.run("INSERT INTO challenges (id, challenger, opponent, pace, rules, stones, opening, state, server, channel,
                 reachable, made_at, due_at)
             VALUES (:id, :challenger, :opponent, :pace, :rules, :stones, :opening, :state, coalesce(:server, 0), :channel,
                 :reachable, :made_at, :due_at)",
named_params! {
                ":id": challenge.id,
                ":challenger": challenge.challenger,
                ":opponent": challenge.opponent,
                ":pace": challenge.pace,
                ":rules": Stored(challenge.setup.rules()),
                ":stones": Stored(challenge.setup.stones()),
                ":opening": challenge.setup.opening(),
                ":state": challenge.state,
                ":server": location.server,
                ":channel": location.channel,
                ":reachable": location.bot_installed,
                ":made_at": challenge.made_at,
                ":due_at": challenge.expires_at(),
            })
    }

    /// Gives an open challenge its final state. It is deleted a day after it would have expired.
    pub fn close_challenge(self, challenge: &mut Challenge, state: ChallengeState) -> StoreResult {
        challenge.state = state;
        self.run(
            "UPDATE challenges SET state = ?, due_at = ? WHERE id = ?",
            params![state, challenge.expires_at() + KEPT_FOR, challenge.id],
        )
    }

    pub fn delete_challenge(self, id: ChallengeId) -> StoreResult {
        self.run("DELETE FROM challenges WHERE id = ?", [id])
    }
}
