//! One page's socket: its limits, and signing it in.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use tokio::task::yield_now;
use tokio::time::{Instant, timeout};

use super::protocol::{ClientMessage, ServerMessage};
use super::spans::line;
use super::{Access, Site, assets, session};
use crate::app::{Caller, Secret, Session};
use crate::game::{Locale, PlayerId};
use crate::service::listener::ConnectionPermit;
use crate::service::rate_limiter::{Rate, RateLimiter};
use crate::service::{Pool, ServiceError};
use crate::timing;
use crate::view::Language;
use crate::view::web::local_player_name;
use crate::view::{Text, View, say};

const MAX_MESSAGE_BYTES: usize = 1024;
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
    if !site.access.allows_origin(&headers) {
        return (
            StatusCode::FORBIDDEN,
            "Only the live board's own page may connect.\n",
        )
            .into_response();
    }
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
        serve(&site, &mut socket, waiting).await.ok();
    })
}

/// A page's first message, once its secret has been found good.
struct Hello {
    player: PlayerId,
    secret: Secret,
    locale: Locale,
    address: Option<String>,
}

async fn receive_hello(site: &Site, socket: &mut Socket) -> Result<Hello, Closed> {
    let first = timeout(timing::TIME_TO_SIGN_IN.get(), socket.receive()).await;
    let Ok(Ok(ClientMessage::Hello {
        version,
        secret,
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
    let locale = Locale(
        languages
            .into_iter()
            .find(|tag| Language::find(tag).is_some())
            .unwrap_or_default(),
    );
    let secret = Secret(secret);
    // The page comes back by itself if the database has failed.
    let Some(player) = site.owner_of(&secret).await.map_err(|_| Closed)? else {
        return socket.refuse_link(site, &locale).await;
    };
    Ok(Hello {
        player,
        secret,
        locale,
        address,
    })
}

async fn serve(site: &Site, socket: &mut Socket, waiting: ConnectionPermit) -> Result<(), Closed> {
    let hello = waiting.run(receive_hello(site, socket)).await;
    let Hello {
        player,
        secret,
        locale,
        address,
    } = hello.ok_or(Closed)??;
    // This comes before signing in, so that a page which is turned away keeps its ticket.
    let Some(_permit) = site.capacity.admit_page(player) else {
        let view = site.view(&locale);
        let reason = say!(view, "web-too-many-pages");
        return socket.refuse(view, &reason, true).await;
    };
    match sign_in(site, secret, &locale).await.map_err(|_| Closed)? {
        Some(signed_in) => {
            site.service.metrics.web_pages.inc();
            let outcome = session::run(site, socket, signed_in, address).await;
            site.service.metrics.web_pages.dec();
            outcome
        }
        None => socket.refuse_link(site, &locale).await,
    }
}

async fn sign_in(
    site: &Site,
    secret: Secret,
    browsers_locale: &Locale,
) -> Result<Option<Session>, ServiceError> {
    let Access::Local(_) = site.access else {
        return site
            .service
            .write(Pool::SignIns, move |app| app.sign_in(secret))
            .await;
    };
    let name = local_player_name(Language::of(browsers_locale));
    let caller = Caller {
        on_web: true,
        ..Caller::local(name, browsers_locale.clone())
    };
    Ok(Some(Session { secret, caller }))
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
    pub async fn send_heartbeat(&mut self) -> Result<(), Closed> {
        if self.heard_at.elapsed() > timing::MAX_PAGE_SILENCE.get() {
            return Err(Closed);
        }
        self.send_frame(Message::Ping(Default::default())).await?;
        self.send(&ServerMessage::Heartbeat).await
    }

    async fn send_frame(&mut self, frame: Message) -> Result<(), Closed> {
        match timeout(timing::PAGE_SEND_TIMEOUT.get(), self.inner.send(frame)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Closed),
        }
    }

    /// Tells the page that its secret is no good, and how to get another.
    pub async fn refuse_link<T>(&mut self, site: &Site, locale: &Locale) -> Result<T, Closed> {
        let view = site.view(locale);
        let reason = if site.is_local() {
            say!(view, "web-link-spent-locally")
        } else {
            say!(view, "web-link-spent")
        };
        self.refuse(view, &reason, false).await
    }

    async fn refuse<T>(
        &mut self,
        view: View<'_>,
        reason: &Text,
        may_retry: bool,
    ) -> Result<T, Closed> {
        let refusal = ServerMessage::Refused {
            lines: vec![line(view, reason)],
            language: view.language.locale().0,
            may_retry,
        };
        self.send(&refusal).await?;
        Err(Closed)
    }
}
