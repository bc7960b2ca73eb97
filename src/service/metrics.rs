//! The counters and gauges behind `/metrics`.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};

use crate::app::SystemRefusal;
use crate::store::Totals;

type Labelled = Family<[(&'static str, String); 1], Counter>;

pub struct Metrics {
    pub answer_seconds: Histogram,
    pub deferrals: Counter,
    pub web_presses: Counter,
    pub web_pages: Gauge,
    pub database_errors: Counter,
    pub panics: Counter,
    pub(super) backups: Counter,
    pub(super) backup_errors: Counter,
    games: Gauge,
    open_games: Gauge,
    players: Gauge,
    servers: Gauge,
    outbox_backlog: Gauge,
    interactions: Labelled,
    refusals: Labelled,
    discord_errors: Labelled,
    pub(super) gateway_up: Gauge,
    pub(super) healthy: Gauge,
    pub uploading_bytes: Gauge,
    pub(super) in_flight: Gauge,
    pub(super) solver_jobs: Gauge,
    pub(super) registry: Registry,
}

fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    pub(super) fn new() -> Metrics {
        let mut registry = Registry::with_prefix("mancala");
        let answer_seconds =
            Histogram::new([0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0, 10.0]);
        registry.register(
            "answer_seconds",
            "Time from an interaction to its delivered answer",
            answer_seconds.clone(),
        );
        let metrics = Metrics {
            backups: add(&mut registry, "backups", "Daily backups made"),
            backup_errors: add(&mut registry, "backup_errors", "Daily backups that failed"),
            games: add(&mut registry, "games", "Games stored"),
            open_games: add(&mut registry, "open_games", "Games that have not ended"),
            players: add(&mut registry, "players", "Players stored"),
            servers: add(&mut registry, "servers", "Servers that have used the bot"),
            outbox_backlog: add(
                &mut registry,
                "outbox_backlog",
                "Messages that are due and not yet sent",
            ),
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
                "Bytes of pictures being uploaded",
            ),
            web_presses: add(&mut registry, "web_presses", "Presses on the live board"),
            web_pages: add(
                &mut registry,
                "web_pages",
                "Pages of the live board that are open",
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
            in_flight: add(&mut registry, "in_flight", "Interactions being answered"),
            solver_jobs: add(
                &mut registry,
                "solver_jobs",
                "Sage turns and reviews queued or running",
            ),
            registry,
        };
        // A series that is absent until its first count cannot be alerted on.
        for (family, label, values) in [
            (&metrics.interactions, "kind", &["command", "press"][..]),
            (&metrics.refusals, "limit", &["flood", "busy"]),
            (
                &metrics.discord_errors,
                "status",
                &["0", "400", "401", "403", "404", "429", "500", "502", "503"],
            ),
        ] {
            for &value in values {
                family.get_or_create(&[(label, value.into())]).get();
            }
        }
        metrics
    }

    pub(super) fn set_totals(&self, totals: Totals) {
        self.games.set(totals.games);
        self.open_games.set(totals.open_games);
        self.players.set(totals.players);
        self.servers.set(totals.servers);
        self.outbox_backlog.set(totals.outbox_backlog);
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

    /// Returns a line of totals, for hosts who read the log and not the metrics.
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
