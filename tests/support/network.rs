//! The time that requests take: on the bot's uplink, and inside Discord.

use std::time::{Duration, Instant};

use mancala_engine::rng::SeededRng;

/// The bot's uplink, at its worst: one queue, in which each request waits for all the bytes before
/// it.
#[derive(Clone, Copy)]
pub struct Line {
    bytes_per_second: f64,
    latency: Duration,
    free_at: Instant,
}

impl Line {
    pub fn new(megabits: f64, latency: Duration) -> Line {
        Line {
            bytes_per_second: megabits * 125_000.0,
            latency,
            free_at: Instant::now(),
        }
    }

    /// Returns when a request of this size, sent now, arrives.
    pub fn carry(&mut self, bytes: usize) -> Instant {
        self.free_at = self.free_at.max(Instant::now())
            + Duration::from_secs_f64(bytes as f64 / self.bytes_per_second);
        self.free_at + self.latency
    }
}

/// Log-normal times for Discord's processing of uploads.
pub struct UploadTimes {
    median: f64,
    sigma: f64,
    rng: SeededRng,
    /// Every time that has been drawn.
    pub drawn: Vec<Duration>,
}

impl UploadTimes {
    /// Takes the median and the 95th percentile, in seconds.
    pub fn new(median: f64, p95: f64) -> UploadTimes {
        UploadTimes {
            median,
            sigma: (p95 / median).ln() / 1.645,
            rng: SeededRng::new(b"upload times", 0),
            drawn: Vec::new(),
        }
    }

    pub fn draw(&mut self) -> Duration {
        // The sum of twelve uniform numbers, less six, is close to a standard normal one.
        let normal = (0..12)
            .map(|_| self.rng.below(1000) as f64 / 999.0)
            .sum::<f64>()
            - 6.0;
        let time = Duration::from_secs_f64(self.median * (self.sigma * normal).exp());
        self.drawn.push(time);
        time
    }
}
