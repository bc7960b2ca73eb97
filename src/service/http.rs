//! The listener for `/healthz` and `/metrics`.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;

use super::Service;

/// Binds the port. This is apart from [`serve`], so that a port in use stops the start early.
pub async fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let listener = TcpListener::bind(address).await?;
    tracing::info!(
        "serving /healthz and /metrics on {}",
        listener.local_addr()?
    );
    Ok(listener)
}

pub fn serve(listener: TcpListener, service: Arc<Service>) {
    let routes = Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics));
    tokio::spawn(axum::serve(listener, routes.with_state(service)).into_future());
}

async fn health(State(service): State<Arc<Service>>) -> impl IntoResponse {
    match service.app.health().lasting_outage() {
        _ if service.stopping.is_cancelled() => (
            StatusCode::SERVICE_UNAVAILABLE,
            "the bot is stopping\n".into(),
        ),
        Some(outage) => (StatusCode::SERVICE_UNAVAILABLE, format!("{outage}\n")),
        None => (StatusCode::OK, "ok\n".into()),
    }
}

async fn metrics(State(service): State<Arc<Service>>) -> impl IntoResponse {
    let health = service.app.health();
    service
        .metrics
        .gateway_up
        .set(health.all_shards_connected().into());
    service
        .metrics
        .healthy
        .set(health.lasting_outage().is_none().into());

    service
        .metrics
        .in_flight
        .set(service.limits.in_flight() as i64);
    service
        .metrics
        .solver_jobs
        .set(service.app.solver_jobs() as i64);
    if let Ok(totals) = service.read(|app| app.totals()).await {
        service.metrics.set_totals(totals);
    }
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &service.metrics.registry).ok();
    (
        [(
            header::CONTENT_TYPE,
            "application/openmetrics-text; version=1.0.0; charset=utf-8",
        )],
        text,
    )
}
