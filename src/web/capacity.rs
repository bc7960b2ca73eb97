//! How many pages may be signed in at once.

use std::collections::HashMap;

use parking_lot::Mutex;

use crate::game::PlayerId;

pub const MAX_PAGES: usize = 600;
pub const MAX_PAGES_OF_A_MEMBER: usize = 10;

#[derive(Default)]
pub struct Capacity {
    pages: Mutex<HashMap<PlayerId, usize>>,
}

/// A signed-in page's share of the limits, held until this is dropped.
pub struct PagePermit<'a> {
    capacity: &'a Capacity,
    player: PlayerId,
}

impl Capacity {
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
