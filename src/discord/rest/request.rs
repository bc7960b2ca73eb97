//! A request to Discord's HTTP API.

use std::time::Duration;

use reqwest::Method;
use serde::Serialize;
use serde_json::{Value, json};
use serenity::http::Route;

use crate::discord::limits::FIRST_ANSWER_TIMEOUT;
use crate::timing;

/// The slowest connection, in bytes a second, that an upload's timeout allows for.
const SLOWEST_LINE: u64 = 50_000;

#[derive(Clone, Debug)]
pub struct Upload {
    pub filename: String,
    pub mime: &'static str,
    pub bytes: Vec<u8>,
}

/// A request, kept whole so that it can be sent again.
pub struct RestRequest<'a> {
    pub(super) method: Method,
    pub(super) route: Route<'a>,
    pub(super) query: &'static str,
    /// The address, where serenity has no route for it. `route` is then only the nearest.
    pub(super) url: Option<&'static str>,
    pub(super) json: Option<Value>,
    pub(super) upload: Option<&'a Upload>,
    pub(super) retry_for: Duration,
}

impl<'a> RestRequest<'a> {
    pub fn new(method: Method, route: Route<'a>) -> RestRequest<'a> {
        RestRequest {
            method,
            route,
            query: "",
            url: None,
            json: None,
            upload: None,
            retry_for: Duration::ZERO,
        }
    }

    pub fn json(self, body: impl Serialize) -> RestRequest<'a> {
        RestRequest {
            json: Some(json!(body)),
            ..self
        }
    }

    pub fn upload(self, upload: Option<&'a Upload>) -> RestRequest<'a> {
        RestRequest { upload, ..self }
    }

    /// Sets the query string, which must start with its question mark.
    pub fn query(self, query: &'static str) -> RestRequest<'a> {
        RestRequest { query, ..self }
    }

    pub fn at(self, url: &'static str) -> RestRequest<'a> {
        RestRequest {
            url: Some(url),
            ..self
        }
    }

    /// Sets how long to keep retrying. Without it there is one attempt.
    pub fn retry_for(self, retry_for: Duration) -> RestRequest<'a> {
        RestRequest { retry_for, ..self }
    }

    /// Returns whether sending it twice is harmless. A follow-up takes no nonce, so it would make
    /// two messages.
    pub(super) fn is_repeatable(&self) -> bool {
        !matches!(self.route, Route::WebhookFollowupMessages { .. })
    }

    /// Returns whether it uses an interaction's token. Discord's global rate limit leaves those
    /// out.
    pub fn answers_interaction(&self) -> bool {
        matches!(
            self.route,
            Route::InteractionResponse { .. }
                | Route::WebhookOriginalInteractionResponse { .. }
                | Route::WebhookFollowupMessages { .. }
                | Route::WebhookFollowupMessage { .. }
        )
    }

    /// Returns whether it posts or edits a message. A deferral does not.
    pub fn carries_message(&self) -> bool {
        self.json
            .as_ref()
            .is_some_and(|body| body["content"].is_string() || body["data"]["content"].is_string())
    }

    pub fn upload_size(&self) -> Option<usize> {
        self.upload.map(|upload| upload.bytes.len())
    }

    pub(super) fn timeout(&self) -> Duration {
        if matches!(self.route, Route::InteractionResponse { .. }) {
            return FIRST_ANSWER_TIMEOUT;
        }
        let bytes = self.upload_size().unwrap_or(0);
        timing::REQUEST_TIMEOUT.get() + Duration::from_secs(bytes as u64 / SLOWEST_LINE)
    }
}
