//! What all the bot's tasks share, and the limits on how much they take on.

use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::Span;

use super::Application;
use super::boards::{Boards, Turn};
use super::limits::MemberLimits;
use super::message::Message;
use super::metrics::Metrics;
use super::rest::{Response, Rest, RestError, RestRequest};
use super::upload_window::{UploadPermit, UploadWindow};
use crate::app::{App, Redraw, SystemRefusal};
use crate::game::Locale;
use crate::store::StoreError;
use crate::view::{Language, Medium, Screen, View};

/// Interactions in hand at once. Past this the bot says that it is busy.
const CAPACITY: usize = 600;
/// Many, though only one works at a time: all that are waiting share one sync of the disk.
const WRITERS: usize = 32;
const READERS: usize = 4;
const PAINTERS: usize = 2;
/// Exports and replays in memory at once.
const MAX_LARGE_FILES: usize = 2;
/// A client asks for suggestions at each key.
const SUGGESTIONS_PER_MINUTE: u32 = 1200;
const MAX_QUEUE_WAIT: Duration = Duration::from_secs(8);
/// What a picture is taken to weigh before it is drawn.
const PICTURE_BYTES: usize = 64_000;

pub struct Bot {
    pub app: Arc<App>,
    pub application: Application,
    pub rest: Rest,
    pub metrics: Metrics,
    pub member_limits: MemberLimits,
    pub suggestion_limits: MemberLimits,
    pub capacity: Arc<Semaphore>,
    pub bulky: Semaphore,
    pub uploads: UploadWindow,
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
    pub runtime: Handle,
    invite_link: String,
    boards: Boards,
    writers: Semaphore,
    readers: Semaphore,
    painters: Semaphore,
}

/// All that a message must wait for before it is drawn and sent.
#[derive(Default)]
pub struct SendPermit<'a> {
    pub turn: Option<Turn>,
    _upload: Option<UploadPermit<'a>>,
}

impl Bot {
    pub fn new(
        app: Arc<App>,
        rest: Rest,
        application: Application,
        presses_per_minute: u32,
    ) -> Bot {
        Bot {
            app,
            invite_link: application.invite_link(),
            application,
            rest,
            metrics: Metrics::new(),
            member_limits: MemberLimits::new(presses_per_minute),
            suggestion_limits: MemberLimits::new(SUGGESTIONS_PER_MINUTE),
            capacity: Arc::new(Semaphore::new(CAPACITY)),
            bulky: Semaphore::new(MAX_LARGE_FILES),
            uploads: UploadWindow::default(),
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
            runtime: Handle::current(),
            boards: Boards::default(),
            writers: Semaphore::new(WRITERS),
            readers: Semaphore::new(READERS),
            painters: Semaphore::new(PAINTERS),
        }
    }

    pub fn in_flight(&self) -> usize {
        CAPACITY - self.capacity.available_permits()
    }

    pub fn view(&self, locale: &Locale) -> View<'_> {
        View {
            language: Language::of(locale),
            medium: Medium::Discord {
                invite_link: &self.invite_link,
                command_ids: &self.application.command_ids,
            },
            now: self.app.now(),
        }
    }

    /// Calls the application off the async threads. A failure is logged, and comes back as what to tell a member.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, SystemRefusal> {
        self.call_app(&self.writers, work).await
    }

    /// Like [`Bot::write`], but on threads that no move ever waits for.
    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, SystemRefusal> {
        self.call_app(&self.readers, work).await
    }

    async fn call_app<T: Send + 'static>(
        &self,
        threads: &Semaphore,
        work: impl FnOnce(&App) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, SystemRefusal> {
        let _thread = timeout(MAX_QUEUE_WAIT, threads.acquire())
            .await
            .map_err(|_| SystemRefusal::Busy)?;
        let app = self.app.clone();
        self.blocking(move || work(&app)).await?.map_err(|error| {
            self.metrics.database_errors.inc();
            tracing::error!("the database failed: {error}");
            SystemRefusal::from(&error)
        })
    }

    pub async fn blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, SystemRefusal> {
        let span = Span::current();
        self.runtime
            .spawn_blocking(move || span.in_scope(work))
            .await
            .map_err(|panic| {
                self.metrics.panics.inc();
                tracing::error!("a request failed, and its transaction was rolled back: {panic}");
                SystemRefusal::Bug
            })
    }

    /// Waits for the board's earlier updates, and then for room on the line.
    pub async fn send_permit(&self, screen: &Screen, redraw: Option<Redraw>) -> SendPermit<'_> {
        let mut send_permit = SendPermit::default();
        if let Some(redraw) = redraw {
            send_permit.turn = Some(self.boards.turn(redraw).await);
        }
        if !screen.pictures.is_empty() && !Message::has_large_file(screen) {
            send_permit._upload = Some(
                self.uploads
                    .acquire(screen.pictures.len() * PICTURE_BYTES)
                    .await,
            );
        }
        send_permit
    }

    pub async fn draw(&self, screen: Screen) -> Result<Message, SystemRefusal> {
        if screen.pictures.is_empty() {
            return Ok(Message::new(screen));
        }
        // A replay takes a hundred times as long as a board, and has a limit of its own.
        let _painter = if Message::has_large_file(&screen) {
            None
        } else {
            Some(self.painters.acquire().await)
        };
        self.blocking(|| Message::new(screen)).await
    }

    /// Sends a request, and notes what its outcome says of Discord's health.
    pub async fn send(&self, call: RestRequest<'_>) -> Result<Response, RestError> {
        let outcome = self.rest.send(&call).await;
        self.app.health().set_rest(self.rest.works());
        if let Err(error) = &outcome {
            self.metrics.count_discord_error(error.status);
        }
        outcome
    }
}
