//! Requests to Discord's HTTP API.
//!
//! These bypass serenity's client, whose rate limiter retries past an interaction's deadline, keeps
//! an entry for every interaction for ever and ignores a proxy, and whose errors quote URLs that
//! hold tokens.

mod error;
mod request;

use std::time::Duration;

use parking_lot::Mutex;
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, RequestBuilder};
use serde_json::Value;
use tokio::time::{Instant, sleep};

pub use self::error::{RestError, code};
pub use self::request::{RestRequest, Upload};
use super::{BotError, Credentials, Token};
use crate::service::rate_limiter::{Rate, RateLimiter};

const DISCORD: &str = "https://discord.com";
/// The timeout of a request that has no upload.
const TIMEOUT: Duration = Duration::from_secs(10);
/// The most idle connections kept. A burst over HTTP/1 opens hundreds, whose buffers would
/// otherwise stay.
const IDLE_CONNECTIONS: usize = 32;
const FIRST_RETRY: Duration = Duration::from_millis(100);
const MAX_PAUSE: Duration = Duration::from_secs(3600);
/// Discord allows a bot 50 requests a second, besides its answers to interactions.
const GLOBAL_RATE: Rate = Rate {
    every: Duration::from_millis(25),
    burst: 8,
};

pub struct Rest {
    /// The client for uploads. HTTP/2 puts many requests on one connection, where an
    /// acknowledgement would queue behind pictures.
    uploader: Client,
    client: Client,
    base: String,
    token: Token,
    state: Mutex<RestState>,
}

struct RestState {
    limiter: RateLimiter,
    /// The end of the last global rate limit.
    blocked_until: Instant,
    last_ended: Instant,
    last_failed: bool,
}

pub struct Response {
    pub body: Value,
    /// How long until the same route may be used again.
    pub pause: Duration,
}

impl Rest {
    pub fn new(credentials: &Credentials) -> Result<Rest, BotError> {
        let now = Instant::now();
        Ok(Rest {
            uploader: http_client()?,
            client: http_client()?,
            base: credentials
                .api_url
                .clone()
                .unwrap_or_else(|| DISCORD.into()),
            token: credentials.token.clone(),
            state: Mutex::new(RestState {
                limiter: RateLimiter::new(now),
                blocked_until: now,
                last_ended: now,
                last_failed: false,
            }),
        })
    }

    /// Returns false after a server error or no answer, and during a global rate limit.
    pub fn works(&self) -> bool {
        let state = self.state.lock();
        !state.last_failed && state.blocked_until <= Instant::now()
    }

    /// Returns how long ago the last request ended.
    pub fn quiet_for(&self) -> Duration {
        self.state.lock().last_ended.elapsed()
    }

    /// Sends a request. It retries after a rate limit, a server error or a lost connection, for the
    /// request's `retry_for`.
    pub async fn send(&self, request: &RestRequest<'_>) -> Result<Response, RestError> {
        let give_up_at = Instant::now() + request.retry_for;
        let mut backoff = FIRST_RETRY;
        let mut may_have_succeeded = false;
        loop {
            let mut error = match self.attempt(request).await {
                Ok(answer) => return Ok(answer),
                Err(error) => error,
            };
            may_have_succeeded |= error.may_have_succeeded;
            error.may_have_succeeded = may_have_succeeded;
            let wait = error
                .retry_after
                .map_or(backoff, |asked| asked.max(FIRST_RETRY));
            let could_double = may_have_succeeded && !request.is_repeatable();
            if !error.is_transient() || could_double || Instant::now() + wait >= give_up_at {
                return Err(error);
            }
            sleep(wait).await;
            backoff *= 2;
        }
    }

    async fn attempt(&self, request: &RestRequest<'_>) -> Result<Response, RestError> {
        if !request.answers_interaction() {
            self.wait_for_global_limit().await?;
        }
        let outcome = self.execute(request).await;
        let mut state = self.state.lock();
        state.last_ended = Instant::now();
        state.last_failed = outcome.as_ref().is_err_and(RestError::is_outage);
        if let Err(RestError {
            global: true,
            retry_after: Some(wait),
            ..
        }) = outcome
        {
            state.blocked_until = state.last_ended + wait;
        }
        outcome
    }

    /// Paces requests, and fails at once under a global rate limit, since Discord bans a host that
    /// keeps trying.
    async fn wait_for_global_limit(&self) -> Result<(), RestError> {
        let wait = self
            .state
            .lock()
            .limiter
            .reserve(GLOBAL_RATE, Instant::now());
        sleep(wait).await;
        let blocked_for = self
            .state
            .lock()
            .blocked_until
            .saturating_duration_since(Instant::now());
        if blocked_for.is_zero() {
            Ok(())
        } else {
            Err(RestError::blocked(blocked_for))
        }
    }

    async fn execute(&self, request: &RestRequest<'_>) -> Result<Response, RestError> {
        let response = self.build(request)?.send().await?;
        let status = response.status();
        let headers = response.headers();
        let is_used_up = number_in(headers, "x-ratelimit-remaining") == Some(0.0);
        let pause = if is_used_up {
            number_in(headers, "x-ratelimit-reset-after")
        } else {
            None
        };
        let retry_after = number_in(headers, "retry-after");
        let global = headers.contains_key("x-ratelimit-global");
        let body: Value = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        if status.is_success() {
            return Ok(Response {
                body,
                pause: pause.and_then(seconds).unwrap_or_default(),
            });
        }
        let mut error = RestError::refused(status.as_u16(), &body);
        error.detail = error.detail.replace(&self.token.0, "[token]");
        if error.status == 429 {
            error.retry_after = body["retry_after"]
                .as_f64()
                .or(retry_after)
                .and_then(seconds);
            // A 429 that is not JSON comes from Cloudflare, and is for the whole host.
            error.global = global || body["global"] == true || body.is_null();
        }
        Err(error)
    }

    fn build(&self, request: &RestRequest<'_>) -> reqwest::Result<RequestBuilder> {
        let client = if request.upload.is_none() {
            &self.client
        } else {
            &self.uploader
        };
        let url = request.route.path().replacen(DISCORD, &self.base, 1) + request.query;
        let builder = client
            .request(request.method.clone(), url)
            .timeout(request.timeout())
            .header(AUTHORIZATION, format!("Bot {}", self.token.0));
        let Some(json) = &request.json else {
            return Ok(builder);
        };
        let Some(upload) = request.upload else {
            return Ok(builder
                .header(CONTENT_TYPE, "application/json")
                .body(json.to_string()));
        };
        let file = Part::bytes(upload.bytes.clone())
            .file_name(upload.filename.clone())
            .mime_str(upload.mime)?;
        let form = Form::new()
            .percent_encode_noop()
            .text("payload_json", json.to_string())
            .part("files[0]", file);
        Ok(builder.multipart(form))
    }
}

pub fn http_client() -> Result<Client, BotError> {
    Client::builder()
        .timeout(TIMEOUT)
        .pool_max_idle_per_host(IDLE_CONNECTIONS)
        // An HTTP/2 connection that died quietly would otherwise swallow every request.
        .http2_keep_alive_interval(Duration::from_secs(20))
        .http2_keep_alive_while_idle(true)
        .user_agent(serenity::constants::USER_AGENT)
        // A redirect could lead away from DISCORD_API_URL.
        .redirect(reqwest::redirect::Policy::none())
        .build()
        .map_err(|error| BotError::Unreachable(error.into()))
}

/// Returns the `id` of an object that Discord sent.
pub fn id_in(object: &Value) -> Option<u64> {
    object["id"].as_str()?.parse().ok().filter(|&id| id != 0)
}

fn number_in(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds.min(MAX_PAUSE.as_secs_f64())).ok()
}
