//! The web front end: the live board.
//!
//! It serves the page's [`assets`], and one [`socket`] for each open page. A [`session`] turns that
//! page's messages into requests, and sends back the screens that `view::web` builds. The page holds
//! no rules and no words.

mod access;
mod assets;
mod capacity;
mod follow;
mod protocol;
mod session;
mod sign_in;
mod socket;

use std::sync::{Arc, Once};

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Router, middleware};
use tokio::net::TcpListener;
use tower_http::compression::CompressionLayer;

use self::capacity::Capacity;
use crate::app::{Caller, Secret};
use crate::game::Locale;
use crate::service::listener::{self, ConnectionLimit};
use crate::service::{Pool, Service, ServiceError};
use crate::view::web::local_player_name;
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
    /// Each kind of refusal is logged once, so that strangers cannot fill the log.
    logged_host: Once,
    logged_origin: Once,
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
            logged_host: Once::new(),
            logged_origin: Once::new(),
        }
    }

    /// Serves the page until the process ends.
    pub fn serve(self, listener: TcpListener) {
        let site = Arc::new(self);
        let routes = Router::new()
            .route("/", get(assets::index))
            .route("/{version}/{*name}", get(assets::file))
            .layer(CompressionLayer::new())
            .route("/sign-in", post(sign_in::redeem))
            .route("/socket", get(socket::upgrade))
            .layer(DefaultBodyLimit::max(socket::MAX_MESSAGE_BYTES))
            .layer(middleware::from_fn_with_state(
                site.clone(),
                access::check_host,
            ))
            .with_state(site);
        listener::serve(listener, routes);
    }

    /// Returns who a secret stands for, if it is still good. `locale` is the browser's.
    async fn caller(
        &self,
        secret: &Secret,
        locale: &Locale,
    ) -> Result<Option<Caller>, ServiceError> {
        let Access::Local(own) = &self.access else {
            let secret = secret.clone();
            return self
                .service
                .read(Pool::SignIns, move |app| app.signed_in_as(&secret))
                .await;
        };
        let name = local_player_name(Language::of(locale));
        let caller = Caller {
            on_web: true,
            ..Caller::local(name, locale.clone())
        };
        // Comparing hashes takes a time that says nothing about the secret.
        Ok((own.hash() == secret.hash()).then_some(caller))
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
