//! Running blocking work off the async threads, with a limit on how much runs at once.

use tokio::sync::Semaphore;
use tokio::time::timeout;
use tracing::Span;

use super::Service;
use crate::app::{App, SystemRefusal};
use crate::store::{StoreError, StoreResult};
use crate::timing;

/// The most writers at once. Only one works at a time, but all that wait share one sync of the
/// disk.
const WRITERS: usize = 32;
const READERS: usize = 4;
const PAINTERS: usize = 2;

pub struct Pools {
    writers: Semaphore,
    readers: Semaphore,
    painters: Semaphore,
    animators: Semaphore,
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
        Pools {
            writers: Semaphore::new(WRITERS),
            readers: Semaphore::new(READERS),
            painters: Semaphore::new(PAINTERS),
            animators: Semaphore::new(1),
        }
    }
}

impl Service {
    /// Runs work that may write to the database.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App) -> StoreResult<T> + Send + 'static,
    ) -> Result<T, ServiceError> {
        self.call_app(&self.pools.writers, work).await
    }

    /// Runs work that only reads, on a pool that no move waits for.
    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App) -> StoreResult<T> + Send + 'static,
    ) -> Result<T, ServiceError> {
        self.call_app(&self.pools.readers, work).await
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
        outcome.map_err(|panic| {
            self.metrics.panics.inc();
            tracing::error!("a request failed, and its transaction was rolled back: {panic}");
            ServiceError::Panic
        })
    }

    async fn call_app<T: Send + 'static>(
        &self,
        pool: &Semaphore,
        work: impl FnOnce(&App) -> StoreResult<T> + Send + 'static,
    ) -> Result<T, ServiceError> {
        let _thread = timeout(timing::MAX_QUEUE_WAIT.get(), pool.acquire())
            .await
            .map_err(|_| {
                self.app.health().record_overload();
                ServiceError::Busy
            })?;
        let app = self.app.clone();
        self.blocking(move || work(&app)).await?.map_err(|error| {
            self.metrics.database_errors.inc();
            tracing::error!("the database failed: {error}");
            ServiceError::Database(error)
        })
    }
}
