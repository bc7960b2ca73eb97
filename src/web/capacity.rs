//! How many sockets may be open. Together the two limits stay under the usual 1,024 open files.

use std::collections::{HashMap, VecDeque};

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::game::PlayerId;

pub const MAX_PAGES: usize = 600;
pub const MAX_PAGES_OF_A_MEMBER: usize = 10;
/// The most sockets that have yet to sign in.
const MAX_WAITING: usize = 128;

#[derive(Default)]
pub struct Capacity {
    /// A token for each waiting socket, oldest first. It is cancelled when the wait is over.
    waiting: Mutex<VecDeque<CancellationToken>>,
    pages: Mutex<HashMap<PlayerId, usize>>,
}

/// A signed-in page's share of the limits, held until this is dropped.
pub struct PagePermit<'a> {
    capacity: &'a Capacity,
    player: PlayerId,
}

impl Capacity {
    /// Admits a new socket, and returns a token that is cancelled if it has to go.
    ///
    /// The oldest makes room for the newest. A real page signs in at once, so sockets that never do
    /// cannot keep it out.
    pub fn admit_socket(&self) -> CancellationToken {
        let mut waiting = self.waiting.lock();
        waiting.retain(|token| !token.is_cancelled());
        if waiting.len() >= MAX_WAITING
            && let Some(oldest) = waiting.pop_front()
        {
            oldest.cancel();
        }
        let token = CancellationToken::new();
        waiting.push_back(token.clone());
        token
    }

    pub fn admit_page(&self, player: PlayerId) -> Option<PagePermit<'_>> {
        let mut pages = self.pages.lock();
        if pages.values().sum::<usize>() >= MAX_PAGES
            || pages.get(&player) >= Some(&MAX_PAGES_OF_A_MEMBER)
        {
            return None;
        }
        *pages.entry(player).or_default() += 1;
        Some(PagePermit {
            capacity: self,
            player,
        })
    }
}

impl Drop for PagePermit<'_> {
    fn drop(&mut self) {
        let mut pages = self.capacity.pages.lock();
        if let Some(count) = pages.remove(&self.player).filter(|&count| count > 1) {
            pages.insert(self.player, count - 1);
        }
    }
}
