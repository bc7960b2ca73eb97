//! Exchanging a link's ticket for a cookie, by which the browser is then remembered.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use super::{Access, PublicUrl, Site};
use crate::app::{Request, SIGN_IN_LIFETIME, Secret};
use crate::service::{Pool, ServiceError};

const COOKIE_NAME: &str = "mancala";

/// Returns the secret in a request's cookie.
pub fn secret_in(headers: &HeaderMap) -> Option<Secret> {
    let lines = headers.get_all(header::COOKIE).iter();
    let mut cookies = lines
        .filter_map(|line| line.to_str().ok())
        .flat_map(Cookie::split_parse)
        .flatten();
    cookies
        .find(|cookie| cookie.name() == COOKIE_NAME)
        .map(|cookie| Secret(cookie.value().into()))
}

/// Takes a ticket as its body. Answers with the address that the link was for.
pub async fn redeem(State(site): State<Arc<Site>>, headers: HeaderMap, ticket: String) -> Response {
    let Access::Members(url) = &site.access else {
        return StatusCode::NOT_FOUND.into_response();
    };
    if let Err(refusal) = site.check_origin(&headers) {
        return refusal.into_response();
    }
    match exchange(&site, Secret(ticket)).await {
        Ok(Some((secret, address))) => {
            ([(header::SET_COOKIE, cookie(url, secret))], address.id()).into_response()
        }
        Ok(None) => StatusCode::GONE.into_response(),
        Err(_) => StatusCode::SERVICE_UNAVAILABLE.into_response(),
    }
}

async fn exchange(site: &Site, ticket: Secret) -> Result<Option<(Secret, Request)>, ServiceError> {
    let tried = ticket.clone();
    if !site
        .service
        .read(Pool::SignIns, move |app| app.is_ticket(&tried))
        .await?
    {
        return Ok(None);
    }
    let redeemed = site
        .service
        .write(Pool::SignIns, move |app| app.redeem_ticket(&ticket))
        .await?;
    Ok(redeemed.map(|(secret, game)| (secret, game.map_or(Request::Menu, Request::Watch))))
}

fn cookie(url: &PublicUrl, secret: Secret) -> String {
    Cookie::build((COOKIE_NAME, secret.0))
        .http_only(true)
        .secure(url.is_https())
        .same_site(SameSite::Lax)
        .path(url.path())
        .max_age(Duration::seconds(SIGN_IN_LIFETIME.num_seconds()))
        .to_string()
}
