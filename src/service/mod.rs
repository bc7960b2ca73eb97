//! The application as a running service, for every front end and the tests.
//!
//! It admits requests within their limits, runs the blocking application on thread pools, waits for
//! the solver, ticks the timers, serves `/healthz` and `/metrics`, and shuts down cleanly.

mod answer;
mod backups;
pub mod http;
mod limits;
pub mod listener;
mod metrics;
mod order;
mod pools;
pub mod rate_limiter;
mod shutdown;
mod timers;

use std::sync::Arc;

use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use self::answer::Responder;
pub use self::backups::{COPIES_KEPT_DAYS, expire_copies};
use self::limits::Limits;
pub use self::limits::{Admission, MemberLimits};
pub use self::metrics::Metrics;
pub use self::order::{MessageUpdate, UpdateLock, UpdateOrder};
use self::pools::Pools;
pub use self::pools::{Pool, ServiceError};
pub use self::shutdown::stop_signal;
use crate::app::App;

pub struct Service {
    pub app: Arc<App>,
    pub metrics: Metrics,
    pub order: UpdateOrder,
    /// Cancelled when shutdown begins.
    pub stopping: CancellationToken,
    tasks: TaskTracker,
    runtime: Handle,
    limits: Limits,
    pools: Pools,
}

impl Service {
    /// Makes a service that runs its work on `runtime`. A `presses_per_minute` of 0 means no flood
    /// limit.
    pub fn new(app: Arc<App>, runtime: Handle, presses_per_minute: u32) -> Service {
        Service {
            app,
            metrics: Metrics::new(),
            order: UpdateOrder::default(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            runtime,
            limits: Limits::new(presses_per_minute),
            pools: Pools::default(),
        }
    }
}
