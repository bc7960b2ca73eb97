//! Keeps the marks and status lines drawn lately, since most boards reuse a few dozen of them.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;

use super::pen::Sprite;
use super::scene::{Mark, Rail};
use crate::rules::Side;

/// When it is full the cache starts afresh, and the common sprites are back within a few boards.
const MOST_BYTES: usize = 5_000_000;

#[derive(PartialEq, Eq, Hash)]
pub enum Key {
    Mark(Mark),
    Rail(Side, Rail),
}

#[derive(Default)]
struct Cache {
    sprites: HashMap<Key, Arc<Sprite>>,
    bytes: usize,
}

static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);

pub fn kept(key: Key, draw: impl FnOnce() -> Sprite) -> Arc<Sprite> {
    if let Some(sprite) = CACHE.lock().sprites.get(&key) {
        return sprite.clone();
    }
    let sprite = Arc::new(draw());
    let mut cache = CACHE.lock();
    if cache.bytes > MOST_BYTES {
        *cache = Cache::default();
    }
    cache.bytes += sprite.data().len();
    cache.sprites.insert(key, sprite.clone());
    sprite
}
