//! The page's files, which are compiled in.
//!
//! All but the page itself are served under a hash of their contents. So a browser can keep them for
//! ever, and still never runs an old script against a new server.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use axum::extract::{Path, State};
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use rust_embed::RustEmbed;
use sha2::{Digest, Sha256};

use super::Site;
use crate::app::hex;
use crate::render::FONT;
use crate::view::{Language, web};

#[derive(RustEmbed)]
#[folder = "assets/web"]
struct Files;

const FONT_NAME: &str = "Inter-ExtraBold.otf";
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; \
                      connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = Sha256::new_with_prefix(FONT);
    for file in Files::iter().filter_map(|name| Files::get(&name)) {
        hasher.update(file.metadata.sha256_hash());
    }
    hex(&hasher.finalize()[..6])
});

fn headers(content_type: &'static str, caching: &'static str) -> [(HeaderName, &'static str); 5] {
    [
        (header::CONTENT_TYPE, content_type),
        (header::CACHE_CONTROL, caching),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ]
}

/// Serves the page, with the one sentence that it needs before it has connected.
pub async fn index(State(site): State<Arc<Site>>, request: HeaderMap) -> Response {
    let accepted = request
        .get(header::ACCEPT_LANGUAGE)
        .and_then(|value| value.to_str().ok());
    let mut tags = accepted.unwrap_or_default().split([',', ';']);
    let language = tags
        .find_map(|tag| Language::find(tag.trim()))
        .unwrap_or_else(Language::english);
    let file = Files::get("index.html").expect("the page is compiled in");
    let page = String::from_utf8_lossy(&file.data)
        .replace("{version}", &VERSION)
        .replace("{language}", &language.locale().0)
        .replace("{kind}", if site.is_local() { "local" } else { "members" })
        .replace("{offline}", &web::offline(language, site.is_local()));
    (headers("text/html; charset=utf-8", "no-store"), page).into_response()
}

pub async fn file(Path((version, name)): Path<(String, String)>) -> Response {
    match find(&name).filter(|_| version == *VERSION) {
        Some((content_type, bytes)) => {
            (headers(content_type, "max-age=31536000, immutable"), bytes).into_response()
        }
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

fn find(name: &str) -> Option<(&'static str, Cow<'static, [u8]>)> {
    let content_type = match name.rsplit_once('.')?.1 {
        _ if name == FONT_NAME => return Some(("font/otf", FONT.into())),
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "webmanifest" => "application/manifest+json",
        _ => return None,
    };
    Some((content_type, Files::get(name)?.data))
}
