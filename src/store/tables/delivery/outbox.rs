//! Messages that the bot owes to channels.

use chrono::NaiveDate;
use rusqlite::params;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::game::{ChallengeId, GameId, PlayerId, ServerId, Timestamp, TournamentId};
use crate::store::db::columns::damaged;
use crate::store::{ChannelId, MemberRole, MessageId, Reader, StoreResult, Writer};

/// Something that the bot owes to a channel. It is stored as JSON, so the serde names in these
/// enums are part of the database's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    /// Redraws a challenge that has closed.
    ShowChallenge(ChallengeId),
    /// Posts a duel's card, which its player shared from the live board.
    ShareDuel { game: GameId, server: ServerId },
    #[serde(untagged)]
    Board(BoardJob),
    #[serde(untagged)]
    Ping(PingJob),
    #[serde(untagged)]
    Tournament(TournamentJob),
    #[serde(untagged)]
    Role(RoleJob),
    #[serde(untagged)]
    Daily(DailyJob),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoardJob {
    #[serde(rename = "show_game")]
    Redraw(GameId),
    /// Redraws a board whose deadline an outage has moved.
    #[serde(rename = "update_deadline")]
    UpdateDeadline(GameId),
    /// Shows a board in a new message, because its own cannot be edited.
    #[serde(rename = "post_game")]
    Repost(GameId),
    /// Edits an old copy of a board to link to the new one.
    #[serde(rename = "retire")]
    RetireCopy {
        game: GameId,
        channel: ChannelId,
        message: MessageId,
    },
    #[serde(rename = "remove")]
    DeleteCopy {
        game: GameId,
        channel: ChannelId,
        message: MessageId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PingJob {
    #[serde(rename = "ping")]
    Turn { game: GameId, revision: u32 },
    #[serde(rename = "ping_end")]
    End(GameId),
    #[serde(rename = "ping_rematch")]
    Rematch(GameId),
    /// Deletes a turn ping that has served its purpose, or a daily card that has been replaced.
    #[serde(rename = "delete")]
    Delete {
        channel: ChannelId,
        message: MessageId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentJob {
    /// Posts the first card, which may ping a role.
    Announce(TournamentId),
    PostCard(TournamentId),
    #[serde(rename = "show_card")]
    RedrawCard(TournamentId),
    OpenThread(TournamentId),
    PostPairing(GameId),
    AnnounceFinal(GameId),
    PostPodium(TournamentId),
    RedrawPodium(TournamentId),
    /// Tells something to the entrants whose ids run from `first` to `last`, if it still holds for
    /// them.
    Tell {
        tournament: TournamentId,
        news: EntrantNews,
        first: PlayerId,
        last: PlayerId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntrantNews {
    CheckIn,
    ReadinessExpired,
    RivalWaits,
    Cancelled,
}

/// A job for the champion's role names the channel in which a failure is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoleJob {
    #[serde(rename = "give_role")]
    Give(MemberRole, ChannelId),
    #[serde(rename = "take_role")]
    Take(MemberRole, ChannelId),
    #[serde(rename = "tell_of_role")]
    ReportError(ServerId, ChannelId),
    /// Gives the `ping-role` to a member who asked for it.
    #[serde(rename = "subscribe")]
    Subscribe(MemberRole),
    #[serde(rename = "unsubscribe")]
    Unsubscribe(MemberRole),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DailyJob {
    #[serde(rename = "post_daily_card")]
    Post {
        server: ServerId,
        date: NaiveDate,
        /// Whether to name last month's top three too.
        with_month: bool,
    },
    #[serde(rename = "show_daily_card")]
    Redraw { server: ServerId, date: NaiveDate },
}

/// A kind of request to Discord.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RequestKind {
    Post,
    Edit,
    Delete,
    Thread,
}

/// Jobs that share one of Discord's rate limits. They are sent one at a time, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Queue {
    Channel(ChannelId, RequestKind),
    Roles(ServerId),
}

impl Job {
    /// Lower numbers are sent first. Players wait for a board, while nobody waits for a daily card.
    fn priority(self) -> u8 {
        match self {
            Job::Board(BoardJob::Redraw(_) | BoardJob::Repost(_))
            | Job::Tournament(TournamentJob::PostPairing(_) | TournamentJob::OpenThread(_)) => 0,
            Job::Daily(_) | Job::Role(RoleJob::ReportError(..)) => 2,
            Job::Board(BoardJob::UpdateDeadline(_)) => 4,
            _ => 1,
        }
    }

    fn route(self) -> RequestKind {
        match self {
            Job::ShowChallenge(_)
            | Job::Daily(DailyJob::Redraw { .. })
            | Job::Board(
                BoardJob::Redraw(_) | BoardJob::UpdateDeadline(_) | BoardJob::RetireCopy { .. },
            )
            | Job::Tournament(TournamentJob::RedrawCard(_) | TournamentJob::RedrawPodium(_)) => {
                RequestKind::Edit
            }
            Job::Board(BoardJob::DeleteCopy { .. }) | Job::Ping(PingJob::Delete { .. }) => {
                RequestKind::Delete
            }
            Job::Tournament(TournamentJob::OpenThread(_)) => RequestKind::Thread,
            _ => RequestKind::Post,
        }
    }

    fn role_server(self) -> Option<ServerId> {
        match self {
            Job::Role(
                RoleJob::Give(role, _)
                | RoleJob::Take(role, _)
                | RoleJob::Subscribe(role)
                | RoleJob::Unsubscribe(role),
            ) => Some(role.server),
            _ => None,
        }
    }

    fn json(self) -> String {
        serde_json::to_string(&self).expect("a job is made of numbers and dates")
    }
}

/// A job's id. It is never used twice, so it also serves as a post's nonce.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JobId(pub u64);

#[derive(Clone, Copy, Debug)]
pub struct QueuedJob {
    pub id: JobId,
    pub job: Job,
    pub channel: ChannelId,
    pub attempts: u32,
}

impl Queue {
    fn new(channel: ChannelId, route: RequestKind, role_server: Option<ServerId>) -> Queue {
        role_server.map_or(Queue::Channel(channel, route), Queue::Roles)
    }
}

impl QueuedJob {
    pub fn queue(&self) -> Queue {
        Queue::new(self.channel, self.job.route(), self.job.role_server())
    }
}

impl Reader<'_> {
    /// Returns the most urgent due job of each queue that is not `busy`, up to `limit` of them.
    pub fn due_jobs(
        self,
        now: Timestamp,
        limit: usize,
        busy: impl Fn(Queue, JobId) -> bool,
    ) -> StoreResult<Vec<JobId>> {
        let sql = "SELECT id, channel, route, role_server FROM outbox WHERE due_at <= ? ORDER BY priority, due_at, id";
        let mut statement = self.0.prepare_cached(sql)?;
        let mut rows = statement.query([now])?;
        let (mut jobs, mut queues) = (Vec::new(), Vec::new());
        while jobs.len() < limit
            && let Some(row) = rows.next()?
        {
            let (id, channel, route, role_server) = row.try_into()?;
            let queue = Queue::new(channel, route, role_server);
            if !busy(queue, id) && !queues.contains(&queue) {
                queues.push(queue);
                jobs.push(id);
            }
        }
        Ok(jobs)
    }

    /// Returns when a job is due, or `None` if it is not queued.
    pub fn due_time_of(self, job: Job) -> StoreResult<Option<Timestamp>> {
        self.one(
            "SELECT due_at FROM outbox WHERE job = ?",
            [job.json()],
            |row| row.get(0),
        )
    }

    pub fn queued_job(self, id: JobId) -> StoreResult<Option<QueuedJob>> {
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
    /// Queues a job, replacing the same job if that is still queued. The id is new, so that the
    /// earlier job's result does not remove this one.
    pub fn add_job(
        self,
        job: Job,
        channel: ChannelId,
        due_at: Timestamp,
    ) -> StoreResult<QueuedJob> {
        let id = JobId(self.next_id("outbox", due_at)?);
        self.cancel_job(job)?;
        self.run(
            "INSERT INTO outbox (id, job, priority, channel, route, role_server, attempts, due_at)
             VALUES (?, ?, ?, ?, ?, ?, 0, ?)",
            params![
                id,
                job.json(),
                job.priority(),
                channel,
                job.route(),
                job.role_server(),
                due_at
            ],
        )?;
        Ok(QueuedJob {
            id,
            job,
            channel,
            attempts: 0,
        })
    }

    pub fn cancel_job(self, job: Job) -> StoreResult {
        self.run("DELETE FROM outbox WHERE job = ?", [job.json()])
    }

    pub fn reschedule_job(self, id: JobId, until: Timestamp) -> StoreResult {
        self.run(
            "UPDATE outbox SET due_at = ? WHERE id = ?",
            params![until, id],
        )
    }

    /// Counts a failed attempt. The first one also puts the job behind others of its kind, so that
    /// failing jobs cannot crowd them out.
    pub fn count_attempt(self, id: JobId) -> StoreResult {
        let sql = "UPDATE outbox
                   SET attempts = attempts + 1, priority = iif(attempts = 0, max(priority, 1) + 1, priority)
                   WHERE id = ?";
        self.run(sql, [id])
    }

    /// Makes every job due now. An edit of a daily card may keep a short wait, which spaces edits.
    pub fn make_all_jobs_due(self, now: Timestamp) -> StoreResult {
        let sql = "UPDATE outbox SET due_at = ?1 WHERE due_at > iif(job LIKE '%show_daily_card%', ?1 + 60, ?1)";
        self.run(sql, [now])
    }

    pub fn remove_job(self, id: JobId) -> StoreResult {
        self.run("DELETE FROM outbox WHERE id = ?", [id])
    }
}
