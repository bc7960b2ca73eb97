//! Who may reach the page: the checks of `Host` and `Origin`.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use url::Url;

use super::Site;
use crate::app::Secret;

pub enum Access {
    /// Members, who come through a proxy with a ticket from Discord.
    Members(PublicUrl),
    /// The one player of `mancala web`, who has this secret.
    Local(Secret),
}

/// The address at which members reach the page. It ends in a slash.
#[derive(Clone, Debug)]
pub struct PublicUrl(Url);

impl PublicUrl {
    /// Reads an address. Plain HTTP would show tickets to the network, so only loopback may use it.
    pub fn parse(typed: &str) -> Option<PublicUrl> {
        let mut url = Url::parse(typed).ok()?;
        let is_safe =
            url.scheme() == "https" || (url.scheme() == "http" && is_loopback(url.host_str()?));
        let is_plain = url.query().is_none()
            && url.fragment().is_none()
            && url.username().is_empty()
            && url.password().is_none();
        url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
        (is_safe && is_plain).then_some(PublicUrl(url))
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    pub fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }

    pub fn is_https(&self) -> bool {
        self.0.scheme() == "https"
    }

    pub fn path(&self) -> &str {
        self.0.path()
    }
}

fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host == "localhost" || address.is_ok_and(|address| address.is_loopback())
}

impl Access {
    /// Some proxies pass the public name on, and others name the loopback address that they call.
    fn allows_host(&self, host: &str) -> bool {
        is_loopback(host) || matches!(self, Access::Members(url) if url.0.host_str() == Some(host))
    }

    fn allows_origin(&self, headers: &HeaderMap) -> bool {
        let read = |name| headers.get(name).and_then(|value| value.to_str().ok());
        let own = match self {
            Access::Members(url) => url.origin(),
            Access::Local(_) => format!("http://{}", read(header::HOST).unwrap_or_default()),
        };
        read(header::ORIGIN) == Some(&own)
    }
}

impl Site {
    /// Refuses a request that does not come from our own page.
    pub(super) fn check_origin(
        &self,
        headers: &HeaderMap,
    ) -> Result<(), (StatusCode, &'static str)> {
        if self.access.allows_origin(headers) {
            return Ok(());
        }
        self.logged_origin.call_once(|| {
            tracing::warn!("refused a page whose Origin is not WEB_URL's. If members cannot connect, set WEB_URL to the address in their browser");
        });
        Err((
            StatusCode::FORBIDDEN,
            "Only a page at the bot's WEB_URL may connect.\n",
        ))
    }
}

/// Refuses a request for another name, such as one whose DNS has been pointed at this machine.
pub(super) async fn check_host(
    State(site): State<Arc<Site>>,
    request: Request,
    next: Next,
) -> Response {
    let host = request.headers().get(header::HOST);
    let authority = host.and_then(|host| Authority::try_from(host.as_bytes()).ok());
    if authority.is_some_and(|authority| site.access.allows_host(&authority.host().to_lowercase()))
    {
        return next.run(request).await;
    }
    site.logged_host.call_once(|| {
        tracing::warn!("refused a request whose Host is not WEB_URL's. If members cannot connect, make the proxy pass the Host header on");
    });
    let reason =
        "This is not the live board's address. A proxy must pass on the Host of WEB_URL.\n";
    (StatusCode::MISDIRECTED_REQUEST, reason).into_response()
}
