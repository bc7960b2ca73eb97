//! Reaching the live board through `WEB_URL`, as a member's browser would.

use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use reqwest::{Client, StatusCode, header};

use crate::web::PublicUrl;

const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Loads the page and opens its socket. An error names the cause and the cure.
pub fn reach(url: &PublicUrl) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(async {
        // A socket is opened over HTTP/1.1.
        let client = Client::builder().http1_only().timeout(TIME_LIMIT).build()?;
        let page = client.get(url.as_str()).send().await.map_err(unreachable)?;
        explain(page.status())?;
        ensure!(
            page.text().await.map_err(unreachable)?.contains("data-version="),
            "WEB_URL serves some other page. Point the proxy at WEB_ADDR."
        );
        let socket = client
            .get(format!("{}socket", url.as_str()))
            .header(header::ORIGIN, url.origin())
            .header(header::CONNECTION, "Upgrade")
            .header(header::UPGRADE, "websocket")
            .header(header::SEC_WEBSOCKET_VERSION, "13")
            .header(header::SEC_WEBSOCKET_KEY, "bWFuY2FsYSBjaGVjayAxNg==");
        match socket.send().await.map_err(unreachable)?.status() {
            StatusCode::SWITCHING_PROTOCOLS => Ok(()),
            StatusCode::FORBIDDEN => bail!("the running bot refuses pages from WEB_URL. If you have changed WEB_URL, restart the bot."),
            status => bail!("WEB_URL serves the page, but its WebSocket got {status}. Make the proxy pass the Upgrade and Connection headers on, as docs/hosting.md shows."),
        }
    })
}

fn explain(status: StatusCode) -> Result<()> {
    match status {
        StatusCode::OK => Ok(()),
        StatusCode::MISDIRECTED_REQUEST => bail!(
            "the bot refuses the Host that the proxy sends. Make the proxy pass the Host header on."
        ),
        StatusCode::NOT_FOUND => bail!(
            "WEB_URL answers {status}. Point the proxy at WEB_ADDR, and if WEB_URL has a path, make the proxy strip it."
        ),
        _ => bail!("WEB_URL answers {status}. Point the proxy at WEB_ADDR."),
    }
}

fn unreachable(error: reqwest::Error) -> anyhow::Error {
    let cause = anyhow::Error::from(error).root_cause().to_string();
    anyhow!(
        "WEB_URL cannot be reached from here: {cause}. Check its name, its certificate, and that the proxy is running."
    )
}
