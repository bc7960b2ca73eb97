//! The source of the current time, which tests can replace.

use std::path::PathBuf;
#[cfg(feature = "unstable")]
use std::sync::{Arc, atomic::AtomicI64, atomic::Ordering};

use crate::game::Timestamp;

#[derive(Clone, Debug)]
pub enum TimeSource {
    System,
    /// For tests of the real program: the time is the Unix seconds written in this file.
    File(PathBuf),
    /// For tests in process.
    #[cfg(feature = "unstable")]
    Manual(Arc<AtomicI64>),
}

impl TimeSource {
    pub fn now(&self) -> Timestamp {
        let system = || chrono::Utc::now().timestamp();
        Timestamp(match self {
            TimeSource::System => system(),
            TimeSource::File(path) => {
                let text = std::fs::read_to_string(path).unwrap_or_default();
                text.trim().parse().unwrap_or_else(|_| system())
            }
            #[cfg(feature = "unstable")]
            TimeSource::Manual(seconds) => seconds.load(Ordering::SeqCst),
        })
    }
}
