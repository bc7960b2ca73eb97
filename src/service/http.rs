//! The listener for `/healthz` and `/metrics`.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;

use super::{Pool, Service, listener};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub fn serve(listener: TcpListener, service: Arc<Service>) {
    let routes = Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics));
    listener::serve(listener, routes.with_state(service));
}

async fn health(State(service): State<Arc<Service>>) -> impl IntoResponse {
    let fault = match service.app.health().lasting_outage() {
        _ if service.stopping.is_cancelled() => "the bot is stopping".into(),
        Some(outage) => outage.to_string(),
        None => return (StatusCode::OK, "ok\n".into()),
    };
    (StatusCode::SERVICE_UNAVAILABLE, fault + "\n")
}

async fn metrics(State(service): State<Arc<Service>>) -> impl IntoResponse {
    let (health, metrics) = (service.app.health(), &service.metrics);
    metrics.gateway_up.set(health.all_shards_connected().into());
    metrics
        .healthy
        .set(health.lasting_outage().is_none().into());
    metrics.in_flight.set(service.limits.in_flight() as i64);
    metrics.solver_jobs.set(service.app.solver_jobs() as i64);
    if let Ok(totals) = service.read(Pool::Pages, |app| app.totals()).await {
        metrics.set_totals(totals);
    }
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &metrics.registry).ok();
    ([(header::CONTENT_TYPE, OPEN_METRICS)], text)
}
