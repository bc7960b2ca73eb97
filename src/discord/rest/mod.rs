//! Requests to Discord's HTTP API.
//!
//! These bypass serenity's client, whose rate limiter retries past an interaction's deadline, keeps
//! an entry for every interaction for ever and ignores a proxy, and whose errors quote URLs that
//! hold tokens.

mod error;
mod request;

use std::time::Duration;

use parking_lot::Mutex;
use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, HeaderMap};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, Version};
use serde_json::Value;
use serenity::http::Route;
use tokio::time::{Instant, sleep};

use self::error::Scope;
pub use self::error::{RestError, code};
pub use self::request::{RestRequest, Upload};
use super::limits::{GLOBAL_RATE, INVALID_RATE, MAX_GLOBAL_WAIT, MAX_PAUSE};
use super::{BotError, Credentials, Token};
use crate::service::rate_limiter::RateLimiter;
use crate::timing::{self, REQUEST_BACKOFF};

const DISCORD: &str = "https://discord.com";
/// The most idle connections kept. A burst over HTTP/1 opens hundreds, whose buffers would
/// otherwise stay.
const IDLE_CONNECTIONS: usize = 32;

pub struct Rest {
    /// The client for uploads. HTTP/2 puts many requests on one connection, where an
    /// acknowledgement would queue behind pictures.
    uploader: Client,
    client: Client,
    base: String,
    token: Token,
    state: Mutex<RestState>,
    /// Called with the status of each failed attempt.
    pub on_error: Box<dyn Fn(u16) + Send + Sync>,
}

struct RestState {
    limiter: RateLimiter,
    invalid_requests: RateLimiter,
    /// The end of the last global rate limit or ban.
    blocked_until: Instant,
    /// Whether that is a ban, which covers answers to interactions too.
    is_banned: bool,
    last_success: Instant,
    /// The end of the rate limit on the route that [`Rest::round_trip`] uses.
    round_trips_paused_until: Instant,
}

pub struct Response {
    pub body: Value,
    /// How long until the same route may be used again.
    pub pause: Duration,
    pub version: Version,
    pub headers: HeaderMap,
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
                limiter: RateLimiter::new(GLOBAL_RATE, now),
                invalid_requests: RateLimiter::new(INVALID_RATE, now),
                blocked_until: now,
                is_banned: false,
                last_success: now,
                round_trips_paused_until: now,
            }),
            on_error: Box::new(|_| {}),
        })
    }

    /// Returns whether a ban, or a global rate limit too long to wait for, is in force.
    pub fn is_blocked(&self) -> bool {
        self.state.lock().blocked_until > Instant::now() + MAX_GLOBAL_WAIT
    }

    /// Returns whether more refused requests could lead to a ban.
    pub fn is_near_ban(&self) -> bool {
        let invalid_requests = self.state.lock().invalid_requests;
        !invalid_requests.wait(Instant::now()).is_zero()
    }

    /// Returns how long ago a request last succeeded.
    pub fn quiet_for(&self) -> Duration {
        self.state.lock().last_success.elapsed()
    }

    /// Returns how long the smallest request takes. It does not wait its turn, since that would be
    /// timed too. Returns `None` while that route is rate limited.
    pub async fn round_trip(&self) -> Option<Duration> {
        let started = Instant::now();
        {
            let mut state = self.state.lock();
            if state.blocked_until.max(state.round_trips_paused_until) > started {
                return None;
            }
            state.limiter.spend(1, started);
        }
        let request = RestRequest::new(Method::GET, Route::Gateway);
        let outcome = self.execute_and_record(&request).await;
        let pause = match &outcome {
            Ok(response) => response.pause,
            Err(error) => error.retry_after.unwrap_or_default(),
        };
        self.state.lock().round_trips_paused_until = Instant::now() + pause;
        outcome.is_ok().then(|| started.elapsed())
    }

    /// Sends a request. It retries after a rate limit, a server error or a lost connection, for the
    /// request's `retry_for`.
    pub async fn send(&self, request: &RestRequest<'_>) -> Result<Response, RestError> {
        let give_up_at = Instant::now() + request.retry_for;
        let mut retries = 0;
        let mut may_have_succeeded = false;
        loop {
            let mut error = match self.attempt(request).await {
                Ok(answer) => return Ok(answer),
                Err(error) => error,
            };
            may_have_succeeded |= error.may_have_succeeded;
            error.may_have_succeeded = may_have_succeeded;
            let wait = match error.retry_after {
                Some(asked) => asked.max(REQUEST_BACKOFF.first.get()),
                None => REQUEST_BACKOFF.pause(retries),
            };
            let could_double = may_have_succeeded && !request.is_repeatable();
            if !error.is_transient() || could_double || Instant::now() + wait >= give_up_at {
                return Err(error);
            }
            sleep(wait).await;
            retries += 1;
        }
    }

    async fn attempt(&self, request: &RestRequest<'_>) -> Result<Response, RestError> {
        self.wait_for_global_limit(request).await?;
        self.execute_and_record(request).await
    }

    async fn execute_and_record(&self, request: &RestRequest<'_>) -> Result<Response, RestError> {
        let outcome = self.execute(request).await;
        let (mut state, now) = (self.state.lock(), Instant::now());
        let Err(error) = &outcome else {
            state.last_success = now;
            return outcome;
        };
        (self.on_error)(error.status);
        if matches!(error.status, 401 | 403 | 429) {
            state.invalid_requests.spend(1, now);
        }
        if let (Scope::Bot | Scope::Host, Some(wait)) = (error.scope, error.retry_after) {
            let is_ban = error.scope == Scope::Host;
            if is_ban && state.blocked_until <= now {
                tracing::warn!(
                    "Discord has blocked this machine's address for now, which another program on it can cause: {error}"
                );
            }
            (state.blocked_until, state.is_banned) = (now + wait, is_ban);
        }
        outcome
    }

    /// Paces requests, and sends nothing under a global rate limit, since Discord bans a host that
    /// keeps trying.
    async fn wait_for_global_limit(&self, request: &RestRequest<'_>) -> Result<(), RestError> {
        let is_exempt = request.answers_interaction();
        loop {
            if !is_exempt {
                let wait = self.state.lock().limiter.reserve(Instant::now());
                sleep(wait).await;
            }
            let RestState {
                blocked_until,
                is_banned,
                ..
            } = *self.state.lock();
            let blocked_for = blocked_until.saturating_duration_since(Instant::now());
            if blocked_for.is_zero() || (is_exempt && !is_banned) {
                return Ok(());
            }
            if is_banned || blocked_for > MAX_GLOBAL_WAIT {
                return Err(RestError::blocked(blocked_for));
            }
            sleep(blocked_for).await;
        }
    }

    async fn execute(&self, request: &RestRequest<'_>) -> Result<Response, RestError> {
        let mut response = self.build(request)?.send().await?;
        let status = response.status();
        let (version, headers) = (response.version(), std::mem::take(response.headers_mut()));
        let body: Value = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        if status.is_success() {
            let is_used_up = number_in(&headers, "x-ratelimit-remaining") == Some(0.0);
            let pause = number_in(&headers, "x-ratelimit-reset-after").filter(|_| is_used_up);
            return Ok(Response {
                body,
                pause: pause.and_then(seconds).unwrap_or_default(),
                version,
                headers,
            });
        }
        let mut error = RestError::refused(status.as_u16(), &body);
        error.detail = error.detail.replace(&self.token.0, "[token]");
        if error.status == 429 {
            (error.retry_after, error.scope) = rate_limit_of(&headers, &body);
            // This route's own limit is unpublished, and may look like a ban. A real ban shows at
            // the next request.
            if error.scope == Scope::Host && matches!(request.route, Route::Gateway) {
                error.scope = Scope::Route;
            }
        }
        Err(error)
    }

    fn build(&self, request: &RestRequest<'_>) -> reqwest::Result<RequestBuilder> {
        let client = if request.upload.is_none() {
            &self.client
        } else {
            &self.uploader
        };
        let url = request.url.map_or_else(|| request.route.path(), Into::into);
        let url = url.replacen(DISCORD, &self.base, 1) + request.query;
        let builder = client
            .request(request.method.clone(), url)
            .timeout(request.timeout())
            .header(AUTHORIZATION, format!("Bot {}", self.token.0));
        let Some(json) = &request.json else {
            // Over HTTP/1.1, Discord refuses a PUT that has no length.
            return Ok(if request.method == Method::PUT {
                builder.header(CONTENT_LENGTH, 0)
            } else {
                builder
            });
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
        .timeout(timing::REQUEST_TIMEOUT.get())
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

/// Removes the matching fields, at every depth.
pub fn remove_fields(value: &mut Value, matches: fn(&str, &Value) -> bool) {
    match value {
        Value::Object(object) => {
            object.retain(|name, field| !matches(name, field));
            object
                .values_mut()
                .for_each(|field| remove_fields(field, matches));
        }
        Value::Array(items) => items
            .iter_mut()
            .for_each(|item| remove_fields(item, matches)),
        _ => {}
    }
}

/// Describes an error without the value that serde quotes, which may be a name, an id or a token.
pub fn without_value(error: &serde_json::Error) -> String {
    let text = error.to_string();
    match text.rsplit_once(", expected ") {
        Some((_, expected)) => format!("expected {expected}"),
        None => text,
    }
}

/// Returns how long a 429 asks the bot to wait, and with which requests.
fn rate_limit_of(headers: &HeaderMap, body: &Value) -> (Option<Duration>, Scope) {
    let is_global = headers.contains_key("x-ratelimit-global") || body["global"] == true;
    match body["retry_after"].as_f64() {
        Some(wait) if is_global => (seconds(wait), Scope::Bot),
        Some(wait) => (seconds(wait), Scope::Route),
        // Only a ban has no `retry_after` in its body, whether or not that is JSON.
        None => {
            let stated = number_in(headers, "retry-after").and_then(seconds);
            let wait = stated
                .unwrap_or(MAX_PAUSE)
                .min(timing::RETRY_BAN_AFTER.get());
            (Some(wait), Scope::Host)
        }
    }
}

fn number_in(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds.min(MAX_PAUSE.as_secs_f64())).ok()
}
