//! One page's socket: its limits, and signing it in.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use tokio::task::yield_now;
use tokio::time::{Instant, timeout};

use super::protocol::{ClientMessage, ServerMessage};
use super::{Site, assets, session, sign_in};
use crate::app::{Caller, Secret};
use crate::game::Locale;
use crate::service::listener::ConnectionPermit;
use crate::service::rate_limiter::{Rate, RateLimiter};
use crate::timing;
use crate::view::web::Goodbye;
use crate::view::{Language, View};

pub const MAX_MESSAGE_BYTES: usize = 1024;
const MESSAGE_RATE: Rate = Rate {
    every: Duration::from_millis(50),
    burst: 60,
};

/// The socket is closed, or must be.
pub struct Closed;

pub struct Socket {
    inner: WebSocket,
    limiter: RateLimiter,
    heard_at: Instant,
}

pub async fn upgrade(
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if let Err(refusal) = site.check_origin(&headers) {
        return refusal.into_response();
    }
    let cookie = sign_in::secret_in(&headers);
    // The usual buffers would take a quarter of a megabyte for each page.
    let upgrade = upgrade
        .read_buffer_size(MAX_MESSAGE_BYTES)
        .write_buffer_size(0)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES);
    let waiting = site.waiting.admit().await;
    upgrade.on_upgrade(async move |inner| {
        let now = Instant::now();
        let mut socket = Socket {
            inner,
            limiter: RateLimiter::new(MESSAGE_RATE, now),
            heard_at: now,
        };
        serve(&site, &mut socket, cookie, waiting).await.ok();
    })
}

/// A page's first message, once its secret has been found good.
pub struct Hello {
    pub caller: Caller,
    pub secret: Secret,
    pub address: Option<String>,
}

async fn receive_hello(
    site: &Site,
    socket: &mut Socket,
    cookie: Option<Secret>,
) -> Result<Hello, Closed> {
    let first = timeout(timing::TIME_TO_SIGN_IN.get(), socket.receive()).await;
    let Ok(Ok(ClientMessage::Hello {
        version,
        secret,
        had_spent_link,
        languages,
        address,
    })) = first
    else {
        return Err(Closed);
    };
    if version != *assets::VERSION {
        socket.send(&ServerMessage::Reload).await?;
        return Err(Closed);
    }
    let known = languages
        .into_iter()
        .find(|tag| Language::find(tag).is_some());
    let locale = Locale(known.unwrap_or_default());
    // Cookies are shared by every port of a host, so `mancala web` uses none.
    let (secret, goodbye) = match (site.is_local(), had_spent_link) {
        (true, _) => (secret.map(Secret), Goodbye::WrongLocalSecret),
        (false, true) => (cookie, Goodbye::SpentLink),
        (false, false) => (cookie, Goodbye::NotSignedIn),
    };
    // The page comes back by itself if the database has failed.
    if let Some(secret) = secret
        && let Some(caller) = site.caller(&secret, &locale).await.map_err(|_| Closed)?
    {
        return Ok(Hello {
            caller,
            secret,
            address,
        });
    }
    socket.refuse(site.view(&locale), goodbye).await
}

async fn serve(
    site: &Site,
    socket: &mut Socket,
    cookie: Option<Secret>,
    waiting: ConnectionPermit,
) -> Result<(), Closed> {
    let hello = waiting.run(receive_hello(site, socket, cookie)).await;
    let hello = hello.ok_or(Closed)??;
    let Some(_permit) = site.capacity.admit_page(hello.caller.player) else {
        return socket
            .refuse(site.view(&hello.caller.locale), Goodbye::TooManyPages)
            .await;
    };
    site.service.metrics.web_pages.inc();
    let outcome = session::run(site, socket, hello).await;
    site.service.metrics.web_pages.dec();
    outcome
}

impl Socket {
    /// Returns the page's next message. One that is malformed, too large or too frequent closes the socket.
    pub async fn receive(&mut self) -> Result<ClientMessage, Closed> {
        loop {
            // A page with many messages queued must not keep this thread from other tasks.
            yield_now().await;
            let Some(Ok(message)) = self.inner.recv().await else {
                return Err(Closed);
            };
            self.heard_at = Instant::now();
            if !self.limiter.reserve(self.heard_at).is_zero() {
                return self.close_for("too many messages").await;
            }
            let parsed = match message {
                Message::Ping(_) | Message::Pong(_) => continue,
                Message::Close(_) => return Err(Closed),
                Message::Text(text) => serde_json::from_str(&text).ok(),
                Message::Binary(_) => None,
            };
            return match parsed {
                Some(message) => Ok(message),
                None => self.close_for("a malformed message").await,
            };
        }
    }

    pub async fn close_for<T>(&mut self, reason: &'static str) -> Result<T, Closed> {
        let frame = CloseFrame {
            code: close_code::POLICY,
            reason: reason.into(),
        };
        self.send_frame(Message::Close(Some(frame))).await?;
        Err(Closed)
    }

    pub async fn send(&mut self, message: &ServerMessage) -> Result<(), Closed> {
        let json =
            serde_json::to_string(message).expect("a message is made of strings and numbers");
        self.send_frame(Message::text(json)).await
    }

    pub async fn send_file(&mut self, bytes: Vec<u8>) -> Result<(), Closed> {
        self.send_frame(Message::binary(bytes)).await
    }

    /// Sends a ping, which the browser answers, and a message, since a script cannot see a ping.
    pub async fn send_heartbeat(&mut self, now: i64) -> Result<(), Closed> {
        if self.heard_at.elapsed() > timing::MAX_PAGE_SILENCE.get() {
            return Err(Closed);
        }
        self.send_frame(Message::Ping(Default::default())).await?;
        self.send(&ServerMessage::Heartbeat { now }).await
    }

    async fn send_frame(&mut self, frame: Message) -> Result<(), Closed> {
        match timeout(timing::PAGE_SEND_TIMEOUT.get(), self.inner.send(frame)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Closed),
        }
    }

    /// Tells the page why it is not let in.
    pub async fn refuse<T>(&mut self, view: View<'_>, goodbye: Goodbye) -> Result<T, Closed> {
        let refusal = ServerMessage::Refused {
            reason: goodbye.words(view),
            language: view.language.locale().0,
            may_retry: matches!(goodbye, Goodbye::TooManyPages),
        };
        self.send(&refusal).await?;
        Err(Closed)
    }
}
