//! The application: one blocking call from a [`Request`] to a [`Reply`], for any front end.
//!
//! Each feature has a module with its flows and its pages. A flow is a function that handles one
//! request. One that takes a `Transaction` may write, and one that takes a `Reader` cannot. A page
//! is plain data, which `view` puts into words.

mod account;
mod admin;
mod api;
mod boards;
mod context;
mod duel;
mod games;
mod learning;
mod play;
mod runtime;
mod tournament;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Weak};

use chrono::NaiveDate;
use parking_lot::Mutex;
use tokio::sync::watch;

pub use self::api::*;
pub use self::context::{Health, Outage, Seeds, TimeSource, Watched};
use self::context::{Transaction, Watchers, language};
use self::games::choose;
use self::runtime::outages;
use self::runtime::outbox::Report;
pub use self::runtime::route::Cost;
use self::runtime::solver::SolverQueues;
use crate::game::PlayerId;
use crate::game::duel::DailyStart;
use crate::game::{Locale, ServerId, Timestamp};
use crate::store::{Store, StoreError, StoreResult, Totals};

pub struct App {
    store: Store,
    seeds: Seeds,
    daily_start: DailyStart,
    health: Health,
    solver: SolverQueues,
    watchers: Watchers,
    /// Numbers replies and outbox jobs in the order that they were decided.
    last_number: AtomicU64,
    /// Results of delivered replies, which the next transaction records.
    waiting_reports: Mutex<Vec<Report>>,
    /// Whether the write-ahead log may still hold erased data.
    log_holds_erased: AtomicBool,
}

impl App {
    pub fn new(store: Store, clock: TimeSource, seeds: Seeds, daily_start: DailyStart) -> Arc<App> {
        Arc::new_cyclic(|app: &Weak<App>| App {
            store,
            health: Health::new(clock),
            seeds,
            daily_start,
            solver: SolverQueues::new(app.clone()),
            watchers: Watchers::default(),
            last_number: AtomicU64::new(0),
            waiting_reports: Mutex::default(),
            // The last run may have been killed before it could empty the log.
            log_holds_erased: AtomicBool::new(true),
        })
    }

    pub fn now(&self) -> Timestamp {
        self.health.now()
    }

    pub fn health(&self) -> &Health {
        &self.health
    }

    /// Returns a channel that has the number of each transaction which changes `subject`.
    pub fn watch(&self, subject: Watched) -> watch::Receiver<u64> {
        self.watchers.subscribe(subject)
    }

    /// Returns the caller's language, for text that is not a reply, such as suggestions.
    pub fn language_of(&self, caller: &Caller) -> StoreResult<Locale> {
        self.store.read(|db| language::of_member(db, caller))
    }

    /// Returns whether a player wants stones to move on the live board.
    pub fn animates_for(&self, player: PlayerId) -> StoreResult<bool> {
        let player = self.store.read(|db| db.player(player))?;
        Ok(player.preferences.animates_teaching())
    }

    /// Returns the games to offer for a `game` option.
    pub fn suggest_games(&self, caller: &Caller, list: GameList) -> StoreResult<Vec<ListedGame>> {
        self.store
            .read(|db| choose::suggestions(db, self.now(), caller, list))
    }

    /// Keeps this date from breaking any streak.
    pub fn excuse(&self, date: NaiveDate) -> StoreResult {
        // Work in batches, so that a running bot never waits long for the lock.
        for players in self.store.write(|db| db.excuse(date))?.chunks(200) {
            self.store.write(|db| {
                players
                    .iter()
                    .try_for_each(|&player| db.refresh_streak(player))
            })?;
        }
        Ok(())
    }

    /// Returns each kind of data that a server has, with its number of rows.
    pub fn server_data(&self, server: ServerId) -> StoreResult<Vec<(&'static str, i64)>> {
        self.store.read(|db| db.server_data(server))
    }

    pub fn forget_server(&self, server: ServerId) -> StoreResult {
        self.store.write(|db| db.forget_server(server))?;
        self.checkpoint();
        Ok(())
    }

    pub fn metadata(&self, name: &str) -> StoreResult<Option<String>> {
        self.store.read(|db| db.metadata(name))
    }

    pub fn save_metadata(&self, name: &str, value: &str) -> StoreResult {
        self.store.write(|db| db.save_metadata(name, value))
    }

    pub fn solver_jobs(&self) -> usize {
        self.solver.jobs()
    }

    /// Checkpoints the write-ahead log into the main file, unless a backup is reading it.
    pub fn close(&self) {
        log_failure(self.write(|_| Ok(())));
        self.checkpoint();
    }

    /// Moves what it can of the write-ahead log into the main file.
    pub fn checkpoint(&self) {
        log_failure(self.store.flush_log());
    }

    pub fn totals(&self) -> StoreResult<Totals> {
        self.store.read(|db| db.totals(self.now()))
    }

    fn next_number(&self) -> u64 {
        self.last_number.fetch_add(1, Ordering::Relaxed) + 1
    }

    /// Empties the write-ahead log after an erasure. A running backup prevents that, so each tick
    /// tries again.
    fn flush_erased(&self) {
        if self.log_holds_erased.swap(false, Ordering::SeqCst)
            && !matches!(self.store.flush_log(), Ok(true))
        {
            self.log_holds_erased.store(true, Ordering::SeqCst);
        }
    }

    /// Runs a transaction. It first pauses clocks for any outage, so that no flow sees an unfair
    /// clock.
    fn write<T>(&self, work: impl FnOnce(&Transaction<'_>) -> StoreResult<T>) -> StoreResult<T> {
        let (changed, mut number) = (Mutex::default(), 0);
        let mut reports = None;
        let outcome = self.store.write(|db| {
            number = self.next_number();
            let tx = Transaction {
                db,
                now: self.now(),
                number,
                changed: &changed,
                seeds: &self.seeds,
                health: &self.health,
                daily_start: self.daily_start,
            };
            reports.insert(self.take_waiting_reports()).record(&tx)?;
            outages::pause_clocks_for_outage(&tx)?;
            work(&tx)
        });
        if let (Ok(_), Some(reports)) = (&outcome, reports) {
            reports.mark_committed();
        }
        for subject in changed.into_inner() {
            self.watchers.notify(subject, number);
        }
        match &outcome {
            Ok(_) => self.health.set_database(true),
            Err(StoreError::Corrupt(_)) => self.health.record_corruption(),
            Err(error) if error.is_outage() => self.health.set_database(false),
            Err(_) => {}
        }
        outcome
    }
}

fn log_failure<T>(outcome: StoreResult<T>) {
    if let Err(error) = outcome {
        tracing::warn!("the database failed: {error}");
    }
}
