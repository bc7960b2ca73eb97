//! What recent failed requests say about Discord.

use std::time::Instant;

use super::rest::{RestError, RestRequest};
use crate::timing;

#[derive(Default)]
pub struct Failures {
    api_is_suspect: bool,
    messages: Option<FailingMessages>,
}

struct FailingMessages {
    first: Instant,
    last: Instant,
    /// If so, a message without a file proves nothing by succeeding.
    with_upload: bool,
}

impl Failures {
    pub fn record(&mut self, request: &RestRequest, error: Option<&RestError>) {
        self.api_is_suspect |=
            error.is_some_and(|error| error.is_transient() || error.refuses_the_bot());
        if !request.carries_message() {
            return;
        }
        let (now, with_upload) = (Instant::now(), request.upload_size().is_some());
        match (error, &mut self.messages) {
            (None, Some(failing)) if with_upload || !failing.with_upload => self.messages = None,
            (Some(error), Some(failing)) if error.is_outage() => failing.last = now,
            // Only an answer starts the count. A post or an edit may fail in one channel alone.
            (Some(error), None) if error.is_outage() && request.answers_interaction() => {
                self.messages = Some(FailingMessages {
                    first: now,
                    last: now,
                    with_upload,
                })
            }
            _ => {}
        }
    }

    /// Returns whether a request has failed, since the last call, in a way that calls for a probe.
    pub fn take_suspicion(&mut self) -> bool {
        std::mem::take(&mut self.api_is_suspect)
    }

    pub fn messages_work(&mut self) -> bool {
        self.messages
            .take_if(|failing| failing.last.elapsed() > timing::FAILURE_FORGOTTEN_AFTER.get());
        self.messages
            .as_ref()
            .is_none_or(|failing| failing.last - failing.first < timing::MESSAGES_FAIL_AFTER.get())
    }
}
