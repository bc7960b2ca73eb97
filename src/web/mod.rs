//! The web front end: the live board.
//!
//! It serves the page's [`assets`], and one [`socket`] for each open page. A [`session`] turns that
//! page's messages into requests, and sends each [`screen`] back as data. The page holds no rules and
//! no words.

mod access;
mod address;
mod assets;
mod board;
mod capacity;
mod chart;
pub mod protocol;
pub mod screen;
mod session;
mod socket;
mod spans;

use std::sync::Arc;

use axum::routing::get;
use axum::{Router, middleware};
use tokio::net::TcpListener;

use self::capacity::Capacity;
use crate::app::Secret;
use crate::game::{Locale, PlayerId};
use crate::service::listener::{self, ConnectionLimit};
use crate::service::{Pool, Service, ServiceError};
use crate::view::{Host, Language, View};

pub use self::access::{Access, PublicUrl};
#[cfg(feature = "unstable")]
pub use self::capacity::{MAX_PAGES, MAX_PAGES_OF_A_MEMBER};

/// What every open page shares.
pub struct Site {
    service: Arc<Service>,
    access: Access,
    /// The sockets that have yet to sign in.
    waiting: ConnectionLimit,
    capacity: Capacity,
    contact: Option<String>,
    makes_daily_backups: bool,
}

impl Site {
    pub fn new(service: Arc<Service>, access: Access, host: Host) -> Site {
        Site {
            service,
            access,
            waiting: ConnectionLimit::default(),
            capacity: Capacity::default(),
            contact: host.contact.map(Into::into),
            makes_daily_backups: host.makes_daily_backups,
        }
    }

    /// Serves the page until the process ends.
    pub fn serve(self, listener: TcpListener) {
        let site = Arc::new(self);
        let routes = Router::new()
            .route("/", get(assets::index))
            .route("/socket", get(socket::upgrade))
            .route("/{version}/{name}", get(assets::file))
            .layer(middleware::from_fn_with_state(
                site.clone(),
                access::check_host,
            ))
            .with_state(site);
        listener::serve(listener, routes);
    }

    /// Returns the player whom a secret stands for, if it is still good.
    async fn owner_of(&self, secret: &Secret) -> Result<Option<PlayerId>, ServiceError> {
        if let Access::Local(own) = &self.access {
            // Comparing hashes takes a time that says nothing about the secret.
            return Ok((own.hash() == secret.hash()).then_some(PlayerId::LOCAL));
        }
        let secret = secret.clone();
        let found = self
            .service
            .read(Pool::SignIns, move |app| app.find_sign_in(&secret))
            .await?;
        Ok(found.map(|sign_in| sign_in.player))
    }

    fn is_local(&self) -> bool {
        matches!(self.access, Access::Local(_))
    }

    fn view(&self, locale: &Locale) -> View<'_> {
        View {
            language: Language::of(locale),
            host: Host {
                invite_link: None,
                contact: self.contact.as_deref(),
                makes_daily_backups: self.makes_daily_backups,
                web_url: match &self.access {
                    Access::Members(url) => Some(url.as_str()),
                    Access::Local(_) => None,
                },
            },
            now: self.service.app.now(),
        }
    }
}
