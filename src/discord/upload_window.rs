//! The gate that every upload passes, so that uploads never fill the host's uplink.
//!
//! Whatever is being uploaded delays an acknowledgement, which has three seconds. So only a window
//! of bytes goes at once, and other pictures wait here, not yet drawn.
//!
//! An upload's own time says little about the uplink, since Discord's processing of it varies by
//! seconds. So the window is sized by the round trip of a small request, which is slow only if
//! bytes are queued ahead of it.

use std::time::{Duration, Instant};

use parking_lot::Mutex;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::Notify;

const MIN_WINDOW: usize = 128_000;
const INITIAL_WINDOW: usize = 400_000;
/// Some routers let small requests skip the queue. So the window passes this size only while
/// uploads are seen to be quick.
const MAX_UNPROVEN_WINDOW: usize = 1_500_000;
const MAX_WINDOW: usize = 12_000_000;
const MIN_GROWTH: usize = 256_000;
/// Limits on how much longer than usual the small request takes.
const GROW_UNDER: Duration = Duration::from_millis(150);
const SHRINK_OVER: Duration = Duration::from_millis(500);
/// A file over this size is a GIF or an export. It is slow on any uplink, so its time is not
/// judged.
pub const LARGE_FILE: usize = 150_000;
/// An upload this slow could not safely be an interaction's first answer.
pub const SLOW_UPLOAD: Duration = Duration::from_secs(2);
const QUICK_UPLOADS_TO_RECOVER: u32 = 3;

pub struct UploadWindow {
    bytes_in_use: Gauge,
    state: Mutex<WindowState>,
    /// Held by the first in the queue. The others get it in the order that they came.
    queue: tokio::sync::Mutex<()>,
    /// Held by the one large file that is in the queue, so that a crowd of them cannot hold up
    /// boards.
    large_file_queue: tokio::sync::Mutex<()>,
    freed: Notify,
    filled: Notify,
}

struct WindowState {
    size: usize,
    in_use: usize,
    last_quick_upload: Option<Instant>,
    /// While this is above 0, interactions are acknowledged before their pictures are sent.
    quick_uploads_needed: u32,
}

/// A part of the window, given back when this is dropped.
pub struct UploadPermit<'a> {
    window: &'a UploadWindow,
    bytes: usize,
}

impl UploadWindow {
    pub fn new(bytes_in_use: Gauge) -> UploadWindow {
        UploadWindow {
            bytes_in_use,
            state: Mutex::new(WindowState::new()),
            queue: Default::default(),
            large_file_queue: Default::default(),
            freed: Notify::new(),
            filled: Notify::new(),
        }
    }

    pub async fn acquire(&self, bytes: usize) -> UploadPermit<'_> {
        let _only_large_file = if bytes > LARGE_FILE {
            Some(self.large_file_queue.lock().await)
        } else {
            None
        };
        let _first_in_queue = self.queue.lock().await;
        while !self.state.lock().take(bytes) {
            self.filled.notify_one();
            self.freed.notified().await;
        }
        self.bytes_in_use.inc_by(bytes as i64);
        UploadPermit {
            window: self,
            bytes,
        }
    }

    /// Returns once an upload has had to wait.
    pub async fn until_full(&self) {
        self.filled.notified().await;
    }

    pub fn has_queue(&self) -> bool {
        self.queue.try_lock().is_err()
    }

    pub fn in_use(&self) -> usize {
        self.state.lock().in_use
    }

    /// Resizes the window, given the extra `delay` of a small request that was sent behind `in_use`
    /// bytes.
    pub fn resize(&self, in_use: usize, delay: Duration) {
        self.state.lock().resize(in_use, delay);
        self.freed.notify_one();
    }

    /// Records how long a board's upload took, and whether it arrived.
    pub fn record_upload(&self, took: Duration, arrived: bool) {
        let mut state = self.state.lock();
        if took >= SLOW_UPLOAD {
            state.quick_uploads_needed = QUICK_UPLOADS_TO_RECOVER;
        } else if arrived {
            state.quick_uploads_needed = state.quick_uploads_needed.saturating_sub(1);
            state.last_quick_upload = Some(Instant::now());
        }
    }

    pub fn record_late_answer(&self) {
        self.state.lock().quick_uploads_needed = QUICK_UPLOADS_TO_RECOVER;
    }

    /// Returns whether an animation would leave as much room again, and so delay no other board.
    pub fn has_room_to_animate(&self) -> bool {
        let state = self.state.lock();
        state.quick_uploads_needed == 0 && 2 * (state.in_use + LARGE_FILE) <= state.size
    }

    /// Returns whether uploads have lately been too slow to serve as first answers.
    pub fn is_slow(&self) -> bool {
        self.state.lock().quick_uploads_needed > 0
    }
}

impl Drop for UploadPermit<'_> {
    fn drop(&mut self) {
        self.window.bytes_in_use.dec_by(self.bytes as i64);
        let others_wait = self.window.has_queue();
        self.window.state.lock().release(self.bytes, others_wait);
        self.window.freed.notify_one();
    }
}

impl WindowState {
    fn new() -> WindowState {
        WindowState {
            size: INITIAL_WINDOW,
            in_use: 0,
            last_quick_upload: None,
            quick_uploads_needed: 0,
        }
    }

    fn take(&mut self, bytes: usize) -> bool {
        let fits = self.in_use == 0 || self.in_use + bytes <= self.size;
        if fits {
            self.in_use += bytes;
        }
        fits
    }

    fn release(&mut self, bytes: usize, others_wait: bool) {
        self.in_use -= bytes;
        // The uplink may be quite different by the next burst.
        if self.in_use == 0 && !others_wait && !self.uploads_are_quick() {
            self.size = INITIAL_WINDOW;
        }
    }

    fn uploads_are_quick(&self) -> bool {
        self.last_quick_upload
            .is_some_and(|at| at.elapsed() < SLOW_UPLOAD)
    }

    fn resize(&mut self, in_use: usize, delay: Duration) {
        if delay < GROW_UNDER {
            let max = if self.uploads_are_quick() {
                MAX_WINDOW
            } else {
                MAX_UNPROVEN_WINDOW
            };
            self.size = self.size.max(in_use + MIN_GROWTH.max(in_use / 2)).min(max);
        } else if delay > SHRINK_OVER {
            self.size = (self.size.min(in_use) * 3 / 4).max(MIN_WINDOW);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: usize = 64_000;

    /// Returns the most bytes in flight late in a long burst. Discord holds `processing` seconds'
    /// worth of them, and the rest queue on an uplink of `speed` bytes a second.
    fn peak_bytes(speed: f64, processing: f64) -> usize {
        let mut window = WindowState {
            last_quick_upload: Some(Instant::now() + Duration::from_secs(3600)),
            ..WindowState::new()
        };
        let step = |_| {
            window.in_use = 0;
            while window.take(BOARD) {}
            let queued = (window.in_use as f64 / speed - processing).max(0.0);
            window.resize(window.in_use, Duration::from_secs_f64(queued));
            window.in_use
        };
        (0..100).map(step).skip(20).max().unwrap()
    }

    #[test]
    fn a_slow_uplink_is_kept_busy_but_never_queues_a_second_of_pictures() {
        assert!((750_000..2_000_000).contains(&peak_bytes(1_250_000.0, 0.6)));
    }

    #[test]
    fn a_fast_uplink_to_a_slow_discord_is_used_up_to_the_limit() {
        assert!(peak_bytes(125_000_000.0, 0.9) > MAX_WINDOW - BOARD);
    }

    #[test]
    fn the_window_stays_small_until_an_upload_has_been_quick() {
        let mut window = WindowState::new();
        window.resize(MAX_WINDOW, Duration::ZERO);
        assert_eq!(window.size, MAX_UNPROVEN_WINDOW);
    }

    #[test]
    fn an_upload_larger_than_the_window_goes_alone() {
        let mut window = WindowState::new();
        assert!(window.take(2 * INITIAL_WINDOW));
        assert!(!window.take(1));
    }
}
