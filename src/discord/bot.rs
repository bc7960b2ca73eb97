//! What all of the Discord front end's tasks share.

use std::sync::Arc;

use super::Application;
use super::message::Message;
use super::rest::{Response, Rest, RestError, RestRequest};
use super::upload_window::{UploadPermit, UploadWindow};
use crate::delivery::{MessageUpdate, UpdateLock};
use crate::game::Locale;
use crate::service::{MemberLimits, Service, ServiceError};
use crate::view::{Language, Screen, View};

/// The flood limit for suggestions. It is high, because a client asks at each key press.
const SUGGESTIONS_PER_MINUTE: u32 = 1200;
/// The size that a picture is assumed to have before it is drawn.
const PICTURE_BYTES: usize = 64_000;

pub struct Bot {
    pub service: Arc<Service>,
    pub application: Application,
    pub rest: Rest,
    pub suggestion_limits: MemberLimits,
    uploads: UploadWindow,
    invite_link: String,
}

/// Everything that a message must wait for before it is drawn and sent.
#[derive(Default)]
pub struct SendPermit<'a> {
    lock: Option<UpdateLock>,
    _upload: Option<UploadPermit<'a>>,
}

impl SendPermit<'_> {
    /// Returns false if a newer update of the same message makes this one needless.
    pub fn begin_send(&mut self, needs_answer: bool) -> bool {
        self.lock
            .as_mut()
            .is_none_or(|lock| lock.begin_send(needs_answer))
    }
}

impl Bot {
    pub fn new(service: Arc<Service>, rest: Rest, application: Application) -> Bot {
        Bot {
            uploads: UploadWindow::new(service.metrics.uploading_bytes.clone()),
            service,
            invite_link: application.invite_link(),
            application,
            rest,
            suggestion_limits: MemberLimits::new(SUGGESTIONS_PER_MINUTE),
        }
    }

    pub fn view(&self, locale: &Locale) -> View<'_> {
        View {
            language: Language::of(locale),
            invite_link: Some(&self.invite_link),
            now: self.service.app.now(),
        }
    }

    /// Waits for the message's earlier updates, and then for room in the upload window.
    pub async fn send_permit(
        &self,
        screen: &Screen,
        update: Option<MessageUpdate>,
    ) -> SendPermit<'_> {
        let mut permit = SendPermit::default();
        if let Some(update) = update {
            permit.lock = Some(self.service.order.lock(update).await);
        }
        if screen.image.is_some() && !Message::has_large_file(screen) {
            permit._upload = Some(self.uploads.acquire(PICTURE_BYTES).await);
        }
        permit
    }

    /// Turns a screen into a message, drawing any pictures off the async threads.
    pub async fn draw(&self, screen: Screen) -> Result<Message, ServiceError> {
        if screen.image.is_none() {
            return Ok(self.message(screen));
        }
        let is_replay = Message::has_large_file(&screen);
        let command_ids = self.application.command_ids.clone();
        let draw = move || Message::new(screen, &command_ids);
        // A replay takes a hundred times as long as a board, so it must not hold a painter.
        if is_replay {
            self.service.blocking(draw).await
        } else {
            self.service.paint(draw).await
        }
    }

    /// Turns a screen that has no picture into a message.
    pub fn message(&self, screen: Screen) -> Message {
        Message::new(screen, &self.application.command_ids)
    }

    /// Sends a request, and records what its outcome says about Discord's health.
    pub async fn send(&self, request: RestRequest<'_>) -> Result<Response, RestError> {
        let outcome = self.rest.send(&request).await;
        self.service.app.health().set_rest(self.rest.works());
        if let Err(error) = &outcome {
            self.service.metrics.count_discord_error(error.status);
        }
        outcome
    }
}
