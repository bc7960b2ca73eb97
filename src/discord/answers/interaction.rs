//! Discord's rules for answering an interaction: one first answer within three seconds, then edits
//! and follow-ups.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{
    CreateInteractionResponse, CreateInteractionResponseMessage, InteractionId, MessageFlags,
};
use serenity::http::Route;
use tokio::time::{Instant, sleep_until};
use tracing::Span;

use crate::app::Placement;
use crate::discord::Bot;
use crate::discord::limits::{FIRST_ANSWER_LIMIT, TOKEN_LIFETIME};
use crate::discord::message::Message;
use crate::discord::rest::{RestError, RestRequest, code, id_in};
use crate::game::Locale;
use crate::store::MessageId;
use crate::timing;
use crate::view;

/// How many of a run's first interactions have their timing logged, for a host who is trying the
/// bot out.
const TIMINGS_LOGGED: u64 = 5;
const DISCORD_EPOCH_MS: i64 = 1_420_070_400_000;
const EPHEMERAL: u64 = MessageFlags::EPHEMERAL.bits();

pub struct Interaction {
    pub bot: Arc<Bot>,
    pub id: InteractionId,
    pub is_press: bool,
    pub received_at: Instant,
    /// The language to answer in: the client's, until a reply sets its own.
    pub locale: Locale,
    /// The name of the command or the button, for the log.
    what: String,
    token: String,
    state: ResponseState,
    /// The message that holds the answer, once there is one.
    answer: Option<SentMessage>,
    /// Whether a follow-up has been sent with no response. Sending it again could double it.
    follow_up_is_unknown: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ResponseState {
    Unanswered,
    /// A command's "thinking" message is showing, and who sees it can no longer change.
    Placeholder {
        private: bool,
    },
    Answered,
    /// Discord took no answer within the three seconds.
    Expired,
}

/// The message that holds an answer.
#[derive(Clone, Copy)]
struct SentMessage {
    /// The message's id, or `None` if Discord's response was lost.
    message: Option<MessageId>,
    is_follow_up: bool,
    /// As Discord reports it. A server can make a user-installed app's answers private.
    is_private: bool,
}

const ORIGINAL: SentMessage = SentMessage {
    message: None,
    is_follow_up: false,
    is_private: false,
};

impl SentMessage {
    /// Returns this with what Discord's copy of the message adds.
    fn described_by(self, message: &Value) -> SentMessage {
        SentMessage {
            message: id_in(message).map(MessageId).or(self.message),
            is_private: message["flags"]
                .as_u64()
                .is_some_and(|flags| flags & EPHEMERAL != 0),
            ..self
        }
    }
}

impl Interaction {
    pub fn new(
        bot: &Arc<Bot>,
        id: InteractionId,
        token: &str,
        is_press: bool,
        what: String,
    ) -> Interaction {
        Interaction {
            bot: bot.clone(),
            id,
            is_press,
            received_at: Instant::now(),
            locale: Locale::default(),
            what,
            token: token.into(),
            state: ResponseState::Unanswered,
            answer: None,
            follow_up_is_unknown: false,
        }
    }

    pub fn span(&self) -> Span {
        tracing::error_span!("interaction", id = self.id.get(), what = ?self.what)
    }

    pub fn is_acknowledged(&self) -> bool {
        self.state != ResponseState::Unanswered
    }

    pub fn has_expired(&self) -> bool {
        self.state == ResponseState::Expired
    }

    pub fn answer_is_private(&self) -> bool {
        self.answer.is_some_and(|answer| answer.is_private)
    }

    /// Returns whether an answer that failed may be tried again.
    pub fn can_send_again(&self) -> bool {
        self.is_acknowledged()
            && !self.has_expired()
            && !self.follow_up_is_unknown
            && self.received_at.elapsed() < TOKEN_LIFETIME
    }

    /// Tells Discord that the answer will come later, unless it has had one.
    pub async fn defer(&mut self, private: bool) {
        if self.is_acknowledged() {
            return;
        }
        self.bot.service.metrics.deferrals.inc();
        let (answer, state) = if self.is_press {
            (
                CreateInteractionResponse::Acknowledge,
                ResponseState::Answered,
            )
        } else {
            (
                CreateInteractionResponse::Defer(
                    CreateInteractionResponseMessage::new().ephemeral(private),
                ),
                ResponseState::Placeholder { private },
            )
        };
        self.state = match self.send_callback(self.callback(answer)).await {
            Ok(_) => state,
            Err(error) if error.may_have_succeeded => state,
            Err(error) if error.status == 404 => ResponseState::Expired,
            Err(_) if self.received_at.elapsed() >= FIRST_ANSWER_LIMIT => ResponseState::Expired,
            Err(_) => ResponseState::Unanswered,
        };
    }

    /// Waits for `work`, and acknowledges the interaction meanwhile if it gets as old as `limit`.
    pub async fn defer_if_slow<T>(
        &mut self,
        limit: Duration,
        private: bool,
        work: impl Future<Output = T>,
    ) -> T {
        tokio::pin!(work);
        tokio::select! {
            biased;
            outcome = &mut work => outcome,
            () = sleep_until(self.received_at + limit) => {
                let (outcome, ()) = tokio::join!(work, self.defer(private));
                outcome
            }
        }
    }

    /// Makes the answer, or edits it if there is one. Returns its message, if that is known.
    pub async fn send(
        &mut self,
        message: &Message,
        placement: Placement,
    ) -> Result<Option<MessageId>, RestError> {
        let answer = match self.answer {
            Some(answer) => self.edit(answer, message).await?,
            None => self.answer_with(message, placement).await?,
        };
        self.answer = Some(answer);
        Ok(answer.message)
    }

    async fn answer_with(
        &mut self,
        message: &Message,
        placement: Placement,
    ) -> Result<SentMessage, RestError> {
        let update = placement == Placement::Update && self.is_press;
        let private = !update && placement != Placement::Public;
        let shown = match self.state {
            ResponseState::Unanswered | ResponseState::Expired => {
                let callback = if update {
                    self.callback(CreateInteractionResponse::UpdateMessage(
                        message.body(private),
                    ))
                } else {
                    // Discord returns the new message only if it is asked to.
                    self.callback(CreateInteractionResponse::Message(message.body(private)))
                        .query("?with_response=true")
                };
                let body = self
                    .send_callback(callback.upload(message.upload.as_ref()))
                    .await?;
                let mut sent = ORIGINAL.described_by(&body["resource"]["message"]);
                sent.is_private |= body["interaction"]["response_message_ephemeral"] == true;
                sent
            }
            ResponseState::Answered if update => self.edit(ORIGINAL, message).await?,
            ResponseState::Answered => self.follow_up(message, private).await?,
            ResponseState::Placeholder { private: fixed }
                if fixed == private && !message.pings() =>
            {
                self.edit(ORIGINAL, message).await?
            }
            // An edit can neither change who sees a message nor notify anyone.
            ResponseState::Placeholder { .. } => self.replace_placeholder(message, private).await?,
        };
        self.state = ResponseState::Answered;
        let took = self.received_at.elapsed();
        self.bot
            .service
            .metrics
            .answer_seconds
            .observe(took.as_secs_f64());
        tracing::debug!("answered in {took:?}");
        Ok(shown)
    }

    async fn edit(&self, shown: SentMessage, message: &Message) -> Result<SentMessage, RestError> {
        let request =
            RestRequest::new(Method::PATCH, self.route_to(shown)).json(message.body(false));
        let edited = self
            .send_later(request.upload(message.upload.as_ref()))
            .await?;
        Ok(shown.described_by(&edited))
    }

    /// Returns the request that makes the interaction's first answer.
    fn callback(&self, answer: CreateInteractionResponse) -> RestRequest<'_> {
        let route = Route::InteractionResponse {
            interaction_id: self.id,
            token: &self.token,
        };
        RestRequest::new(Method::POST, route)
            .json(answer)
            .retry_for(FIRST_ANSWER_LIMIT.saturating_sub(self.received_at.elapsed()))
    }

    async fn send_callback(&self, callback: RestRequest<'_>) -> Result<Value, RestError> {
        let has_upload = callback.upload_size().is_some();
        let outcome = self.bot.send(callback).await;
        self.log_timing();
        match outcome {
            Ok(answer) => Ok(answer.body),
            // An earlier attempt succeeded, and only its response was lost.
            Err(error) if error.code == code::ALREADY_ANSWERED && error.may_have_succeeded => {
                Ok(Value::Null)
            }
            Err(error) if error.code == code::ALREADY_ANSWERED => {
                tracing::warn!(
                    "something else has answered this interaction. Is another copy of the bot running with the same token?"
                );
                Ok(Value::Null)
            }
            Err(error) => {
                if has_upload && error.code == code::UNKNOWN_INTERACTION {
                    self.bot.uploads.record_late_answer();
                }
                tracing::warn!("an answer was not delivered: {error}");
                Err(error)
            }
        }
    }

    fn log_timing(&self) {
        static LOGGED: AtomicU64 = AtomicU64::new(0);
        if LOGGED.fetch_add(1, Ordering::Relaxed) < TIMINGS_LOGGED {
            let took = self.received_at.elapsed().as_millis() as i64;
            let made_at = DISCORD_EPOCH_MS + (self.id.get() >> 22) as i64;
            let age = chrono::Utc::now().timestamp_millis() - made_at - took;
            tracing::info!(
                "this interaction was {age} ms old when it arrived, and its first answer took {took} ms more. Discord allows 3000 in all"
            );
        }
    }

    /// Replaces the "thinking" message with a follow-up. The placeholder is filled first, or the
    /// follow-up would fill it.
    async fn replace_placeholder(
        &mut self,
        message: &Message,
        private: bool,
    ) -> Result<SentMessage, RestError> {
        let words = view::commands::placeholder(self.bot.view(&self.locale));
        let filler = json!({ "content": words, "allowed_mentions": { "parse": [] } });
        self.send_later(RestRequest::new(Method::PATCH, self.route_to(ORIGINAL)).json(filler))
            .await?;
        let shown = self.follow_up(message, private).await;
        if shown
            .as_ref()
            .err()
            .is_none_or(|error| error.may_have_succeeded)
        {
            self.send_later(RestRequest::new(Method::DELETE, self.route_to(ORIGINAL)))
                .await
                .ok();
        }
        shown
    }

    async fn follow_up(
        &mut self,
        message: &Message,
        private: bool,
    ) -> Result<SentMessage, RestError> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.bot.application.id,
            token: &self.token,
        };
        let request = RestRequest::new(Method::POST, route)
            .json(message.body(private))
            .upload(message.upload.as_ref());
        let created = self.send_later(request).await;
        self.follow_up_is_unknown = created
            .as_ref()
            .is_err_and(|error| error.may_have_succeeded);
        Ok(SentMessage {
            is_follow_up: true,
            ..ORIGINAL
        }
        .described_by(&created?))
    }

    fn route_to(&self, shown: SentMessage) -> Route<'_> {
        let application_id = self.bot.application.id;
        let token = &self.token;
        match shown.message {
            Some(id) if shown.is_follow_up => Route::WebhookFollowupMessage {
                application_id,
                token,
                message_id: id.0.into(),
            },
            _ => Route::WebhookOriginalInteractionResponse {
                application_id,
                token,
            },
        }
    }

    async fn send_later(&self, request: RestRequest<'_>) -> Result<Value, RestError> {
        match self
            .bot
            .send(request.retry_for(timing::RETRY_AWAITED_FOR.get()))
            .await
        {
            Ok(answer) => Ok(answer.body),
            Err(error) => {
                tracing::warn!("a later answer was not delivered: {error}");
                Err(error)
            }
        }
    }
}
