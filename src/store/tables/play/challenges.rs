use chrono::TimeDelta;
use rusqlite::{Row, named_params, params};

use crate::game::{Challenge, ChallengeId, ChallengeState, PlayerId, Post, Timestamp};
use crate::store::{Reader, Result, Writer};

/// How long after it would have lapsed a challenge can still explain itself to a late press.
const KEPT_FOR: TimeDelta = TimeDelta::days(1);

const SELECT: &str =
    "SELECT id, challenger, opponent, pace, stones, opening, state, nullif(server, 0) AS server,
                             channel, message, reachable, made_at
                      FROM challenges";

fn read_challenge(row: &Row) -> rusqlite::Result<Challenge> {
    Ok(Challenge {
        id: row.get("id")?,
        challenger: row.get("challenger")?,
        opponent: row.get("opponent")?,
        pace: row.get("pace")?,
        stones: row.get("stones")?,
        opening: row.get("opening")?,
        state: row.get("state")?,
        post: Post {
            server: row.get("server")?,
            channel: row.get("channel")?,
            message: row.get("message")?,
            reachable: row.get("reachable")?,
            ..Post::default()
        },
        made_at: row.get("made_at")?,
    })
}

impl Reader<'_> {
    pub fn challenge(self, id: ChallengeId) -> Result<Option<Challenge>> {
        self.one(&format!("{SELECT} WHERE id = ?"), [id], read_challenge)
    }

    /// Oldest first.
    pub fn challenges_by(self, challenger: PlayerId) -> Result<Vec<Challenge>> {
        self.all(
            &format!("{SELECT} WHERE challenger = ? ORDER BY id"),
            [challenger],
            read_challenge,
        )
    }

    /// Those due to lapse, or to be forgotten.
    pub fn due_challenges(self, now: Timestamp, limit: u32) -> Result<Vec<ChallengeId>> {
        self.all(
            "SELECT id FROM challenges WHERE due_at <= ? LIMIT ?",
            params![now, limit],
            |row| row.get(0),
        )
    }

    pub fn next_challenge_id(self, now: Timestamp) -> Result<ChallengeId> {
        self.next_id("challenges", now).map(ChallengeId)
    }
}

impl Writer<'_> {
    pub fn save_challenge(self, challenge: &Challenge) -> Result<()> {
        let mut due_at = challenge.expires_at();
        if challenge.state != ChallengeState::Open {
            due_at = due_at + KEPT_FOR;
        }
        self.run(
            "INSERT INTO challenges (id, challenger, opponent, pace, stones, opening, state, server, channel,
                                     message, reachable, made_at, due_at)
             VALUES (:id, :challenger, :opponent, :pace, :stones, :opening, :state, coalesce(:server, 0), :channel,
                     :message, :reachable, :made_at, :due_at)
             ON CONFLICT DO UPDATE SET state = :state, message = :message, due_at = :due_at",
            named_params! {
                ":id": challenge.id,
                ":challenger": challenge.challenger,
                ":opponent": challenge.opponent,
                ":pace": challenge.pace,
                ":stones": challenge.stones,
                ":opening": challenge.opening,
                ":reachable": challenge.post.reachable,
                ":state": challenge.state,
                ":server": challenge.post.server,
                ":channel": challenge.post.channel,
                ":message": challenge.post.message,
                ":made_at": challenge.made_at,
                ":due_at": due_at,
            },
        )
    }

    pub fn delete_challenge(self, id: ChallengeId) -> Result<()> {
        self.run("DELETE FROM challenges WHERE id = ?", [id])
    }
}
