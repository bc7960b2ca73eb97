//! Keeps the stamps made lately, since most boards reuse a few hundred of them.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;

use super::stamp::Stamp;

/// A cache's size limit. A full cache is emptied, and the common stamps are back within a few
/// boards.
const MAX_BYTES: usize = 5_000_000;

pub struct Cache<Key>(LazyLock<Mutex<Contents<Key>>>);

struct Contents<Key> {
    stamps: HashMap<Key, Arc<Stamp>>,
    bytes: usize,
}

impl<Key: Eq + Hash> Cache<Key> {
    pub(super) const fn new() -> Cache<Key> {
        Cache(LazyLock::new(|| {
            Mutex::new(Contents {
                stamps: HashMap::new(),
                bytes: 0,
            })
        }))
    }

    pub fn get(&self, key: Key, make: impl FnOnce(&Key) -> Stamp) -> Arc<Stamp> {
        if let Some(stamp) = self.0.lock().stamps.get(&key) {
            return stamp.clone();
        }
        // A clone has no spare capacity.
        let stamp = Arc::new(make(&key).clone());
        let mut contents = self.0.lock();
        if contents.bytes > MAX_BYTES {
            contents.stamps.clear();
            contents.bytes = 0;
        }
        contents.bytes += stamp.bytes();
        contents.stamps.insert(key, stamp.clone());
        stamp
    }
}
