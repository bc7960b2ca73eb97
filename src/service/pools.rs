//! Running blocking work off the async threads, with a limit on how much runs at once.

use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio::time::timeout;
use tracing::Span;

use super::Service;
use crate::app::{App, BoardVersion, Request, SystemRefusal};
use crate::game::{Game, PlayerId};
use crate::store::{StoreError, StoreResult};
use crate::timing;

const PAINTERS: usize = 2;

/// Whose database threads a request waits for. Each pool has its own, so a crowd in one holds up
/// no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    /// Discord, or the terminal.
    Main,
    /// Players on the live board whose games have a clock.
    TimedGames,
    /// Pages that are connecting: their secrets, and the board that they open at.
    SignIns,
    /// All else from the live board, and the metrics.
    Pages,
}

impl Pool {
    /// Returns the pool for a request from a player's page, given the game that it shows.
    pub fn for_page(player: PlayerId, shown: Option<&Game>, request: &Request) -> Pool {
        let is_about = |game: &Game| match *request {
            Request::Watch(id) | Request::Board(BoardVersion { game: id, .. }, _) => id == game.id,
            // A page reads the menu after each move, and can take no press meanwhile.
            Request::Menu => true,
            _ => false,
        };
        let is_own_timed_game = shown.is_some_and(|game| {
            is_about(game)
                && game.is_between_members()
                && game.ending.is_none()
                && game.side_of(player).is_some()
        });
        if is_own_timed_game {
            Pool::TimedGames
        } else {
            Pool::Pages
        }
    }

    /// Returns whether a request that is turned away could have been a move on a clock.
    fn takes_timed_moves(self) -> bool {
        matches!(self, Pool::Main | Pool::TimedGames)
    }
}

pub struct Pools {
    main: DatabaseThreads,
    timed_games: DatabaseThreads,
    sign_ins: DatabaseThreads,
    pages: DatabaseThreads,
    painters: Semaphore,
    animators: Semaphore,
}

struct DatabaseThreads {
    readers: Arc<Semaphore>,
    /// Only one writer works at a time, but all that wait share one sync of the disk.
    writers: Arc<Semaphore>,
}

/// Why the application gave no reply. The cause has already been logged.
#[derive(Debug, thiserror::Error)]
pub enum ServiceError {
    #[error("too much work is waiting")]
    Busy,
    #[error(transparent)]
    Database(StoreError),
    #[error("the program has a bug, and nothing was changed")]
    Panic,
}

impl From<ServiceError> for SystemRefusal {
    fn from(error: ServiceError) -> SystemRefusal {
        match error {
            ServiceError::Busy => SystemRefusal::Busy,
            ServiceError::Database(error) => SystemRefusal::from(&error),
            ServiceError::Panic => SystemRefusal::Bug,
        }
    }
}

impl Default for Pools {
    fn default() -> Pools {
        let threads = |readers, writers| DatabaseThreads {
            readers: Arc::new(Semaphore::new(readers)),
            writers: Arc::new(Semaphore::new(writers)),
        };
        Pools {
            main: threads(4, 32),
            timed_games: threads(1, 8),
            sign_ins: threads(1, 2),
            pages: threads(2, 4),
            painters: Semaphore::new(PAINTERS),
            animators: Semaphore::new(1),
        }
    }
}

impl Pools {
    fn threads(&self, pool: Pool) -> &DatabaseThreads {
        match pool {
            Pool::Main => &self.main,
            Pool::TimedGames => &self.timed_games,
            Pool::SignIns => &self.sign_ins,
            Pool::Pages => &self.pages,
        }
    }
}

impl Service {
    /// Runs work that may write to the database.
    pub async fn write<T: Send + 'static>(
        &self,
        pool: Pool,
        work: impl FnOnce(&App) -> StoreResult<T> + Send + 'static,
    ) -> Result<T, ServiceError> {
        self.call_app(pool, &self.pools.threads(pool).writers, work)
            .await
    }

    /// Runs work that only reads, on threads that no move waits for.
    pub async fn read<T: Send + 'static>(
        &self,
        pool: Pool,
        work: impl FnOnce(&App) -> StoreResult<T> + Send + 'static,
    ) -> Result<T, ServiceError> {
        self.call_app(pool, &self.pools.threads(pool).readers, work)
            .await
    }

    /// Runs work that draws a board or a chart.
    pub async fn paint<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ServiceError> {
        let _painter = self.pools.painters.acquire().await;
        self.blocking(work).await
    }

    /// Runs work that draws a GIF. That takes up to a hundred times as long as a board, so it has a
    /// pool of its own.
    pub async fn animate<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ServiceError> {
        let _animator = self.pools.animators.acquire().await;
        self.blocking(work).await
    }

    /// Runs work that has a limit of its own.
    pub async fn blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ServiceError> {
        let span = Span::current();
        let outcome = self
            .runtime
            .spawn_blocking(move || span.in_scope(work))
            .await;
        outcome.map_err(|_| {
            self.metrics.panics.inc();
            tracing::error!("a request failed, and its transaction was rolled back");
            ServiceError::Panic
        })
    }

    async fn call_app<T: Send + 'static>(
        &self,
        pool: Pool,
        threads: &Arc<Semaphore>,
        work: impl FnOnce(&App) -> StoreResult<T> + Send + 'static,
    ) -> Result<T, ServiceError> {
        let turn = threads.clone().acquire_owned();
        let Ok(thread) = timeout(timing::MAX_QUEUE_WAIT.get(), turn).await else {
            if pool.takes_timed_moves() {
                self.app.health().record_overload();
            }
            return Err(ServiceError::Busy);
        };
        let app = self.app.clone();
        let work = move || {
            // The work keeps its permit, since it runs on if its caller hangs up.
            let _thread = thread;
            work(&app)
        };
        self.blocking(work).await?.map_err(|error| {
            self.metrics.database_errors.inc();
            tracing::error!("the database failed: {error}");
            ServiceError::Database(error)
        })
    }
}
