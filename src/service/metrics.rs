//! The counters and gauges behind `/metrics`.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use crate::app::SystemRefusal;
use crate::store::Totals;

type Labelled = Family<[(&'static str, String); 1], Counter>;

/// Declares [`Metrics`]. A field's name is its metric's, and its comment is the metric's help.
macro_rules! metrics {
    ($(#[doc = $help:literal] $visibility:vis $name:ident: $kind:ty,)*) => {
        pub struct Metrics {
            $(#[doc = $help] $visibility $name: $kind,)*
            pub answer_seconds: Histogram,
            pub(super) registry: Registry,
        }

        fn register_all(mut registry: Registry, answer_seconds: Histogram) -> Metrics {
            $(
                let $name = <$kind>::default();
                registry.register(stringify!($name), $help.trim(), $name.clone());
            )*
            Metrics { $($name,)* answer_seconds, registry }
        }
    };
}

metrics! {
    /// Daily backups made
    pub(super) backups: Counter,
    /// Daily backups that failed
    pub(super) backup_errors: Counter,
    /// Games stored
    games: Gauge,
    /// Games that have not ended
    open_games: Gauge,
    /// Players stored
    players: Gauge,
    /// Servers that have used the bot
    servers: Gauge,
    /// Messages that are due and not yet sent
    outbox_backlog: Gauge,
    /// 1 while every shard is connected
    pub(super) gateway_up: Gauge,
    /// 1 while every player can be served
    pub(super) healthy: Gauge,
    /// Bytes of pictures being uploaded
    pub uploading_bytes: Gauge,
    /// Presses on the live board
    pub web_presses: Counter,
    /// Pages of the live board that are open
    pub web_pages: Gauge,
    /// Answers that were deferred
    pub deferrals: Counter,
    /// Transactions that failed
    pub database_errors: Counter,
    /// Requests that panicked
    pub panics: Counter,
    /// Commands and presses received
    interactions: Labelled,
    /// Interactions turned away by a limit
    refusals: Labelled,
    /// Requests that Discord refused; status 0 is no answer
    discord_errors: Labelled,
    /// Interactions being answered
    pub(super) in_flight: Gauge,
    /// Sage turns and reviews queued or running
    pub(super) solver_jobs: Gauge,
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
        let metrics = register_all(registry, answer_seconds);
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
        let limit = match refusal {
            SystemRefusal::Flooding { .. } | SystemRefusal::OneAtATime => "flood",
            SystemRefusal::Busy => "busy",
            _ => return,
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
