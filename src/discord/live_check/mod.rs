//! `mancala check --live`: real posts in one channel, with each of Discord's replies checked.
//!
//! It opens no gateway session and its buttons are disabled, so it cannot disturb a running bot.

mod samples;

use std::time::{Duration, Instant};

use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::http::Route;
use tokio::time::sleep;

use super::application::{self, Application, Finding};
use super::message::Message;
use super::rest::{Response, Rest, RestError, RestRequest, code, id_in};
use super::upload_window::SLOW_UPLOAD;
use super::{BotError, Credentials, channels, commands};
use crate::store::{ChannelId, JobId, MessageId};

const RETRY_FOR: Duration = Duration::from_secs(10);
/// The type of a channel picker among a message's components.
const CHANNEL_SELECT: u8 = 8;
const MAX_CLOCK_SKEW_SECONDS: i64 = 5;

struct LiveCheck<'a> {
    rest: Rest,
    application: &'a Application,
    channel: ChannelId,
    report: &'a mut dyn FnMut(Finding),
    /// The messages to delete at the end.
    posted: Vec<(ChannelId, MessageId)>,
    thread: Option<ChannelId>,
    /// How long the last response asked for the next request to wait.
    pause: Duration,
    nonce: u64,
}

/// What a step found. An error ends the check.
type StepResult<T = ()> = Result<T, String>;

/// Runs every step, and hands each finding to `report` as it is made.
pub fn check_live(
    credentials: &Credentials,
    application: &Application,
    guild: Option<u64>,
    channel: u64,
    report: &mut dyn FnMut(Finding),
) -> Result<(), BotError> {
    application::block_on(async {
        let mut check = LiveCheck {
            rest: Rest::new(credentials)?,
            application,
            channel: ChannelId(channel),
            report,
            posted: Vec::new(),
            thread: None,
            pause: Duration::ZERO,
            nonce: chrono::Utc::now().timestamp_micros() as u64,
        };
        check.check_commands(guild).await;
        let outcome = tokio::select! {
            outcome = check.check_messages() => outcome,
            _ = tokio::signal::ctrl_c() => Err("the check was interrupted.".into()),
        };
        if let Err(problem) = outcome {
            (check.report)(Finding::Problem(problem));
        }
        check.clean_up().await;
        Ok(())
    })
}

impl LiveCheck<'_> {
    fn expect(&mut self, holds: bool, what: &str) {
        (self.report)(if holds {
            Finding::Ok(what.into())
        } else {
            Finding::Problem(format!(
                "Discord's reply does not show that {what}. Please report this."
            ))
        });
    }

    /// Sends a request, within its route's rate limit. Returns the response, and how long it took.
    async fn send(&mut self, request: RestRequest<'_>) -> Result<(Response, Duration), RestError> {
        sleep(std::mem::take(&mut self.pause)).await;
        let started = Instant::now();
        let response = self.rest.send(&request.retry_for(RETRY_FOR)).await?;
        self.pause = response.pause;
        Ok((response, started.elapsed()))
    }

    /// Posts a message with the current nonce. `permission` is the one that a refusal points to.
    async fn post(
        &mut self,
        channel: ChannelId,
        message: &Message,
        permission: &str,
    ) -> StepResult<(MessageId, Response, Duration)> {
        let (response, took) = self
            .send(channels::post(channel, message, JobId(self.nonce)))
            .await
            .map_err(|error| explain(&error, channel, permission))?;
        let id = id_in(&response.body)
            .map(MessageId)
            .ok_or("Discord's reply to a post had no id. Check DISCORD_API_URL.")?;
        if !self.posted.contains(&(channel, id)) {
            self.posted.push((channel, id));
        }
        Ok((id, response, took))
    }

    async fn post_new(
        &mut self,
        channel: ChannelId,
        message: &Message,
        permission: &str,
    ) -> StepResult<(MessageId, Response, Duration)> {
        self.nonce += 1;
        self.post(channel, message, permission).await
    }

    /// Edits a message. Returns whether Discord's copy matches, and how long the edit took.
    async fn edit(&mut self, id: MessageId, message: &Message) -> StepResult<(bool, Duration)> {
        let channel = self.channel;
        let (response, took) = self
            .send(channels::edit(channel, id, message))
            .await
            .map_err(|error| explain(&error, channel, "Attach Files"))?;
        Ok((has_files_of(&response.body, message), took))
    }

    async fn check_commands(&mut self, guild: Option<u64>) {
        let finding = match commands::registered(&self.rest, self.application, guild).await {
            Err(error) => Finding::Advice(format!(
                "the registered commands could not be read: {error}."
            )),
            Ok(registered)
                if outline(&registered) == outline(&commands::described_commands().into()) =>
            {
                Finding::Ok("the registered commands are this release's".into())
            }
            Ok(_) => Finding::Advice(
                "this release's commands are not registered yet. Starting the bot does that."
                    .into(),
            ),
        };
        (self.report)(finding);
    }

    async fn check_messages(&mut self) -> StepResult {
        let (channel, text) = (self.channel, samples::text(self.application));
        let (first, response, _) = self
            .post_new(
                channel,
                &text,
                "Send Messages (in a thread, Send Messages in Threads)",
            )
            .await?;
        self.describe_connection(&response);
        self.expect(
            pings_nobody(&response.body),
            "a post is taken, and a name that holds mentions pings nobody",
        );
        let (again, ..) = self.post(channel, &text, "Send Messages").await?;
        self.expect(
            again == first,
            "a post that is sent twice makes one message",
        );
        let board = self.check_boards().await?;
        self.check_card_and_controls(board).await?;
        let (matches, took) = self.edit(board, &samples::replay(self.application)).await?;
        self.expect(
            matches,
            &format!("a replay's GIF is taken, in {} ms", took.as_millis()),
        );
        let mut all_match = true;
        for screen in samples::longest_screens(self.application) {
            all_match &= self.edit(board, &screen).await?.0;
        }
        self.expect(
            all_match,
            "the longest help screen of each language is taken, and removes the picture",
        );
        self.check_thread(first, &text).await
    }

    async fn check_boards(&mut self) -> StepResult<MessageId> {
        let boards = samples::boards(self.application);
        let (id, response, first) = self
            .post_new(self.channel, &boards[0], "Attach Files")
            .await?;
        self.expect(
            has_files_of(&response.body, &boards[0]),
            &format!(
                "a board is posted with its picture and alt text, in {} ms",
                first.as_millis()
            ),
        );
        if let Err(error) = serenity::all::Message::deserialize(&response.body) {
            (self.report)(Finding::Advice(format!(
                "serenity cannot read Discord's copy of the board ({error}). Please report this."
            )));
        }
        let (mut all_match, mut times) = (true, Vec::new());
        for board in &boards[1..] {
            let (matches, took) = self.edit(id, board).await?;
            all_match &= matches;
            times.push(took);
        }
        self.expect(
            all_match,
            &format!("each of {} edits leaves exactly one picture", times.len()),
        );
        times.sort();
        let [median, p95] = [50, 95].map(|percent| times[(times.len() - 1) * percent / 100]);
        let summary = format!(
            "upload times: median {} ms, p95 {} ms",
            median.as_millis(),
            p95.as_millis()
        );
        (self.report)(if p95 < SLOW_UPLOAD {
            Finding::Ok(summary)
        } else {
            Finding::Advice(format!(
                "{summary}. That is slow, so presses will often be acknowledged first."
            ))
        });
        Ok(id)
    }

    /// Tries what the daily card, `Open board` and `setup` rely on. `board` has a picture.
    async fn check_card_and_controls(&mut self, board: MessageId) -> StepResult {
        let (channel, sample) = (
            self.channel,
            samples::card_edit_with_controls(self.application),
        );
        let sent = self.send(channels::edit(channel, board, &sample)).await;
        let (Response { body: copy, .. }, _) =
            sent.map_err(|error| explain(&error, channel, "Send Messages"))?;
        let pictures = copy["attachments"].as_array().map_or(0, Vec::len);
        self.expect(
            pictures == 1 && pings_nobody(&copy),
            "an edit of the daily card keeps its picture",
        );
        let control = |row: usize| &copy["components"][row]["components"][0];
        self.expect(
            control(0)["type"] == CHANNEL_SELECT,
            "a channel picker is taken",
        );
        self.expect(
            control(1)["url"] == samples::LINK,
            "a link button keeps the fragment of its address",
        );
        Ok(())
    }

    async fn check_thread(&mut self, message: MessageId, text: &Message) -> StepResult {
        let channel = self.channel;
        let thread = match self
            .send(channels::thread_request(
                channel,
                message,
                "Mancala check".into(),
            ))
            .await
        {
            Ok((response, _)) => ChannelId(id_in(&response.body).unwrap_or(message.0)),
            Err(error) if error.code == code::WRONG_CHANNEL_TYPE => {
                (self.report)(Finding::Advice(
                    "this kind of channel has no threads, so they were not tried.".into(),
                ));
                return Ok(());
            }
            Err(error) if error.code == code::MISSING_PERMISSIONS => {
                (self.report)(Finding::Advice("the bot lacks Create Public Threads here, so a tournament's games would stay in the channel.".into()));
                return Ok(());
            }
            Err(error) => return Err(explain(&error, channel, "Create Public Threads")),
        };
        self.thread = Some(thread);
        self.expect(
            thread.0 == message.0,
            "a thread is made, with its message's id",
        );
        self.post_new(thread, text, "Send Messages in Threads")
            .await?;
        (self.report)(Finding::Ok("a post is taken in the thread".into()));
        Ok(())
    }

    fn describe_connection(&mut self, response: &Response) {
        let header = |name| {
            response
                .headers
                .get(name)
                .and_then(|value| value.to_str().ok())
        };
        let limit = header("x-ratelimit-limit").zip(header("x-ratelimit-reset-after"));
        let limit = limit.map_or("no rate limit stated".into(), |(posts, seconds)| {
            format!("{posts} posts in {seconds} s")
        });
        (self.report)(Finding::Ok(format!(
            "Discord answers over {:?}, with {limit}",
            response.version
        )));
        if let Some(date) =
            header("date").and_then(|date| chrono::DateTime::parse_from_rfc2822(date).ok())
        {
            let skew = chrono::Utc::now().timestamp() - date.timestamp();
            (self.report)(if skew.abs() <= MAX_CLOCK_SKEW_SECONDS {
                Finding::Ok("this machine's clock agrees with Discord's".into())
            } else {
                Finding::Advice(format!(
                    "this machine's clock is {skew:+} s from Discord's. Switch on time synchronisation."
                ))
            });
        }
    }

    /// Deletes the messages, and then archives the thread, in which nothing could be deleted
    /// afterwards.
    async fn clean_up(&mut self) {
        let mut requests: Vec<RestRequest> = self
            .posted
            .drain(..)
            .rev()
            .map(|(channel, id)| RestRequest::new(Method::DELETE, channels::route_to(channel, id)))
            .collect();
        requests.extend(self.thread.map(|thread| {
            RestRequest::new(
                Method::PATCH,
                Route::Channel {
                    channel_id: thread.0.into(),
                },
            )
            .json(json!({ "archived": true }))
        }));
        if requests.is_empty() {
            return;
        }
        let mut finding =
            Finding::Ok("the test's messages are deleted, and any thread is archived".into());
        for request in requests {
            if let Err(error) = self.send(request).await
                && error.code != code::UNKNOWN_MESSAGE
            {
                finding = Finding::Problem(format!(
                    "the test could not clean up, so remove what is left by hand: {error}."
                ));
            }
        }
        (self.report)(finding);
    }
}

fn explain(error: &RestError, channel: ChannelId, permission: &str) -> String {
    match error.code {
        code::UNKNOWN_CHANNEL => format!(
            "there is no channel {channel}. With Developer Mode on, right-click a channel and choose Copy Channel ID."
        ),
        code::MISSING_ACCESS => format!(
            "the bot cannot see channel {channel}. Invite it to that server, and give it View Channel there."
        ),
        code::MISSING_PERMISSIONS => format!("the bot lacks {permission} in channel {channel}."),
        _ => format!("a request for channel {channel} failed: {error}."),
    }
}

fn pings_nobody(message: &Value) -> bool {
    message["mention_everyone"] != true && message["mentions"].as_array().is_none_or(Vec::is_empty)
}

/// Returns whether Discord's copy of a message has exactly the file that was sent, with its alt
/// text.
fn has_files_of(copy: &Value, sent: &Message) -> bool {
    let body = json!(sent.body(false));
    match (
        copy["attachments"].as_array().map(Vec::as_slice),
        &sent.upload,
    ) {
        (Some([]), None) => true,
        (Some([file]), Some(upload)) => {
            file["content_type"] == upload.mime
                && file["description"] == body["attachments"][0]["description"]
        }
        _ => false,
    }
}

/// Returns the path and the number of translations of every command, option and choice, sorted.
fn outline(entries: &Value) -> Vec<String> {
    let mut lines = Vec::new();
    // A command with a handler is Discord's own Entry Point.
    for entry in entries
        .as_array()
        .into_iter()
        .flatten()
        .filter(|entry| entry["handler"].is_null())
    {
        let translations = entry["description_localizations"]
            .as_object()
            .map_or(0, |texts| texts.len());
        lines.push(format!("{} {translations}", entry["name"]));
        for list in ["options", "choices"] {
            lines.extend(
                outline(&entry[list])
                    .into_iter()
                    .map(|line| format!("{} {line}", entry["name"])),
            );
        }
    }
    lines.sort();
    lines
}
