//! Sharing the host's line out among uploads.
//!
//! Whatever is being uploaded stands in the way of an acknowledgement, which has three seconds. So
//! only a *window* of bytes goes at once, and the other pictures wait here, not yet drawn. The
//! window finds its own size much as TCP's does: it grows while uploads are about as quick as one
//! that had the line to itself, and shrinks when they are slower, which shows that they are
//! queueing on the way.

use std::time::Duration;

use parking_lot::Mutex;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::Notify;
use tokio::time::Instant;

const MIN_WINDOW: usize = 128_000;
const INITIAL_WINDOW: usize = 256_000;
const MAX_WINDOW: usize = 8_000_000;
const GROW_UNDER: Duration = Duration::from_millis(250);
const SHRINK_OVER: Duration = Duration::from_millis(500);

pub struct UploadWindow {
    bytes_in_use: Gauge,
    window: Mutex<WindowState>,
    /// Held by the first in the queue. The others get it in the order that they came.
    queue: tokio::sync::Mutex<()>,
    freed: Notify,
}

struct WindowState {
    size: usize,
    in_use: usize,
    /// How long an upload takes with nothing in its way.
    base_latency: Duration,
}

/// A part of the window, given back when this is dropped.
pub struct UploadPermit<'a> {
    uploads: &'a UploadWindow,
    bytes: usize,
    since: Instant,
}

impl UploadWindow {
    pub fn new(bytes_in_use: Gauge) -> UploadWindow {
        UploadWindow {
            bytes_in_use,
            window: Mutex::default(),
            queue: tokio::sync::Mutex::default(),
            freed: Notify::new(),
        }
    }

    pub async fn acquire(&self, bytes: usize) -> UploadPermit<'_> {
        let _first_in_queue = self.queue.lock().await;
        while !self.window.lock().take(bytes) {
            self.freed.notified().await;
        }
        self.bytes_in_use.inc_by(bytes as i64);
        UploadPermit {
            uploads: self,
            bytes,
            since: Instant::now(),
        }
    }
}

impl Drop for UploadPermit<'_> {
    fn drop(&mut self) {
        self.uploads.bytes_in_use.dec_by(self.bytes as i64);
        let others_wait = self.uploads.queue.try_lock().is_err();
        self.uploads
            .window
            .lock()
            .release(self.bytes, self.since.elapsed(), others_wait);
        self.uploads.freed.notify_one();
    }
}

impl Default for WindowState {
    fn default() -> WindowState {
        WindowState {
            size: INITIAL_WINDOW,
            in_use: 0,
            base_latency: Duration::MAX,
        }
    }
}

impl WindowState {
    fn take(&mut self, bytes: usize) -> bool {
        let fits = self.in_use == 0 || self.in_use + bytes <= self.size;
        if fits {
            self.in_use += bytes;
        }
        fits
    }

    fn release(&mut self, bytes: usize, took: Duration, others_wait: bool) {
        self.in_use -= bytes;
        if self.in_use == 0 && !others_wait {
            // The line may be quite different by the next burst.
            *self = WindowState::default();
            return;
        }
        // If even the smallest window is slow, then Discord is, and that is the new normal.
        if took < self.base_latency || self.size == MIN_WINDOW {
            self.base_latency = took;
        }
        let delay = took - self.base_latency;
        if delay > SHRINK_OVER {
            self.size = self.size.saturating_sub(bytes / 2).max(MIN_WINDOW);
        } else if delay < GROW_UNDER && others_wait {
            self.size = (self.size + bytes / 2).min(MAX_WINDOW);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: usize = 64_000;

    /// Returns the bytes on their way after a long burst, over a line of this many bytes a second.
    fn settled_bytes(speed: f64, latency: Duration) -> usize {
        let mut window = WindowState::default();
        for _ in 0..2000 {
            while window.take(BOARD) {}
            let took = latency + Duration::from_secs_f64(window.in_use as f64 / speed);
            window.release(BOARD, took, true);
        }
        window.in_use
    }

    #[test]
    fn a_slow_line_never_holds_a_second_of_pictures() {
        assert!(
            (256_000..1_250_000).contains(&settled_bytes(1_250_000.0, Duration::from_millis(100)))
        );
    }

    #[test]
    fn a_fast_line_to_a_slow_discord_is_used_up_to_the_limit() {
        let bytes = settled_bytes(125_000_000.0, Duration::from_millis(900));
        assert!((7_000_000..=MAX_WINDOW).contains(&bytes));
    }

    #[test]
    fn an_upload_larger_than_the_window_goes_alone() {
        let mut window = WindowState::default();
        assert!(window.take(2 * INITIAL_WINDOW));
        assert!(!window.take(1));
    }
}
