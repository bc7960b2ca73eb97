//! The source of new games' seeds.

#[cfg(feature = "unstable")]
use std::sync::atomic::{AtomicU64, Ordering};

/// Where new games get their seeds.
pub enum Seeds {
    Unpredictable,
    /// For tests: this number, and then each one after it.
    #[cfg(feature = "unstable")]
    Counting(AtomicU64),
}

impl Seeds {
    pub fn next(&self) -> u64 {
        match self {
            Seeds::Unpredictable => getrandom::u64().expect("the system has a random source"),
            #[cfg(feature = "unstable")]
            Seeds::Counting(next) => next.fetch_add(1, Ordering::Relaxed),
        }
    }
}
