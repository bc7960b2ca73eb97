//! Keeping the updates of each board in order, so that an older picture never replaces a newer one.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;
use tokio::time::Instant;

use crate::app::Redraw;
use crate::game::GameId;

/// Far longer than an update can take to get here from its transaction.
const KEPT_FOR: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Boards(Mutex<HashMap<GameId, (Arc<Board>, Instant)>>);

#[derive(Default)]
struct Board {
    /// The number of the newest update that has come.
    newest: AtomicU64,
    /// The number of the last update that was sent. Locked while one is on its way.
    sent: Arc<tokio::sync::Mutex<u64>>,
}

/// The right to update one board, until this is dropped.
pub struct Turn {
    board: Arc<Board>,
    sent: OwnedMutexGuard<u64>,
    number: u64,
}

impl Boards {
    pub async fn turn(&self, redraw: Redraw) -> Turn {
        let board = self.board(redraw.game);
        board.newest.fetch_max(redraw.number, Ordering::SeqCst);
        let sent = board.sent.clone().lock_owned().await;
        Turn {
            board,
            sent,
            number: redraw.number,
        }
    }

    fn board(&self, game: GameId) -> Arc<Board> {
        let mut boards = self.0.lock();
        if boards.len() == boards.capacity() {
            boards.retain(|_, (board, used)| {
                Arc::strong_count(board) > 1 || used.elapsed() < KEPT_FOR
            });
        }
        let (board, used) = boards
            .entry(game)
            .or_insert_with(|| (Arc::default(), Instant::now()));
        *used = Instant::now();
        board.clone()
    }
}

impl Turn {
    /// Whether a newer update has been sent already.
    pub fn is_overtaken(&self) -> bool {
        *self.sent > self.number
    }

    /// Whether a newer update has been sent, or is waiting to be.
    pub fn is_outdated(&self) -> bool {
        self.board.newest.load(Ordering::SeqCst) > self.number
    }

    pub fn mark_sent(&mut self) {
        *self.sent = self.number;
    }
}
