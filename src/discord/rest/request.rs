use std::time::Duration;

use reqwest::Method;
use serde::Serialize;
use serde_json::{Value, json};
use serenity::http::Route;

use super::TIMEOUT;

/// An upload may take as long as it would on a line of this many bytes a second.
const SLOWEST_LINE: u64 = 50_000;
/// Discord has dropped the interaction by then.
const FIRST_ANSWER_TIMEOUT: Duration = Duration::from_secs(4);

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

    /// Starts with its question mark.
    pub fn query(self, query: &'static str) -> RestRequest<'a> {
        RestRequest { query, ..self }
    }

    /// How long to go on trying. Without it there is one attempt.
    pub fn retry_for(self, retry_for: Duration) -> RestRequest<'a> {
        RestRequest { retry_for, ..self }
    }

    /// A follow-up takes no nonce, so sending it twice makes two messages.
    pub(super) fn is_repeatable(&self) -> bool {
        !matches!(self.route, Route::WebhookFollowupMessages { .. })
    }

    /// Discord's global rate limit leaves these out.
    pub(super) fn answers_interaction(&self) -> bool {
        matches!(
            self.route,
            Route::InteractionResponse { .. }
                | Route::WebhookOriginalInteractionResponse { .. }
                | Route::WebhookFollowupMessages { .. }
                | Route::WebhookFollowupMessage { .. }
        )
    }

    pub(super) fn timeout(&self) -> Duration {
        if matches!(self.route, Route::InteractionResponse { .. }) {
            return FIRST_ANSWER_TIMEOUT;
        }
        let bytes = self.upload.map_or(0, |upload| upload.bytes.len());
        TIMEOUT + Duration::from_secs(bytes as u64 / SLOWEST_LINE)
    }
}
