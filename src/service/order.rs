//! Keeping the updates of each message in order, so that an older one never replaces a newer one.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

use crate::store::MessageId;

/// How long a message's numbers are kept. An update is sent, or given up, well within this time.
const KEPT_FOR: Duration = Duration::from_secs(300);

/// An edit of a message. Of two edits of one message, the one with the higher number is newer.
#[derive(Clone, Copy, Debug)]
pub struct MessageUpdate {
    pub message: MessageId,
    pub number: u64,
}

/// The order of the updates of each message that has been updated lately.
#[derive(Default)]
pub struct UpdateOrder(Mutex<HashMap<MessageId, (Arc<Numbers>, Instant)>>);

#[derive(Default)]
struct Numbers {
    /// The number of the newest update that has been registered.
    newest: AtomicU64,
    /// The number of the last update that was sent. It is locked while one is being sent.
    sent: Arc<tokio::sync::Mutex<u64>>,
}

/// The right to edit one message, held until this is dropped.
pub struct UpdateLock {
    numbers: Arc<Numbers>,
    sent: OwnedMutexGuard<u64>,
    number: u64,
}

impl UpdateOrder {
    /// Registers an update. Returns false if a newer one has been registered.
    pub fn register(&self, update: MessageUpdate) -> bool {
        self.numbers(update.message)
            .newest
            .fetch_max(update.number, Ordering::SeqCst)
            <= update.number
    }

    /// Registers an update, and waits until no other update of its message is being sent.
    pub async fn lock(&self, update: MessageUpdate) -> UpdateLock {
        self.register(update);
        let numbers = self.numbers(update.message);
        let sent = numbers.sent.clone().lock_owned().await;
        UpdateLock {
            numbers,
            sent,
            number: update.number,
        }
    }

    fn numbers(&self, message: MessageId) -> Arc<Numbers> {
        let mut messages = self.0.lock();
        // Evict idle messages before the map reallocates.
        if messages.len() == messages.capacity() {
            messages.retain(|_, (numbers, used)| {
                Arc::strong_count(numbers) > 1 || used.elapsed() < KEPT_FOR
            });
        }
        let (numbers, used) = messages
            .entry(message)
            .or_insert_with(|| (Arc::default(), Instant::now()));
        *used = Instant::now();
        numbers.clone()
    }
}

impl UpdateLock {
    /// Returns whether the update should be sent, and if so records it as sent.
    ///
    /// An update is skipped once a newer one has been sent. It is also skipped if a newer one is
    /// waiting, unless its interaction `needs_answer`: that request has to be made in any case.
    pub fn begin_send(&mut self, needs_answer: bool) -> bool {
        let newer_is_waiting = self.numbers.newest.load(Ordering::SeqCst) > self.number;
        if *self.sent > self.number || (newer_is_waiting && !needs_answer) {
            return false;
        }
        *self.sent = self.number;
        true
    }
}
