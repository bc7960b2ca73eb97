//! `/healthz` and `/metrics`.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};
use tokio::net::TcpListener;

use super::{Bot, BotError};
use crate::app::SystemRefusal;

type Labelled = Family<[(&'static str, String); 1], Counter>;

pub struct Metrics {
    pub answer_seconds: Histogram,
    pub deferrals: Counter,
    pub database_errors: Counter,
    pub panics: Counter,
    interactions: Labelled,
    refusals: Labelled,
    discord_errors: Labelled,
    gateway_up: Gauge,
    healthy: Gauge,
    uploading_bytes: Gauge,
    in_flight: Gauge,
    solver_jobs: Gauge,
    registry: Registry,
}

fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    pub fn new() -> Metrics {
        let mut registry = Registry::with_prefix("mancala");
        let answer_seconds =
            Histogram::new([0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0, 10.0]);
        registry.register(
            "answer_seconds",
            "Time from an interaction to its delivered answer",
            answer_seconds.clone(),
        );
        Metrics {
            gateway_up: add(
                &mut registry,
                "gateway_up",
                "1 while every shard is connected",
            ),
            healthy: add(
                &mut registry,
                "healthy",
                "1 while every player can be served",
            ),
            uploading_bytes: add(
                &mut registry,
                "uploading_bytes",
                "Room on the line taken by pictures",
            ),
            answer_seconds,
            deferrals: add(&mut registry, "deferrals", "Answers that were deferred"),
            database_errors: add(&mut registry, "database_errors", "Transactions that failed"),
            panics: add(&mut registry, "panics", "Requests that panicked"),
            interactions: add(
                &mut registry,
                "interactions",
                "Commands and presses received",
            ),
            refusals: add(
                &mut registry,
                "refusals",
                "Interactions turned away by a limit",
            ),
            discord_errors: add(
                &mut registry,
                "discord_errors",
                "Requests that Discord refused; status 0 is no answer",
            ),
            in_flight: add(&mut registry, "in_flight", "Interactions in hand"),
            solver_jobs: add(
                &mut registry,
                "solver_jobs",
                "Sage turns and reviews queued or running",
            ),
            registry,
        }
    }

    pub fn count_interaction(&self, is_press: bool) {
        self.interactions
            .get_or_create(&[("kind", if is_press { "press" } else { "command" }.into())])
            .inc();
    }

    pub fn count_refusal(&self, refusal: &SystemRefusal) {
        let limit = if matches!(
            refusal,
            SystemRefusal::Flooding { .. } | SystemRefusal::OneAtATime
        ) {
            "flood"
        } else if *refusal == SystemRefusal::Busy {
            "busy"
        } else {
            return;
        };
        self.refusals
            .get_or_create(&[("limit", limit.into())])
            .inc();
    }

    /// For hosts who read the log and not the metrics.
    pub fn summary(&self) -> String {
        let count = |family: &Labelled, label, value: &str| {
            family
                .get(&[(label, value.into())])
                .map_or(0, |counter| counter.get())
        };
        let [commands, presses] =
            ["command", "press"].map(|kind| count(&self.interactions, "kind", kind));
        let [flood, busy] = ["flood", "busy"].map(|limit| count(&self.refusals, "limit", limit));
        let deferred = self.deferrals.get();
        format!(
            "since the start: {commands} commands, {presses} presses; {deferred} deferred, {flood} floods refused, {busy} told busy"
        )
    }

    pub fn count_discord_error(&self, status: u16) {
        self.discord_errors
            .get_or_create(&[("status", status.to_string())])
            .inc();
    }
}

/// Separate from serving, so that a taken port stops the start before anything is asked of Discord.
pub async fn listen(address: Option<SocketAddr>) -> Result<Option<TcpListener>, BotError> {
    let Some(address) = address else {
        return Ok(None);
    };
    let listener = TcpListener::bind(address)
        .await
        .map_err(|error| BotError::Metrics(address, error))?;
    tracing::info!(
        "serving /healthz and /metrics on {}",
        listener.local_addr().unwrap_or(address)
    );
    Ok(Some(listener))
}

pub fn serve(listener: Option<TcpListener>, bot: &Arc<Bot>) {
    if let Some(listener) = listener {
        let routes = Router::new()
            .route("/healthz", get(health))
            .route("/metrics", get(report));
        tokio::spawn(axum::serve(listener, routes.with_state(bot.clone())).into_future());
    }
}

async fn health(State(bot): State<Arc<Bot>>) -> impl IntoResponse {
    match bot.app.health().outage() {
        _ if bot.stopping.is_cancelled() => (
            StatusCode::SERVICE_UNAVAILABLE,
            "the bot is stopping\n".into(),
        ),
        Some(outage) => (StatusCode::SERVICE_UNAVAILABLE, format!("{outage}\n")),
        None => (StatusCode::OK, "ok\n".into()),
    }
}

async fn report(State(bot): State<Arc<Bot>>) -> impl IntoResponse {
    let health = bot.app.health();
    bot.metrics
        .gateway_up
        .set(health.all_shards_connected().into());
    bot.metrics.healthy.set(health.outage().is_none().into());
    bot.metrics
        .uploading_bytes
        .set(bot.uploads.bytes_in_use() as i64);
    bot.metrics.in_flight.set(bot.in_flight() as i64);
    bot.metrics.solver_jobs.set(bot.app.solver_jobs() as i64);
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &bot.metrics.registry).ok();
    (
        [(
            header::CONTENT_TYPE,
            "application/openmetrics-text; version=1.0.0; charset=utf-8",
        )],
        text,
    )
}
