//! A steady rate with room for a burst.
//!
//! Each thing spent takes `every` to earn back. So one instant is the whole state: the time at
//! which all will have been earned back. More may be spent while that is less than a whole burst
//! away.

use std::time::Duration;

use tokio::time::Instant;

#[derive(Clone, Copy)]
pub struct Rate {
    pub every: Duration,
    pub burst: u32,
}

#[derive(Clone, Copy)]
pub struct RateLimiter {
    rate: Rate,
    full_at: Instant,
}

impl RateLimiter {
    pub fn new(rate: Rate, now: Instant) -> RateLimiter {
        RateLimiter { rate, full_at: now }
    }

    pub fn is_full(self, now: Instant) -> bool {
        self.full_at <= now
    }

    pub fn spend(&mut self, count: u32, now: Instant) {
        self.full_at = self.full_at.max(now) + self.rate.every * count;
    }

    /// Returns how long until one more may be spent.
    pub fn wait(self, now: Instant) -> Duration {
        self.full_at
            .saturating_duration_since(now)
            .saturating_sub(self.rate.every * (self.rate.burst - 1))
    }

    /// Spends one. Returns how long to wait before using it.
    pub fn reserve(&mut self, now: Instant) -> Duration {
        let wait = self.wait(now);
        self.spend(1, now);
        wait
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_that_always_waits_its_turn_stays_within_a_days_budget() {
        let rate = Rate {
            every: Duration::from_secs(100),
            burst: 4,
        };
        let start = Instant::now();
        let mut limiter = RateLimiter::new(rate, start);
        let mut now = start;
        let mut spent = 0;
        while now < start + Duration::from_secs(86_400) {
            limiter.spend(1, now);
            now += limiter.wait(now);
            spent += 1;
        }
        assert_eq!(spent, 867);
    }
}
