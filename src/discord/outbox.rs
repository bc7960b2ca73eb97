//! Sending the outbox: posts, edits and deletions that need no interaction's token.
//!
//! Each queue has one job in flight at a time. A rate limit pauses its queue, and any other failure
//! only its job.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use tokio::sync::Semaphore;
use tokio::task::{JoinError, JoinSet};
use tokio::time::{Instant, sleep};
use tracing::Instrument;

use super::channels::{edit, post, route_to, thread_request};
use super::message::Message;
use super::rest::{Response, RestError, RestRequest, code, id_in};
use super::{Bot, roles};
use crate::app::{Change, Outgoing, Page, Receipt, SendResult};
use crate::game::Locale;
use crate::service::MessageUpdate;
use crate::store::{JobId, MessageId, PostError, Queue};
use crate::timing::{self, AWAITED_JOB_BACKOFF, JOB_BACKOFF};
use crate::view;

/// The most jobs in flight. It is small, so that an urgent job never has many others ahead of it.
const MAX_IN_FLIGHT: usize = 48;
/// The most of those that upload a picture, so that answers always have room in the upload window.
static UPLOADS: Semaphore = Semaphore::const_new(16);

/// How a job went, and how long its queue must then pause.
type ResultAndPause = (SendResult, Duration);

/// Something that must not be sent for a while.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Paused {
    Queue(Queue),
    Job(JobId),
}

pub async fn run(bot: Arc<Bot>) {
    let mut running = JoinSet::new();
    let mut queue_of_task = HashMap::new();
    let mut paused_until: HashMap<Paused, Instant> = HashMap::new();
    while !bot.service.stopping.is_cancelled() {
        while let Some(finished) = running.try_join_next_with_id() {
            let task = finished
                .as_ref()
                .map_or_else(JoinError::id, |(task, _)| *task);
            let Some(queue) = queue_of_task.remove(&task) else {
                continue;
            };
            let (paused, pause) = finished.map_or(
                (Paused::Queue(queue), JOB_BACKOFF.max.get()),
                |(_, pause)| pause,
            );
            paused_until.insert(paused, Instant::now() + pause);
        }
        paused_until.retain(|_, until| *until > Instant::now());
        let busy = queue_of_task
            .values()
            .copied()
            .map(Paused::Queue)
            .chain(paused_until.keys().copied())
            .collect();
        for outgoing in due(&bot, MAX_IN_FLIGHT - running.len(), busy).await {
            let span = tracing::info_span!(
                "outbox",
                job = outgoing.job.id.0,
                channel = outgoing.channel.0
            );
            let queue = outgoing.job.queue();
            let task = running.spawn(run_job(bot.clone(), outgoing).instrument(span));
            queue_of_task.insert(task.id(), queue);
        }
        sleep(if running.is_empty() {
            timing::OUTBOX_POLL.get()
        } else {
            timing::OUTBOX_POLL.get() / 10
        })
        .await;
    }
    while running.join_next().await.is_some() {}
}

async fn due(bot: &Bot, limit: usize, busy: HashSet<Paused>) -> Vec<Outgoing> {
    let app = bot.service.app.clone();
    if limit == 0 || !app.health().api_works() || bot.rest.is_blocked() || bot.rest.is_near_ban() {
        return Vec::new();
    }
    let is_busy =
        move |queue, job| busy.contains(&Paused::Queue(queue)) || busy.contains(&Paused::Job(job));
    match bot
        .service
        .blocking(move || app.due_jobs(limit, is_busy))
        .await
    {
        Ok(Ok(jobs)) => jobs,
        // The timers log a database that is failing.
        _ => Vec::new(),
    }
}

/// Sends a job and reports it. Returns what must then pause, and for how long.
async fn run_job(bot: Arc<Bot>, outgoing: Outgoing) -> (Paused, Duration) {
    let (job, receipt) = (outgoing.job, outgoing.receipt);
    let ((result, pause), sent_at) = bot
        .service
        .timed(send(&bot, outgoing, Duration::ZERO))
        .await;
    // This limit spares the queue's newer messages, so the job alone waits as long as Discord asks.
    if result == SendResult::TooManyEdits && !pause.is_zero() {
        return (Paused::Job(job.id), pause);
    }
    // Until the result is saved the job looks unsent, and its nonce guards it for only a few
    // minutes.
    while bot.service.report(receipt, result, sent_at).await.is_err()
        && bot
            .service
            .sleep_unless_stopping(timing::RETRY_REPORT_AFTER.get())
            .await
    {}
    if result != SendResult::Unavailable {
        return (Paused::Queue(job.queue()), pause);
    }
    let backoff = match receipt {
        Receipt::Job(_, Some(_)) => AWAITED_JOB_BACKOFF,
        _ => JOB_BACKOFF,
    };
    (Paused::Job(job.id), backoff.pause(job.attempts))
}

/// Sends a job at once, while a member waits. Its result must then be reported.
pub async fn send_first_post(bot: &Bot, outgoing: Outgoing) -> SendResult {
    send(bot, outgoing, timing::RETRY_AWAITED_FOR.get()).await.0
}

async fn send(bot: &Bot, outgoing: Outgoing, retry_for: Duration) -> ResultAndPause {
    let channel = outgoing.channel;
    let is_role = matches!(outgoing.job.queue(), Queue::Roles(_));
    let error = match try_send(bot, outgoing, retry_for).await {
        Ok(outcome) => return outcome,
        Err(error) => error,
    };
    if error.code == code::TOO_MANY_OLD_EDITS {
        return (
            SendResult::TooManyEdits,
            error.retry_after.unwrap_or_default(),
        );
    }
    if error.status == 429 {
        return (
            SendResult::RateLimited,
            error.retry_after.unwrap_or(JOB_BACKOFF.first.get()),
        );
    }
    tracing::warn!("a message was not delivered to channel {channel}: {error}");
    let result = match error.code {
        _ if error.is_outage() || error.refuses_the_bot() => SendResult::Unavailable,
        _ if is_role => SendResult::RoleRefused(roles::error_of(&error)),
        code::UNKNOWN_MESSAGE => SendResult::MessageGone,
        code::THREAD_ARCHIVED => SendResult::Archived,
        code::UNKNOWN_CHANNEL => SendResult::Refused(PostError::ChannelGone),
        code::MISSING_ACCESS | code::UNKNOWN_SERVER => SendResult::Refused(PostError::NoAccess),
        _ => SendResult::Refused(PostError::Refused),
    };
    (result, Duration::ZERO)
}

async fn try_send(
    bot: &Bot,
    outgoing: Outgoing,
    retry_for: Duration,
) -> Result<ResultAndPause, RestError> {
    let Outgoing {
        job,
        channel,
        number,
        ..
    } = outgoing;
    let locale = &outgoing.locale;
    match outgoing.change {
        Change::Post(page) => {
            show(bot, locale, page, None, |message| {
                post(channel, message, job.id).retry_for(retry_for)
            })
            .await
        }
        Change::Edit(id, page) => {
            let update = MessageUpdate {
                message: id,
                number,
            };
            show(bot, locale, page, Some(update), |message| {
                edit(channel, id, message)
            })
            .await
        }
        Change::Delete(id) => bot
            .send(RestRequest::new(Method::DELETE, route_to(channel, id)))
            .await
            .map(sent),
        Change::OpenThread(id, tournament) => {
            let name = view::tournament_title(bot.view(locale), &tournament).plain();
            match bot.send(thread_request(channel, id, name)).await {
                // A message's thread has the message's id.
                Err(error) if error.code == code::THREAD_EXISTS => {
                    Ok((SendResult::Sent(Some(id)), Duration::ZERO))
                }
                outcome => outcome.map(sent),
            }
        }
        Change::GiveRole(member) => {
            match roles::ServerRoles::fetch(bot, member.server)
                .await?
                .find_error(member.role, None)
            {
                Some(error) => Ok((SendResult::RoleRefused(error), Duration::ZERO)),
                None => roles::change(bot, Method::PUT, member).await.map(sent),
            }
        }
        Change::TakeRole(member) => roles::change(bot, Method::DELETE, member).await.map(sent),
    }
}

fn sent(response: Response) -> ResultAndPause {
    (
        SendResult::Sent(id_in(&response.body).map(MessageId)),
        response.pause,
    )
}

/// Draws a page and sends it with `request`, unless a newer update has made it needless.
async fn show(
    bot: &Bot,
    locale: &Locale,
    page: Page,
    update: Option<MessageUpdate>,
    request: impl Fn(&Message) -> RestRequest<'_>,
) -> Result<ResultAndPause, RestError> {
    let screen = view::screen(bot.view(locale), page).still();
    let _upload = match screen.image {
        Some(_) => UPLOADS.acquire().await.ok(),
        None => None,
    };
    let mut permit = bot.send_permit(&screen, update).await;
    if !permit.begin_send(false) {
        return Ok((SendResult::Superseded, Duration::ZERO));
    }
    let Ok(message) = bot.draw(screen).await else {
        return Err(RestError {
            detail: "the picture could not be drawn".into(),
            ..RestError::default()
        });
    };
    match bot.send(request(&message)).await {
        Err(error) if let Some(plain) = message.without_files(bot, locale, &error) => {
            bot.send(request(&plain)).await.map(sent)
        }
        outcome => outcome.map(sent),
    }
}
