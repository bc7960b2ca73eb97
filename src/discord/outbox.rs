//! Delivering the outbox: posts, edits and deletions that need no interaction's token.
//!
//! Each channel has one job on its way at a time. A channel that is rate limited or failing rests, and
//! the others go on.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use serde_json::json;
use serenity::http::Route;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};
use tracing::Instrument;

use super::message::Message;
use super::rest::{Response, RestError, RestRequest, code, id_in};
use super::{Bot, roles};
use crate::app::{Change, Delivery, Outgoing, Page, Redraw};
use crate::game::{ChannelId, MessageId};
use crate::store::PostError;
use crate::view::{self, View};

/// Few, so that a ping that comes due never has many others ahead of it.
const AT_ONCE: usize = 16;
const POLL_INTERVAL: Duration = Duration::from_millis(200);
const FIRST_BACKOFF: Duration = Duration::from_millis(500);
const MAX_BACKOFF: Duration = Duration::from_secs(600);

/// The longest that Discord allows. Presses do not keep a thread awake.
const THREAD_AWAKE_MINUTES: u32 = 7 * 24 * 60;

/// How a job fared, and how long its channel must then rest.
type Outcome = (Delivery, Duration);

pub async fn run(bot: Arc<Bot>) {
    let mut running = JoinSet::new();
    let mut channel_of_task = HashMap::new();
    let mut resting_until: HashMap<ChannelId, Instant> = HashMap::new();
    while !bot.stopping.is_cancelled() {
        while let Some(finished) = running.try_join_next_with_id() {
            let (task, pause) =
                finished.unwrap_or_else(|panic: tokio::task::JoinError| (panic.id(), MAX_BACKOFF));
            if let Some(channel) = channel_of_task.remove(&task) {
                resting_until.insert(channel, Instant::now() + pause);
            }
        }
        resting_until.retain(|_, until| *until > Instant::now());

        let busy = channel_of_task
            .values()
            .chain(resting_until.keys())
            .copied()
            .collect();
        for outgoing in due(&bot, AT_ONCE - running.len(), busy).await {
            let span = tracing::info_span!(
                "outbox",
                job = outgoing.job.id.0,
                channel = outgoing.channel.0
            );
            let channel = outgoing.channel;
            let task = running.spawn(run_job(bot.clone(), outgoing).instrument(span));
            channel_of_task.insert(task.id(), channel);
        }
        sleep(if running.is_empty() {
            POLL_INTERVAL
        } else {
            POLL_INTERVAL / 10
        })
        .await;
    }
    while running.join_next().await.is_some() {}
}

async fn due(bot: &Bot, limit: usize, busy: HashSet<ChannelId>) -> Vec<Outgoing> {
    if limit == 0 || !bot.app.health().rest_works() {
        return Vec::new();
    }
    let app = bot.app.clone();
    match bot
        .blocking(move || app.due_jobs(limit, |channel| busy.contains(&channel)))
        .await
    {
        Ok(Ok(jobs)) => jobs,
        // The timers log a database that is failing.
        Ok(Err(_)) | Err(_) => Vec::new(),
    }
}

/// Gives how long the channel must then rest.
async fn run_job(bot: Arc<Bot>, outgoing: Outgoing) -> Duration {
    let (job, channel) = (outgoing.job, outgoing.channel);
    let backoff = (FIRST_BACKOFF * 2_u32.saturating_pow(job.attempts)).min(MAX_BACKOFF);
    let is_role = matches!(outgoing.change, Change::GiveRole(_) | Change::TakeRole(_));
    let (delivery, pause) = match deliver(&bot, outgoing).await {
        Ok(outcome) => outcome,
        Err(error) if error.code == code::TOO_MANY_OLD_EDITS => {
            (Delivery::TooManyEdits, Duration::ZERO)
        }
        // A rate limit is not the job's fault, so it is not counted against it.
        Err(error) if error.status == 429 => return error.retry_after.unwrap_or(backoff),
        Err(error) => {
            tracing::warn!("a message was not delivered to channel {channel}: {error}");
            if error.is_transient() || error.status == 401 {
                (Delivery::TryAgain, backoff)
            } else if is_role {
                (
                    Delivery::RoleRefused(roles::error_of(&error)),
                    Duration::ZERO,
                )
            } else {
                (failure(&error), Duration::ZERO)
            }
        }
    };
    // Until this is saved the job looks undone, and its nonce guards it for only a few minutes.
    while bot
        .write(move |app| app.job_done(job, channel, delivery))
        .await
        .is_err()
    {
        if bot
            .stopping
            .run_until_cancelled(sleep(Duration::from_secs(5)))
            .await
            .is_none()
        {
            break;
        }
    }
    pause
}

fn failure(error: &RestError) -> Delivery {
    match error.code {
        code::UNKNOWN_MESSAGE => Delivery::MessageGone,
        code::THREAD_ARCHIVED => Delivery::Archived,
        code::UNKNOWN_CHANNEL => Delivery::Refused(PostError::ChannelGone),
        code::MISSING_ACCESS | code::UNKNOWN_SERVER => Delivery::Refused(PostError::NoAccess),
        _ => Delivery::Refused(PostError::Refused),
    }
}

fn done(answer: Response) -> Outcome {
    (
        Delivery::Done(id_in(&answer.body).map(MessageId)),
        answer.pause,
    )
}

fn route_to(channel: ChannelId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage {
        channel_id: channel.0.into(),
        message_id: message.0.into(),
    }
}

async fn deliver(bot: &Bot, outgoing: Outgoing) -> Result<Outcome, RestError> {
    let Outgoing {
        job,
        channel,
        change,
        locale,
        redraw,
    } = outgoing;
    let view = bot.view(&locale);
    match change {
        Change::Post(page) => {
            show(bot, view, page, redraw, |message| {
                post(channel, message, job.id.0)
            })
            .await
        }
        Change::Edit(id, page) => {
            show(bot, view, page, redraw, |message| {
                edit(channel, id, message)
            })
            .await
        }
        Change::Delete(id) => bot
            .send(RestRequest::new(Method::DELETE, route_to(channel, id)))
            .await
            .map(done),
        Change::OpenThread(id, tournament) => {
            open_thread(bot, channel, id, view::tournament_title(view, &tournament)).await
        }
        Change::GiveRole(champion) => {
            match roles::find_error(bot, champion.server, champion.role, None).await? {
                Some(fault) => Ok((Delivery::RoleRefused(fault), Duration::ZERO)),
                None => roles::change(bot, Method::PUT, champion).await.map(done),
            }
        }
        Change::TakeRole(champion) => roles::change(bot, Method::DELETE, champion).await.map(done),
    }
}

async fn open_thread(
    bot: &Bot,
    channel: ChannelId,
    message: MessageId,
    name: String,
) -> Result<Outcome, RestError> {
    let route = Route::ChannelMessageThreads {
        channel_id: channel.0.into(),
        message_id: message.0.into(),
    };
    let thread = json!({ "name": name, "auto_archive_duration": THREAD_AWAKE_MINUTES });
    match bot
        .send(RestRequest::new(Method::POST, route).json(thread))
        .await
    {
        // A message's thread has the message's id.
        Err(error) if error.code == code::THREAD_EXISTS => {
            Ok((Delivery::Done(Some(message)), Duration::ZERO))
        }
        outcome => outcome.map(done),
    }
}

/// Sends nothing if a newer update of the same board has made it needless.
async fn show(
    bot: &Bot,
    view: View<'_>,
    page: Page,
    redraw: Option<Redraw>,
    call: impl Fn(&Message) -> RestRequest<'_>,
) -> Result<Outcome, RestError> {
    let screen = view::screen(view, page);
    let mut send_permit = bot.send_permit(&screen, redraw).await;
    if let Some(turn) = &mut send_permit.turn {
        if turn.is_outdated() {
            return Ok((Delivery::Done(None), Duration::ZERO));
        }
        turn.mark_sent();
    }
    let Ok(mut message) = bot.draw(screen).await else {
        return Err(RestError {
            detail: "the picture could not be drawn".into(),
            ..RestError::default()
        });
    };
    loop {
        match bot.send(call(&message)).await {
            Err(error) if let Some(plain) = message.without_files(view, &error) => message = plain,
            outcome => return outcome.map(done),
        }
    }
}

fn edit(channel: ChannelId, id: MessageId, message: &Message) -> RestRequest<'_> {
    RestRequest::new(Method::PATCH, route_to(channel, id))
        .json(message.json(false))
        .uploads(&message.uploads)
}

/// Discord makes only one message of several posts with the same `nonce`.
pub fn post(channel: ChannelId, message: &Message, nonce: u64) -> RestRequest<'_> {
    let mut json = message.json(false);
    json["nonce"] = nonce.to_string().into();
    json["enforce_nonce"] = true.into();
    RestRequest::new(
        Method::POST,
        Route::ChannelMessages {
            channel_id: channel.0.into(),
        },
    )
    .json(json)
    .uploads(&message.uploads)
}
