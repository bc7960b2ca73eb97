//! Discord's rate limits: one for the whole bot, and a bucket for each route of a channel.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::world::{Fault, Seen};

const GLOBAL: (u32, Duration) = (50, Duration::from_secs(1));
const PER_CHANNEL: (u32, Duration) = (5, Duration::from_secs(5));

pub type Headers = Vec<(&'static str, String)>;

#[derive(Default)]
pub struct RateLimits {
    /// Whether channels have their buckets. They would make most tests slow.
    pub on_channels: bool,
    /// How many requests have gone over a channel's limit.
    pub exceeded: u32,
    /// When each bucket's window began, and the requests since.
    windows: HashMap<String, (Instant, u32)>,
}

impl RateLimits {
    /// Counts a request. Returns its response's headers, or its 429.
    pub fn count(&mut self, seen: &Seen) -> Result<Headers, Fault> {
        let path: Vec<&str> = seen.path.split('/').collect();
        if !matches!(path[0], "interactions" | "webhooks")
            && let (..0, seconds) = self.spend("global".into(), GLOBAL)
        {
            return Err(Fault::Limit {
                seconds,
                global: true,
            });
        }
        let (["channels", channel, "messages", rest @ ..], true) = (&path[..], self.on_channels)
        else {
            return Ok(Vec::new());
        };
        let bucket = format!("{}-{}", seen.method, rest.len());
        let (remaining, seconds) = self.spend(format!("{bucket} {channel}"), PER_CHANNEL);
        if remaining < 0 {
            self.exceeded += 1;
            return Err(Fault::Limit {
                seconds,
                global: false,
            });
        }
        Ok(vec![
            ("x-ratelimit-bucket", bucket),
            ("x-ratelimit-limit", PER_CHANNEL.0.to_string()),
            ("x-ratelimit-remaining", remaining.to_string()),
            ("x-ratelimit-reset-after", format!("{seconds:.3}")),
        ])
    }

    /// Returns how many more requests the window takes, and the seconds until it ends.
    fn spend(&mut self, bucket: String, (limit, length): (u32, Duration)) -> (i64, f64) {
        let (began, used) = self.windows.entry(bucket).or_insert((Instant::now(), 0));
        if began.elapsed() >= length {
            (*began, *used) = (Instant::now(), 0);
        }
        *used += 1;
        (
            i64::from(limit) - i64::from(*used),
            length.saturating_sub(began.elapsed()).as_secs_f64() + 0.001,
        )
    }
}
