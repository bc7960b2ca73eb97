//! What all of the Discord front end's tasks share.

use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;
use tokio::sync::Semaphore;

use super::failures::Failures;
use super::message::Message;
use super::rest::{Response, Rest, RestError, RestRequest};
use super::upload_window::{LARGE_FILE, UploadPermit, UploadWindow};
use super::{Application, Settings};
use crate::game::Locale;
use crate::service::MessageUpdate;
use crate::service::UpdateLock;
use crate::service::{MemberLimits, Service, ServiceError};
use crate::view::{Host, Language, Screen, View};

/// The flood limit for suggestions. It is high, because a client asks at each key press.
const SUGGESTIONS_PER_MINUTE: u32 = 1200;
/// Each one holds a share of the service's capacity, most of which must stay free for moves.
const MAX_RETRYING_ANSWERS: usize = 200;

pub struct Bot {
    pub service: Arc<Service>,
    pub application: Application,
    pub rest: Rest,
    pub suggestion_limits: MemberLimits,
    pub uploads: UploadWindow,
    pub failures: Mutex<Failures>,
    /// Has a permit for each answer that may be waiting to be sent again.
    pub retrying_answers: Semaphore,
    pub settings: Settings,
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
    pub fn new(
        service: Arc<Service>,
        mut rest: Rest,
        application: Application,
        settings: Settings,
    ) -> Bot {
        let counted = service.clone();
        rest.on_error = Box::new(move |status| counted.metrics.count_discord_error(status));
        Bot {
            uploads: UploadWindow::new(service.metrics.uploading_bytes.clone()),
            service,
            invite_link: application.invite_link(),
            application,
            rest,
            suggestion_limits: MemberLimits::new(SUGGESTIONS_PER_MINUTE),
            failures: Mutex::default(),
            retrying_answers: Semaphore::new(MAX_RETRYING_ANSWERS),
            settings,
        }
    }

    pub fn view(&self, locale: &Locale) -> View<'_> {
        View {
            language: Language::of(locale),
            host: Host {
                invite_link: Some(&self.invite_link),
                contact: self.settings.contact.as_deref(),
                makes_daily_backups: self.settings.makes_daily_backups,
                web_url: self.settings.web_url.as_deref(),
            },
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
        if let Some(bytes) = Message::upload_size(screen) {
            permit._upload = Some(self.uploads.acquire(bytes).await);
        }
        permit
    }

    /// Turns a screen into a message, drawing any pictures off the async threads.
    pub async fn draw(&self, screen: Screen) -> Result<Message, ServiceError> {
        if screen.image.is_none() {
            return Ok(self.message(screen));
        }
        let is_long = Message::upload_size(&screen).is_some_and(|bytes| bytes > LARGE_FILE);
        let command_ids = self.application.command_ids.clone();
        let draw = move || Message::new(screen, &command_ids);
        if is_long {
            self.service.animate(draw).await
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
        let started = Instant::now();
        let outcome = self.rest.send(&request).await;
        self.failures
            .lock()
            .record(&request, outcome.as_ref().err());
        if outcome.is_ok() {
            self.service.app.health().record_response();
        }
        if request
            .upload_size()
            .is_some_and(|bytes| bytes <= LARGE_FILE)
        {
            self.uploads
                .record_upload(started.elapsed(), outcome.is_ok());
        }
        outcome
    }
}
