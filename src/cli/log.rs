//! The bot's log.

use std::io;
use std::panic::PanicHookInfo;

use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::discord::{self, GatewayEvents};

/// Past this many unread lines, new ones are dropped: a reader that stops must not stop the bot.
const LINES_WAITING: usize = 4096;

/// Starts logging. Dropping the guard writes out the lines that are still waiting.
pub fn start(level: LevelFilter) -> (WorkerGuard, GatewayEvents) {
    let (writer, guard) = NonBlockingBuilder::default()
        .buffered_lines_limit(LINES_WAITING)
        .finish(io::stdout());
    // Only this crate's events are printed: serenity's can quote tokens and whole uploads.
    let log = tracing_subscriber::fmt::layer()
        .with_writer(writer)
        .with_target(false)
        .with_filter(Targets::new().with_target("mancala_bot", level));
    let (watcher, events) = discord::watch_gateway();
    tracing_subscriber::registry()
        .with(log)
        .with(watcher)
        .init();
    // The usual hook writes to standard error, and would wait for its reader.
    std::panic::set_hook(Box::new(log_panic));
    (guard, events)
}

/// Logs where a panic happened. A message that was formatted is left out, since it may quote a name.
fn log_panic(panic: &PanicHookInfo) {
    let place = panic.location().map(ToString::to_string);
    let message = panic.payload().downcast_ref::<&str>();
    tracing::error!(
        "panicked at {}: {}",
        place.unwrap_or_default(),
        message.unwrap_or(&"this is a bug")
    );
}

/// Flushes the log, waiting two seconds at most. Dropping the guard blocks if nobody reads the
/// output, so that is done on another thread.
pub fn finish(guard: WorkerGuard) {
    let (done, flushed) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        drop(guard);
        done.send(()).ok();
    });
    flushed.recv_timeout(std::time::Duration::from_secs(2)).ok();
}
