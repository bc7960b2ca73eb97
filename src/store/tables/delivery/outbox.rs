//! Messages that the bot owes to channels.

use chrono::NaiveDate;
use rusqlite::params;
use serde::{Deserialize, Serialize};

use crate::game::{ChallengeId, ChannelId, GameId, MessageId, ServerId, Timestamp, TournamentId};
use crate::store::db::columns::damaged;
use crate::store::{ChampionRole, Reader, Result, Writer};

/// Stored as JSON, so these names are part of the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    Ping {
        game: GameId,
        revision: u32,
    },
    /// For a slow game's end, or an offer of a rematch after it.
    PingEnd(GameId),
    PingRematch(GameId),
    DailyPost {
        server: ServerId,
        date: NaiveDate,
        /// Whether to name the last month's top three too.
        #[serde(default)]
        with_month: bool,
    },
    Delete {
        channel: ChannelId,
        message: MessageId,
    },
    /// Points an old copy of a board to the new one.
    Retire {
        game: GameId,
        channel: ChannelId,
        message: MessageId,
    },
    /// Deletes an old copy of a board.
    Remove {
        game: GameId,
        channel: ChannelId,
        message: MessageId,
    },
    ShowGame(GameId),
    /// Shows a board in a new message, because its own cannot be edited.
    PostGame(GameId),
    ShowChallenge(ChallengeId),
    PostCard(TournamentId),
    ShowCard(TournamentId),
    OpenThread(TournamentId),
    PostPairing(GameId),
    PostPodium(TournamentId),
    /// With the channel in which to tell of a failure.
    GiveRole(ChampionRole, ChannelId),
    TakeRole(ChampionRole, ChannelId),
    TellOfRole(ServerId, ChannelId),
}

impl Job {
    /// Lowest first: someone's clock is running behind a ping, and nobody is waiting for a daily post.
    fn priority(self) -> u8 {
        match self {
            Job::Ping { .. } | Job::PostPairing(_) | Job::OpenThread(_) => 0,
            Job::PingEnd(_)
            | Job::PingRematch(_)
            | Job::Delete { .. }
            | Job::Retire { .. }
            | Job::Remove { .. }
            | Job::ShowGame(_)
            | Job::PostGame(_)
            | Job::ShowChallenge(_)
            | Job::PostCard(_)
            | Job::ShowCard(_)
            | Job::PostPodium(_)
            | Job::GiveRole(..)
            | Job::TakeRole(..) => 1,
            Job::DailyPost { .. } | Job::TellOfRole(..) => 2,
        }
    }

    fn json(self) -> String {
        serde_json::to_string(&self).expect("a job is made of numbers and dates")
    }
}

/// Never used twice, so it also serves as a post's nonce.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JobId(pub u64);

#[derive(Clone, Copy, Debug)]
pub struct QueuedJob {
    pub id: JobId,
    pub job: Job,
    pub channel: ChannelId,
    pub attempts: u32,
}

impl Reader<'_> {
    /// The most urgent due job of each channel that is not `busy`, up to `limit` of them.
    pub fn due_jobs(
        self,
        now: Timestamp,
        limit: usize,
        busy: impl Fn(ChannelId) -> bool,
    ) -> Result<Vec<JobId>> {
        let sql = "SELECT id, channel FROM outbox WHERE due_at <= ? ORDER BY priority, due_at, id";
        let mut statement = self.0.prepare_cached(sql)?;
        let mut rows = statement.query([now])?;
        let (mut jobs, mut channels) = (Vec::new(), Vec::new());
        while jobs.len() < limit
            && let Some(row) = rows.next()?
        {
            let channel = row.get("channel")?;
            if !busy(channel) && !channels.contains(&channel) {
                channels.push(channel);
                jobs.push(row.get("id")?);
            }
        }
        Ok(jobs)
    }

    /// `None` if it is not queued.
    pub fn due_time_of(self, job: Job) -> Result<Option<Timestamp>> {
        self.one(
            "SELECT due_at FROM outbox WHERE job = ?",
            [job.json()],
            |row| row.get(0),
        )
    }

    pub fn queued_job(self, id: JobId) -> Result<Option<QueuedJob>> {
        self.one(
            "SELECT job, channel, attempts FROM outbox WHERE id = ?",
            [id],
            |row| {
                let job = serde_json::from_str(row.get_ref("job")?.as_str()?)
                    .map_err(|error| damaged(error.to_string()))?;
                Ok(QueuedJob {
                    id,
                    job,
                    channel: row.get("channel")?,
                    attempts: row.get("attempts")?,
                })
            },
        )
    }
}

impl Writer<'_> {
    /// Takes the place of the same job if that is still queued. Its id is new, so that finishing the
    /// earlier one does not strike this one off.
    pub fn queue(self, job: Job, channel: ChannelId, due_at: Timestamp) -> Result<JobId> {
        let id = JobId(self.next_id("outbox", due_at)?);
        self.cancel_job(job)?;
        self.run(
            "INSERT INTO outbox (id, job, priority, channel, attempts, due_at) VALUES (?, ?, ?, ?, 0, ?)",
            params![id, job.json(), job.priority(), channel, due_at],
        )?;
        Ok(id)
    }

    pub fn cancel_job(self, job: Job) -> Result<()> {
        self.run("DELETE FROM outbox WHERE job = ?", [job.json()])
    }

    pub fn postpone_job(self, id: JobId, until: Timestamp) -> Result<()> {
        self.run(
            "UPDATE outbox SET due_at = ? WHERE id = ?",
            params![until, id],
        )
    }

    pub fn count_attempt(self, id: JobId) -> Result<()> {
        self.run(
            "UPDATE outbox SET attempts = attempts + 1 WHERE id = ?",
            [id],
        )
    }

    pub fn make_all_jobs_due(self, now: Timestamp) -> Result<()> {
        self.run("UPDATE outbox SET due_at = ?1 WHERE due_at > ?1", [now])
    }

    pub fn remove_job(self, id: JobId) -> Result<()> {
        self.run("DELETE FROM outbox WHERE id = ?", [id])
    }
}
